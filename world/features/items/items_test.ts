import assert from "node:assert/strict";
import { Bonding, InventoryType } from "../../../data/content/items.ts";
import { CREATURES, ITEMS, SPELLS } from "../../../data/starter/ids.ts";
import { PLACES } from "../../../data/starter/places.ts";
import {
  amended,
  attempt,
  countOf,
  fillBags,
  grant,
  own,
  putOn,
  stackAt,
  stackOf,
  stacksOf,
  swap,
} from "../../../tests/support/belongings.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { ItemField, PlayerField, UnitField } from "../../protocol/fields.ts";
import {
  CMSG_AUTOEQUIP_ITEM,
  CMSG_AUTOEQUIP_ITEM_SLOT,
  CMSG_AUTOSTORE_BAG_ITEM,
  CMSG_DESTROYITEM,
  CMSG_SPLIT_ITEM,
  CMSG_SWAP_INV_ITEM,
  CMSG_USE_ITEM,
  SMSG_INVENTORY_CHANGE_FAILURE,
} from "../../protocol/messages/items.ts";
import {
  CMSG_ITEM_NAME_QUERY,
  CMSG_ITEM_QUERY_SINGLE,
  SMSG_ITEM_NAME_QUERY_RESPONSE,
  SMSG_ITEM_QUERY_SINGLE_RESPONSE,
} from "../../protocol/messages/queries.ts";
import { SMSG_CAST_RESULT } from "../../protocol/messages/spells.ts";
import { dealDamage } from "../../rules/combat/damage.ts";
import { setHealth } from "../../rules/vitals.ts";

// The numbers that refusals are compared with are CMaNGOS's EQUIP_ERR codes.
const MAIN_HAND = own(15), OFF_HAND = own(16), BREAD = own(23), WATER = own(24);
const layout = (client) => stacksOf(client).map(({ bag, slot, entry, count }) => [bag, slot, entry, count]);

Deno.test("a new warrior wears its gear, carries its rations, and gets them only once", async () => {
  await using realm = await startRealm();
  const client = await realm.player(), before = stacksOf(client);
  assert.deepEqual(layout(client), [
    [255, 3, ITEMS.shirt, 1],
    [255, 6, ITEMS.trousers, 1],
    [255, 7, ITEMS.boots, 1],
    [255, 15, ITEMS.sword, 1],
    [255, 16, ITEMS.shield, 1],
    [255, 23, ITEMS.bread, 4],
    [255, 24, ITEMS.water, 4],
  ]);
  const created = [...client.objects.keys()];
  assert.equal(created.indexOf(client.guid), 7, "the items are created before the player");
  await client.relog();
  assert.deepEqual(stacksOf(client), before);
});

Deno.test("gear changes stats, and what others see", async () => {
  await using realm = await startRealm();
  const client = await realm.player(),
    other = await realm.player(),
    armor = client.field(UnitField.RESISTANCES);
  await grant(realm, client, ITEMS.jerkin);
  assert.equal(await putOn(client, ITEMS.jerkin), 0);
  assert.equal(client.field(UnitField.RESISTANCES), armor + 32);
  assert.equal(other.objects.get(client.guid).words[PlayerField.VISIBLE_ITEMS + 4 * 12], ITEMS.jerkin);
  assert.equal(await attempt(client, CMSG_AUTOSTORE_BAG_ITEM, { from: own(4), toBag: 0 }), 0);
  assert.equal(client.field(UnitField.RESISTANCES), armor);
  assert.equal(stacksOf(other).length, 7, "nobody is shown another's items");
});

Deno.test("stacks split and join, and a split then a failed move then a relog changes nothing", async () => {
  await using realm = await startRealm();
  const client = await realm.player();
  const part = (count, to) => attempt(client, CMSG_SPLIT_ITEM, { from: BREAD, to, count });
  assert.deepEqual([
    await part(5, own(30)),
    await part(4, own(30)),
    await part(0, own(30)),
    await part(1, WATER),
  ], [26, 27, 27, 19]);
  assert.equal(await part(3, own(30)), 0);
  const before = stacksOf(client);
  assert.equal(await swap(client, own(30), { bag: 19, slot: 0 }), 3);
  assert.equal(await swap(client, own(30), own(69)), 3);
  assert.equal(await swap(client, own(30), MAIN_HAND), 20);
  assert.equal(await swap(client, own(31), BREAD), 23);
  await client.relog();
  assert.deepEqual(stacksOf(client), before);

  await grant(realm, client, ITEMS.bread, 18);
  assert.deepEqual([stackAt(client, BREAD).count, stackAt(client, own(30)).count], [19, 3]);
  assert.equal(await swap(client, own(30), BREAD), 0);
  assert.deepEqual([stackAt(client, BREAD).count, stackAt(client, own(30)).count], [20, 2]);
  assert.equal(await attempt(client, CMSG_DESTROYITEM, { from: BREAD, count: 5 }), 0);
  assert.equal(await attempt(client, CMSG_DESTROYITEM, { from: own(30), count: 0 }), 0);
  assert.equal(countOf(client, ITEMS.bread), 15);
});

