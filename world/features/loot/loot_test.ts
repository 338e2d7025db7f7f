import assert from "node:assert/strict";
import { CREATURES, ITEMS } from "../../../data/starter/ids.ts";
import { PLACES } from "../../../data/starter/places.ts";
import {
  amended,
  attempt,
  countOf,
  fillBags,
  grant,
  grantMoney,
  own,
  purseOf,
  slayNearest,
  stackOf,
  swap,
  withItems,
} from "../../../tests/support/belongings.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { CMSG_DESTROYITEM, CMSG_OPEN_ITEM, SMSG_ITEM_PUSH_RESULT } from "../../protocol/messages/items.ts";
import {
  CMSG_AUTOSTORE_LOOT_ITEM,
  CMSG_LOOT,
  CMSG_LOOT_MONEY,
  CMSG_LOOT_RELEASE,
  LootFailure,
  SMSG_LOOT_RELEASE_RESPONSE,
  SMSG_LOOT_RESPONSE,
} from "../../protocol/messages/loot.ts";

/** A shoat that always leaves 7 copper and two hides. */
const content = ({ creatures, creatureLoot }) => ({
  creatures: amended(creatures, CREATURES.shoat, { lootMoney: [7, 7] }),
  creatureLoot: new Map(creatureLoot).set(CREATURES.shoat, [{
    item: ITEMS.hide,
    chance: 100,
    isQuestOnly: false,
    count: [2, 2],
  }]),
});
const open = (client, { guid }) => client.ask(CMSG_LOOT, { guid }, SMSG_LOOT_RESPONSE);
const take = (client) => attempt(client, CMSG_AUTOSTORE_LOOT_ITEM, { slot: 0 });
const sparkles = (client, { guid }) => (client.objects.get(guid).words[UnitField.DYNAMIC_FLAGS] & 1) === 1;

async function hunt(realm) {
  const client = await realm.player({ at: PLACES.meadow });
  return { client, corpse: await slayNearest(realm, client, CREATURES.shoat) };
}

Deno.test("the killer takes the money and the items, once", async () => {
  await using realm = await startRealm({ content });
  const { client, corpse } = await hunt(realm);
  assert.ok(sparkles(client, corpse));
  const { loot } = await open(client, corpse);
  assert.deepEqual([loot.money, loot.items.map(({ slot, entry, count }) => [slot, entry, count])], [7, [[
    0,
    ITEMS.hide,
    2,
  ]]]);
  client.send(CMSG_LOOT_MONEY, {});
  client.send(CMSG_LOOT_MONEY, {});
  client.send(CMSG_AUTOSTORE_LOOT_ITEM, { slot: 0 });
  assert.equal(await take(client), InventoryResult.ALREADY_LOOTED);
  assert.deepEqual([purseOf(client), countOf(client, ITEMS.hide)], [7, 2]);
  const [push] = client.takeAll(SMSG_ITEM_PUSH_RESULT);
  assert.deepEqual([push.isFromNpc, push.bag, push.slot, push.count], [false, 255, 25, 2]);
  await client.ask(CMSG_LOOT_RELEASE, corpse, SMSG_LOOT_RELEASE_RESPONSE);
  assert.ok(!sparkles(client, corpse));
  assert.equal(client.field(UnitField.FLAGS) & UnitFlag.LOOTING, 0);
});

Deno.test("nobody else sees or takes the loot, which outlasts its owner's relog", async () => {
  await using realm = await startRealm({ content, settings: { logoutSeconds: 0 } });
  const { client, corpse } = await hunt(realm), other = await realm.player({ at: client.me.position });
  assert.ok(!sparkles(other, corpse));
  assert.equal((await open(other, corpse)).failure, LootFailure.DID_NOT_KILL);
  assert.equal(await take(other), InventoryResult.LOOT_CANT_LOOT_THAT_NOW);
  await client.relog();
  await client.settle();
  assert.ok(sparkles(client, corpse));
  assert.equal((await open(client, corpse)).loot.money, 7);
});

