import assert from "node:assert/strict";
import { CREATURES, ITEMS } from "../../../data/starter/ids.ts";
import { PLACES } from "../../../data/starter/places.ts";
import {
  amended,
  attempt,
  countOf,
  grant,
  grantMoney,
  isSold,
  own,
  purseOf,
  stackAt,
  stackOf,
  stacksOf,
} from "../../../tests/support/belongings.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { PlayerField } from "../../protocol/fields.ts";
import {
  CMSG_AUTOEQUIP_ITEM,
  CMSG_AUTOSTORE_BAG_ITEM,
  CMSG_SWAP_INV_ITEM,
  SMSG_ITEM_PUSH_RESULT,
} from "../../protocol/messages/items.ts";
import {
  CMSG_BUY_ITEM,
  CMSG_BUY_ITEM_IN_SLOT,
  CMSG_BUYBACK_ITEM,
  CMSG_LIST_INVENTORY,
  CMSG_SELL_ITEM,
  SMSG_BUY_FAILED,
  SMSG_BUY_ITEM,
  SMSG_LIST_INVENTORY,
  SMSG_SELL_ITEM,
} from "../../protocol/messages/vendors.ts";

async function shopper(realm, copper) {
  const client = await realm.player({ at: PLACES.trader });
  await grantMoney(realm, client, copper);
  return { client, vendor: client.nearest(CREATURES.trader).guid };
}

Deno.test("a purchase gives its whole lot for its price", async () => {
  await using realm = await startRealm();
  const { client, vendor } = await shopper(realm, 50);
  const [bread] = (await client.ask(CMSG_LIST_INVENTORY, { vendor }, SMSG_LIST_INVENTORY)).items;
  assert.deepEqual([bread.slot, bread.entry, bread.price, bread.buyCount, bread.stock], [
    1,
    ITEMS.bread,
    20,
    5,
    0xffff_ffff,
  ]);
  const bought = await client.ask(CMSG_BUY_ITEM, { vendor, entry: ITEMS.bread, count: 2 }, SMSG_BUY_ITEM);
  assert.deepEqual([bought.slot, bought.count, purseOf(client), countOf(client, ITEMS.bread)], [
    1,
    2,
    10,
    14,
  ]);
  const push = await client.expect(SMSG_ITEM_PUSH_RESULT);
  assert.deepEqual([push.isFromNpc, push.slot, push.count], [true, 0xffff_ffff, 10]);
});

Deno.test("a purchase that is too dear, not stocked, too far off, one too many or too big costs nothing", async () => {
  await using realm = await startRealm({
    // Twice this price is 0 in 32 bits.
    content: ({ items }) => ({
      items: amended(amended(items, ITEMS.jerkin, { buyPrice: 2 ** 31 }), ITEMS.potion, { maxCount: 1 }),
    }),
  });
  const { client, vendor } = await shopper(realm, 10_000), before = stacksOf(client);
  const refusal = async (entry, count) =>
    (await client.ask(CMSG_BUY_ITEM, { vendor, entry, count }, SMSG_BUY_FAILED)).result;
  assert.deepEqual([await refusal(ITEMS.jerkin, 2), await refusal(ITEMS.sword, 1)], [2, 0]);
  assert.equal(await attempt(client, CMSG_BUY_ITEM, { vendor, entry: ITEMS.potion, count: 2 }), 17);
  assert.equal(await attempt(client, CMSG_BUY_ITEM, { vendor, entry: ITEMS.bread, count: 255 }), 50);
  await realm.teleport(client, PLACES.meadow);
  assert.equal(await refusal(ITEMS.bread, 1), 5);
  assert.deepEqual([stacksOf(client), purseOf(client)], [before, 10_000]);
});

Deno.test("a purchase goes into the slot that it is dropped on", async () => {
  await using realm = await startRealm();
  const { client, vendor } = await shopper(realm, 200);
  const drop = (entry, bag, slot) =>
    attempt(client, CMSG_BUY_ITEM_IN_SLOT, { vendor, entry, bag, slot, count: 1 });
  assert.equal(await drop(ITEMS.pouch, client.guid, 20), 0);
  assert.equal(await drop(ITEMS.water, stackAt(client, own(20)).guid, 3), 0);
  assert.equal(stackAt(client, { bag: 20, slot: 3 }).count, 5);
  assert.equal(await drop(ITEMS.dagger, client.guid, 15), 20);
  assert.equal(purseOf(client), 140);
});

