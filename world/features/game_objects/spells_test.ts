import assert from "node:assert/strict";
import { ITEMS } from "../../../data/starter/ids.ts";
import { START } from "../../../data/starter/places.ts";
import { attempt, countOf, grant, itemField, stackOf, withItems } from "../../../tests/support/belongings.ts";
import { castOn, knowing, objectGuid, objectsAtStart, spellWith } from "../../../tests/support/objects.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { GameObjectField, ItemField } from "../../protocol/fields.ts";
import { CMSG_GAMEOBJ_USE } from "../../protocol/messages/game_objects.ts";
import { CMSG_USE_ITEM } from "../../protocol/messages/items.ts";
import { SMSG_LOOT_RESPONSE } from "../../protocol/messages/loot.ts";
import { SMSG_SPELLNONMELEEDAMAGELOG } from "../../protocol/messages/spells.ts";

// Types, data indexes and effects are CMaNGOS's.
const onUse = (
  spell,
) => [{ spell, trigger: 0, charges: 0, cooldownMs: -1, category: 0, categoryCooldownMs: -1 }];
const locks = new Map([
  [1, { id: 1, keys: [{ type: 2, index: 5, skillValue: 0 }] }],
  [2, { id: 2, keys: [{ type: 1, index: 1, skillValue: 0 }, { type: 2, index: 1, skillValue: 25 }] }],
]);

Deno.test("a lock takes the right spell, enough skill or its key", async () => {
  await using realm = await startRealm({
    content: (starter) => ({
      locks,
      ...objectsAtStart({ type: 3, data: { 0: 1 }, lootMoney: [4, 4] }, {
        type: 0,
        flags: 2,
        data: { 1: 2 },
      }),
      ...knowing(
        starter,
        spellWith(starter.spells, 1, { type: 33, miscValue: 5 }),
        // With 25 to spare it is never fumbled.
        spellWith(starter.spells, 2, { type: 59, miscValue: 1 }, 50),
      ),
      items: withItems(starter.items, {
        1: [ITEMS.meat, { spells: onUse(1) }],
        2: [ITEMS.meat, { spells: onUse(2) }],
        3: [ITEMS.meat, { flags: 4, lock: 2, stackSize: 1, minLootMoney: 6 }],
      }),
    }),
  });
  const client = await realm.player(), [chest, door] = [1, 2].map(objectGuid);
  await attempt(client, CMSG_GAMEOBJ_USE, { guid: chest });
  assert.deepEqual(client.takeAll(SMSG_LOOT_RESPONSE), []);
  await castOn(client, 1, chest);
  assert.equal((await client.expect(SMSG_LOOT_RESPONSE)).loot.money, 4);
  assert.deepEqual([await castOn(client, 1, door), await castOn(client, 2, door)], [
    CastFailure.BAD_TARGETS,
    CastFailure.LOW_CASTLEVEL,
  ]);

  for (const entry of [1, 2, 3]) await grant(realm, client, entry);
  await attempt(client, CMSG_USE_ITEM, {
    from: stackOf(client, 1),
    spellIndex: 0,
    targets: { flags: 0x800, gameObject: door },
  });
  assert.equal(client.objects.get(door).words[GameObjectField.STATE], 0);
  await attempt(client, CMSG_USE_ITEM, {
    from: stackOf(client, 2),
    spellIndex: 0,
    targets: { flags: 0x10, item: stackOf(client, 3).guid },
  });
  assert.deepEqual([
    (await client.expect(SMSG_LOOT_RESPONSE)).loot.money,
    itemField(client, 3, ItemField.FLAGS),
  ], [6, 4]);
});

Deno.test("a hidden trap goes off for each of its charges, and a button springs the one that it is linked to", async () => {
  await using realm = await startRealm({
    content: (starter) => ({
      ...objectsAtStart({ type: 6, data: { 2: 6, 3: 1, 4: 2, 9: 1 } }, { type: 1, data: { 3: 1 } }),
      ...knowing(starter, spellWith(starter.spells, 1, { type: 2, targetA: 6 }, 5)),
    }),
  });
  const client = await realm.player(), blows = () => client.takeAll(SMSG_SPELLNONMELEEDAMAGELOG).length;
  await realm.clock.advance(3000);
  assert.deepEqual([blows(), client.objects.has(objectGuid(1))], [1, false]);
  await realm.clock.advance(20_000);
  assert.equal(blows(), 1);
  await attempt(client, CMSG_GAMEOBJ_USE, { guid: objectGuid(2) });
  assert.equal(blows(), 1);
});

Deno.test("a spell that needs a focus is cast only beside one, and a goober casts its own", async () => {
  await using realm = await startRealm({
    content: (starter) => ({
      ...objectsAtStart({ type: 8, data: { 0: 4, 1: 10 } }, { type: 10, data: { 10: 1 } }),
      ...knowing(
        starter,
        spellWith(starter.spells, 1, { type: 24, itemType: ITEMS.meat }, 1, { requiredFocus: 4 }),
      ),
    }),
  });
  const client = await realm.player({ at: { ...START, x: START.x + 15 } });
  assert.equal(await castOn(client, 1), CastFailure.REQUIRES_SPELL_FOCUS);
  await realm.teleport(client, START);
  await castOn(client, 1);
  await attempt(client, CMSG_GAMEOBJ_USE, { guid: objectGuid(2) });
  assert.equal(countOf(client, ITEMS.meat), 2);
});