Deno.test("range is checked on opening, and again on taking", async () => {
  await using realm = await startRealm({ content });
  const { client, corpse } = await hunt(realm), { x, y, z } = client.me.position;
  await open(client, corpse);
  await realm.teleport(client, { x: x + 12, y, z });
  client.send(CMSG_LOOT_MONEY, {});
  assert.equal(await take(client), InventoryResult.LOOT_CANT_LOOT_THAT_NOW);
  assert.equal(client.takeAll(SMSG_LOOT_RELEASE_RESPONSE).length, 1);
  assert.equal((await open(client, corpse)).failure, LootFailure.TOO_FAR);
  assert.deepEqual([purseOf(client), countOf(client, ITEMS.hide)], [0, 0]);
});

Deno.test("full bags and a full purse leave the loot on the corpse", async () => {
  await using realm = await startRealm({ content });
  const { client, corpse } = await hunt(realm);
  await grant(realm, client, ITEMS.hide, 9);
  await fillBags(realm, client);
  await grantMoney(realm, client, 2 ** 31 - 4);
  await open(client, corpse);
  assert.equal(await take(client), InventoryResult.INVENTORY_FULL);
  assert.notEqual(await attempt(client, CMSG_LOOT_MONEY, {}), 0);
  assert.deepEqual([purseOf(client), countOf(client, ITEMS.hide)], [2 ** 31 - 4, 9]);
  await attempt(client, CMSG_DESTROYITEM, { from: own(23), count: 0 });
  assert.equal((await open(client, corpse)).loot.money, 7);
  assert.equal(await take(client), 0);
  assert.equal(countOf(client, ITEMS.hide), 11);
});

Deno.test("the window closes when the corpse goes", async () => {
  await using realm = await startRealm({ content });
  const { client, corpse } = await hunt(realm);
  await open(client, corpse);
  assert.equal((await client.expect(SMSG_LOOT_RELEASE_RESPONSE)).guid, corpse.guid);
  assert.equal(await take(client), InventoryResult.LOOT_CANT_LOOT_THAT_NOW);
});

Deno.test("one of a stack of clams opens apart, keeps what is left over a relog, and goes once empty", async () => {
  await using realm = await startRealm({
    content: (starter) => ({
      items: withItems(starter.items, {
        1: [ITEMS.meat, { flags: 4, minLootMoney: 5, maxLootMoney: 5 }],
        2: [ITEMS.meat, { flags: 4, lock: 3 }],
      }),
      itemLoot: new Map([[1, content(starter).creatureLoot.get(CREATURES.shoat)]]),
      locks: new Map([[3, { id: 3, keys: [{ type: 2, index: 1, skillValue: 25 }] }]]),
    }),
  });
  const client = await realm.player(),
    pry = (from) => client.ask(CMSG_OPEN_ITEM, { from }, SMSG_LOOT_RESPONSE);
  await grant(realm, client, 1, 2);
  assert.equal((await pry(own(25))).loot.money, 5);
  client.send(CMSG_LOOT_MONEY, {});
  await client.relog();
  await swap(client, own(26), own(25));
  const { guid, loot } = await pry(own(25));
  assert.deepEqual([loot.money, await take(client), await take(client)], [
    0,
    0,
    InventoryResult.ALREADY_LOOTED,
  ]);
  await attempt(client, CMSG_LOOT_RELEASE, { guid });
  assert.deepEqual([countOf(client, 1), countOf(client, ITEMS.hide), purseOf(client)], [1, 2, 5]);

  await pry(own(26));
  await attempt(client, CMSG_DESTROYITEM, { from: own(26), count: 0 });
  assert.equal(await take(client), InventoryResult.LOOT_CANT_LOOT_THAT_NOW);
  await grant(realm, client, 2);
  assert.equal(
    await attempt(client, CMSG_OPEN_ITEM, { from: stackOf(client, 2) }),
    InventoryResult.ITEM_LOCKED,
  );
  assert.equal(await attempt(client, CMSG_OPEN_ITEM, { from: own(23) }), InventoryResult.ITEM_NOT_FOUND);
});