Deno.test("a sale pays, and can be bought back for the same sum, even after a relog", async () => {
  await using realm = await startRealm();
  const { client, vendor } = await shopper(realm, 0), sword = stackOf(client, ITEMS.sword);
  await attempt(client, CMSG_SELL_ITEM, { vendor, item: sword.guid, count: 0 });
  await attempt(client, CMSG_SELL_ITEM, { vendor, item: stackOf(client, ITEMS.bread).guid, count: 3 });
  assert.deepEqual([purseOf(client), countOf(client, ITEMS.sword), countOf(client, ITEMS.bread)], [9, 0, 1]);
  assert.equal(await attempt(client, CMSG_SWAP_INV_ITEM, { fromSlot: 69, toSlot: 30 }), 23);
  assert.equal(
    (await client.ask(CMSG_SELL_ITEM, { vendor, item: sword.guid, count: 0 }, SMSG_SELL_ITEM)).result,
    1,
  );
  await client.relog();
  assert.deepEqual([0, 1, 2].map((i) => client.field(PlayerField.BUYBACK_PRICES + i)), [6, 3, 0]);
  client.send(CMSG_BUYBACK_ITEM, { vendor, slot: 69 });
  assert.equal((await client.ask(CMSG_BUYBACK_ITEM, { vendor, slot: 69 }, SMSG_BUY_FAILED)).result, 0);
  assert.deepEqual([purseOf(client), stackOf(client, ITEMS.sword).guid], [3, sword.guid]);
});

Deno.test("the last twelve sales are kept", async () => {
  await using realm = await startRealm();
  const { client, vendor } = await shopper(realm, 0);
  await grant(realm, client, ITEMS.meat, 12);
  await attempt(client, CMSG_SELL_ITEM, { vendor, item: stackOf(client, ITEMS.sword).guid, count: 1 });
  for (let i = 0; i < 12; i++) {
    await attempt(client, CMSG_SELL_ITEM, { vendor, item: stackOf(client, ITEMS.meat).guid, count: 1 });
  }
  assert.deepEqual(stacksOf(client).filter(isSold).map(({ entry }) => entry), Array(12).fill(ITEMS.meat));
});

Deno.test("a vendor refuses the worthless, a bag in use, more than there is, and a sum that no purse holds", async () => {
  await using realm = await startRealm();
  const { client, vendor } = await shopper(realm, 2 ** 31 - 20);
  for (const entry of [ITEMS.surveyPage, ITEMS.pouch, ITEMS.rewardSword]) await grant(realm, client, entry);
  await attempt(client, CMSG_AUTOEQUIP_ITEM, { from: stackOf(client, ITEMS.pouch) });
  await attempt(client, CMSG_AUTOSTORE_BAG_ITEM, { from: own(24), toBag: 19 });
  const before = stacksOf(client);
  for (
    const [entry, count] of [[ITEMS.surveyPage, 0], [ITEMS.pouch, 0], [ITEMS.bread, 5], [
      ITEMS.rewardSword,
      0,
    ]]
  ) {
    const sale = { vendor, item: stackOf(client, entry).guid, count };
    assert.equal((await client.ask(CMSG_SELL_ITEM, sale, SMSG_SELL_ITEM)).result, 2);
  }
  assert.deepEqual([stacksOf(client), purseOf(client)], [before, 2 ** 31 - 20]);
});

Deno.test("limited stock sells out, and comes back a lot at a time", async () => {
  const vendors = new Map([[CREATURES.trader, [{
    item: ITEMS.bread,
    stock: { most: 10, restockSeconds: 60 },
  }]]]);
  await using realm = await startRealm({ content: () => ({ vendors }) });
  const { client, vendor } = await shopper(realm, 100), order = { vendor, entry: ITEMS.bread, count: 2 };
  assert.equal((await client.ask(CMSG_BUY_ITEM, order, SMSG_BUY_ITEM)).stock, 0);
  await realm.clock.advance(61_000);
  assert.equal((await client.ask(CMSG_LIST_INVENTORY, { vendor }, SMSG_LIST_INVENTORY)).items[0].stock, 5);
  assert.deepEqual([(await client.ask(CMSG_BUY_ITEM, order, SMSG_BUY_FAILED)).result, purseOf(client)], [
    1,
    60,
  ]);
});
