import assert from "node:assert/strict";
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import { InventoryType } from "../../../data/content/items.ts";
import {
  ARENA_ITEMS,
  effect as arenaEffect,
  spell as arenaSpell,
  startArena,
} from "../../../tests/support/arena.ts";
import { CREATURES, ITEMS } from "../../../data/starter/ids.ts";
import { PLACES } from "../../../data/starter/places.ts";
import { bitsToFloat } from "../../../lib/bytes.ts";
import {
  attempt,
  countOf,
  fillBags,
  itemField,
  own,
  stackAt,
  stackOf,
  withItems,
} from "../../../tests/support/belongings.ts";
import { castOn, knowing, spellWith } from "../../../tests/support/objects.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { ItemField, UnitField } from "../../protocol/fields.ts";
import {
  CMSG_DESTROYITEM,
  CMSG_USE_ITEM,
  SMSG_ITEM_ENCHANT_TIME_UPDATE,
  SMSG_ITEM_PUSH_RESULT,
} from "../../protocol/messages/items.ts";
import { SMSG_SPELLNONMELEEDAMAGELOG } from "../../protocol/messages/spells.ts";

// Effect and enchantment types are CMaNGOS's.
const FOR_WEAPONS = { targets: 0x10, equippedItemClass: 2, equippedItemSubclassMask: 0, baseLevel: 0 };
const enchantments = new Map([
  [70, { id: 70, effects: [{ type: 5, amount: 4, argument: 4 }] }],
  [71, { id: 71, effects: [{ type: 2, amount: 10, argument: 0 }] }],
  [72, { id: 72, effects: [{ type: 1, amount: 100, argument: 2 }] }],
]);
const realmWith = (...spells) =>
  startRealm({
    content: (starter) => ({
      enchantments,
      ...knowing(starter, ...spells.map((each, i) => spellWith(starter.spells, i + 1, ...each))),
    }),
  });

Deno.test("a spell makes an item from its reagents, and spends none where there is no room", async () => {
  await using realm = await realmWith([{ type: 24, itemType: ITEMS.hide }, 2, {
    reagents: [{ item: ITEMS.bread, count: 1 }],
  }]);
  const client = await realm.player(),
    counts = () => [ITEMS.hide, ITEMS.bread].map((entry) => countOf(client, entry));
  await fillBags(realm, client);
  assert.deepEqual([await castOn(client, 1), counts()], [CastFailure.DONT_REPORT, [0, 4]]);
  await attempt(client, CMSG_DESTROYITEM, { from: own(24), count: 0 });
  assert.deepEqual([await castOn(client, 1), counts()], [undefined, [2, 3]]);
  assert.ok(client.takeAll(SMSG_ITEM_PUSH_RESULT).at(-1).isCreated);
});

Deno.test("an enchantment lasts, and a timed one runs only while its owner plays", async () => {
  await using realm = await realmWith([{ type: 53, miscValue: 70 }, 0, FOR_WEAPONS], [
    { type: 54, miscValue: 71 },
    60,
    FOR_WEAPONS,
  ]);
  const client = await realm.player(),
    sword = stackOf(client, ITEMS.sword).guid,
    strength = client.field(UnitField.STATS);
  const damage = () => bitsToFloat(client.field(UnitField.MIN_DAMAGE));
  assert.deepEqual([await castOn(client, 1), await castOn(client, 1, stackOf(client, ITEMS.shield).guid)], [
    CastFailure.ITEM_GONE,
    CastFailure.EQUIPPED_ITEM_CLASS,
  ]);
  await castOn(client, 1, sword);
  const plain = damage();
  await castOn(client, 2, sword);
  await client.logOut();
  await realm.clock.advance(120_000);
  client.inbox.length = 0;
  await client.enter(client.guid);
  assert.equal((await client.expect(SMSG_ITEM_ENCHANT_TIME_UPDATE)).seconds, 40);
  assert.deepEqual([Math.round(damage() - plain), itemField(client, ITEMS.sword, 25)], [10, 71]);
  await realm.clock.advance(41_000);
  assert.deepEqual([
    damage(),
    client.field(UnitField.STATS),
    itemField(client, ITEMS.sword, 22),
    itemField(client, ITEMS.sword, 25),
  ], [plain, strength + 4, 70, 0]);
});

Deno.test("a held weapon's enchantment casts on a hit", async () => {
  await using realm = await realmWith([{ type: 92, miscValue: 72 }, 0, { durationMs: 60_000 }], [{
    type: 2,
    targetA: 6,
  }, 1]);
  const client = await realm.player({ at: PLACES.meadow });
  await castOn(client, 1);
  await client.kill(client.nearest(CREATURES.shoat));
  assert.equal(client.takeAll(SMSG_SPELLNONMELEEDAMAGELOG)[0].spell, 2);
});

Deno.test("spells take points or a share of durability", async () => {
  await using realm = await realmWith([{ type: 111, miscValue: 15 }, 3], [{ type: 115, miscValue: -1 }, 100]);
  const client = await realm.player(),
    left = () => itemField(client, ITEMS.sword, ItemField.DURABILITY),
    whole = left();
  await castOn(client, 1);
  assert.equal(left(), whole - 3);
  await castOn(client, 2);
  assert.deepEqual([left(), itemField(client, ITEMS.shield, ItemField.DURABILITY)], [0, 0]);
});

Deno.test("an item turns into another where it is worn", async () => {
  const { sword, dirk } = ARENA_ITEMS,
    use = { spell: 1, trigger: 0, charges: 0, cooldownMs: -1, category: 0, categoryCooldownMs: -1 };
  await using arena = await startArena([
    arenaSpell(1, [arenaEffect(SpellEffectType.SUMMON_CHANGE_ITEM, 0, { itemType: 9 })]),
  ], {
    content: ({ items }) => ({
      items: withItems(items, {
        [sword]: [sword, { spells: [use] }],
        9: [dirk, { inventoryType: InventoryType.MAIN_HAND }],
      }),
    }),
  });
  const { client } = arena, from = stackOf(client, sword);
  client.send(CMSG_USE_ITEM, { from, spellIndex: 0, targets: { flags: 0 } });
  await client.settle();
  assert.deepEqual([stackAt(client, from).entry, countOf(client, sword)], [9, 0]);
});