for (
  const [why, change, code] of [
    ["class", { allowedClasses: 0x80 }, 10],
    ["race", { allowedRaces: 0x2 }, 10],
    ["level", { requiredLevel: 2 }, 1],
    ["armour skill", { subclass: 4 }, 8],
  ]
) {
  Deno.test(`gear is refused for the wrong ${why}`, async () => {
    await using realm = await startRealm({
      content: ({ items }) => ({ items: amended(items, ITEMS.jerkin, change) }),
    });
    const client = await realm.player();
    await grant(realm, client, ITEMS.jerkin);
    const from = stackOf(client, ITEMS.jerkin);
    const refusal = await client.ask(CMSG_AUTOEQUIP_ITEM, { from }, SMSG_INVENTORY_CHANGE_FAILURE);
    assert.deepEqual([refusal.result, refusal.requiredLevel, refusal.items.first], [
      code,
      change.requiredLevel,
      from.guid,
    ]);
  });
}

Deno.test("a two-hander clears the off hand if there is room, and a second weapon needs the skill", async () => {
  await using realm = await startRealm({
    content: ({ items }) => ({
      items: amended(items, ITEMS.staff, { subclass: 7, bonding: Bonding.ON_EQUIP }),
    }),
  });
  const client = await realm.player();
  await grant(realm, client, ITEMS.staff);
  await grant(realm, client, ITEMS.dagger);
  assert.equal(await swap(client, stackOf(client, ITEMS.dagger), OFF_HAND), 14);
  await fillBags(realm, client);
  const before = stacksOf(client);
  assert.equal(await putOn(client, ITEMS.staff), 50);
  assert.deepEqual(stacksOf(client), before);
  assert.equal(stackOf(client, ITEMS.staff).isBound, false);

  await attempt(client, CMSG_DESTROYITEM, { from: WATER, count: 0 });
  assert.equal(await putOn(client, ITEMS.staff), 0);
  assert.equal(stackAt(client, MAIN_HAND).isBound, true);
  assert.equal(stackAt(client, WATER).entry, ITEMS.shield);
  assert.equal(await putOn(client, ITEMS.shield), 13);
});

Deno.test("a bag with things in it stays on, moves between bag slots, and passes them to its successor", async () => {
  await using realm = await startRealm();
  const client = await realm.player();
  await grant(realm, client, ITEMS.pouch, 2);
  assert.equal(await putOn(client, ITEMS.pouch), 0);
  assert.equal(await swap(client, own(19), { bag: 19, slot: 0 }), 5);
  assert.equal(await swap(client, BREAD, { bag: 19, slot: 6 }), 3);
  assert.equal(await swap(client, BREAD, { bag: 19, slot: 5 }), 0);
  assert.equal(await swap(client, own(19), own(30)), 31);
  assert.equal(await attempt(client, CMSG_DESTROYITEM, { from: own(19), count: 0 }), 31);
  assert.equal(await attempt(client, CMSG_SWAP_INV_ITEM, { fromSlot: 19, toSlot: 22 }), 0);
  const spare = stackAt(client, own(26));
  assert.equal(await attempt(client, CMSG_AUTOEQUIP_ITEM_SLOT, { item: spare.guid, toSlot: 22 }), 0);
  await client.relog();
  assert.equal(stackAt(client, own(22)).guid, spare.guid);
  assert.equal(stackAt(client, { bag: 22, slot: 5 }).entry, ITEMS.bread);
  assert.equal(await swap(client, own(26), { bag: 22, slot: 0 }), 0, "an empty bag goes into a bag");
});

Deno.test("in a fight only weapons change, and the dead move nothing", async () => {
  await using realm = await startRealm();
  const client = await realm.player({ at: PLACES.meadow }), player = realm.playerOf(client);
  const shoat = realm.world.entities.get(client.nearest(CREATURES.shoat).guid);
  dealDamage(realm.world, { attacker: player, victim: shoat, amount: 1 });
  assert.deepEqual([await swap(client, own(6), own(30)), await swap(client, OFF_HAND, own(30))], [60, 0]);
  assert.equal(
    await attempt(client, CMSG_USE_ITEM, { from: BREAD, spellIndex: 0, targets: { flags: 0 } }),
    60,
  );
  dealDamage(realm.world, { attacker: shoat, victim: player, amount: 999 });
  assert.equal(await swap(client, BREAD, own(31)), 38);
});

Deno.test("a potion heals and is used up, and none is spent during its cooldown", async () => {
  await using realm = await startRealm();
  const client = await realm.player();
  await grant(realm, client, ITEMS.potion, 2);
  setHealth(realm.playerOf(client), 1);
  const use = { from: stackOf(client, ITEMS.potion), spellIndex: 0, targets: { flags: 0 } };
  assert.equal((await client.ask(CMSG_USE_ITEM, use, SMSG_CAST_RESULT)).failure, undefined);
  assert.ok(client.field(UnitField.HEALTH) > 20);
  assert.equal(
    (await client.ask(CMSG_USE_ITEM, use, SMSG_CAST_RESULT)).failure.reason,
    CastFailure.ITEM_NOT_READY,
  );
  assert.equal(await attempt(client, CMSG_USE_ITEM, { ...use, spellIndex: 200 }), 23);
  assert.equal(countOf(client, ITEMS.potion), 1);
});

Deno.test("an item with charges counts them down across a relog, and goes with the last", async () => {
  const spells = [{
    spell: SPELLS.potion,
    trigger: 0,
    charges: -2,
    cooldownMs: 0,
    category: 0,
    categoryCooldownMs: 0,
  }];
  await using realm = await startRealm({
    content: ({ items }) => ({ items: amended(items, ITEMS.potion, { stackSize: 1, spells }) }),
  });
  const client = await realm.player();
  await grant(realm, client, ITEMS.potion);
  const from = stackOf(client, ITEMS.potion), use = { from, spellIndex: 0, targets: { flags: 0 } };
  await attempt(client, CMSG_USE_ITEM, use);
  await client.relog();
  assert.equal(client.objects.get(from.guid).words[ItemField.SPELL_CHARGES] | 0, -1);
  await attempt(client, CMSG_USE_ITEM, use);
  assert.equal(countOf(client, ITEMS.potion), 0);
});

Deno.test("items that other content lacks, or that fit no slot there, are kept", async () => {
  await using realm = await startRealm();
  const client = await realm.player(), { items } = realm.content;
  await grant(realm, client, ITEMS.pouch);
  await putOn(client, ITEMS.pouch);
  await swap(client, BREAD, { bag: 19, slot: 0 });
  const guids = () => stacksOf(client).map(({ guid }) => guid).sort(), before = guids();

  await client.logOut();
  realm.content.items = amended(items, ITEMS.sword, { inventoryType: InventoryType.TWO_HAND });
  realm.content.items.delete(ITEMS.pouch);
  await client.enter(client.guid);
  assert.deepEqual([
    countOf(client, ITEMS.pouch),
    countOf(client, ITEMS.bread),
    countOf(client, ITEMS.shield),
  ], [0, 4, 1]);
  assert.equal(stackAt(client, OFF_HAND), undefined);

  await client.logOut();
  realm.content.items = items;
  await client.enter(client.guid);
  assert.deepEqual(guids(), before);
  assert.equal(stackAt(client, own(19)).entry, ITEMS.pouch);
});

Deno.test("no item's guid is given out again after a restart", async () => {
  await using realm = await startRealm();
  const earlier = stacksOf(await realm.player()).map(({ guid }) => guid);
  await realm.stopWorld();
  await realm.startWorld();
  assert.ok(stacksOf(await realm.player()).every(({ guid }) => !earlier.includes(guid)));
});

Deno.test("item queries are answered, an unknown entry's too", async () => {
  await using realm = await startRealm();
  const client = await realm.player();
  const query = (entry) =>
    client.ask(CMSG_ITEM_QUERY_SINGLE, { entry, guid: 0n }, SMSG_ITEM_QUERY_SINGLE_RESPONSE);
  const { item } = await query(ITEMS.sword);
  assert.deepEqual([item.name, item.damages[0].max, item.attackTimeMs], ["Notched Camp Sword", 4, 2000]);
  assert.equal((await query(7)).entry, 0x8000_0007);
  const named = await client.ask(
    CMSG_ITEM_NAME_QUERY,
    { entry: ITEMS.hide, guid: 0n },
    SMSG_ITEM_NAME_QUERY_RESPONSE,
  );
  assert.equal(named.name, "Scuffed Hide");
});
