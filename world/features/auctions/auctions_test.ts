import assert from "node:assert/strict";
import { amended, countOf, purseOf, stackOf, stacksOf } from "../../../tests/support/belongings.ts";
import {
  AUCTIONEER,
  deleteCharacter,
  EVERY_LOT,
  HOUR_MS,
  lettersOf,
  MAILBOX,
  startMarket,
  WARES,
} from "../../../tests/support/market.ts";
import { codeName } from "../../protocol/codes/names.ts";
import * as m from "../../protocol/messages/mod.ts";
import { newItem } from "../../rules/inventory/state.ts";
import { putUp } from "./lots.ts";

const auctioneer = AUCTIONEER;
async function command(client, message, body) {
  const { result } = await client.ask(message, { auctioneer, ...body }, m.SMSG_AUCTION_COMMAND_RESULT);
  return codeName(m.AuctionResult, result);
}
const sell = (client, entry, more = {}) =>
  command(client, m.CMSG_AUCTION_SELL_ITEM, {
    item: stackOf(client, entry).guid,
    startBid: 1000,
    buyout: 4000,
    minutes: 480,
    ...more,
  });
const bid = (client, id, bid) => command(client, m.CMSG_AUCTION_PLACE_BID, { id, bid });
const find = (client, more = {}) =>
  client.ask(m.CMSG_AUCTION_LIST_ITEMS, { ...EVERY_LOT, ...more }, m.SMSG_AUCTION_LIST_RESULT);
const post = async (client) =>
  (await lettersOf(client)).map(({ subject, count, money }) => [subject, count, money]);

// A deposit is 5% of the vendor's price for each two hours, and the cut 5% of the bid.
Deno.test("bids rise, the outbid get their money back, and a buyout settles the lot", async () => {
  await using market = await startMarket(3);
  const [ann, bob, cal] = market.traders;
  assert.equal(
    (await ann.ask(m.MSG_AUCTION_HELLO_CLIENT, { auctioneer }, m.MSG_AUCTION_HELLO_SERVER)).house,
    1,
  );
  assert.equal(await sell(ann, WARES.gem), "OK");
  assert.deepEqual([purseOf(ann), countOf(ann, WARES.gem)], [9900, 0]);
  const outcomes = [];
  for (
    const [client, id, sum] of [
      [ann, 1, 1000],
      [bob, 2, 1000],
      [bob, 1, 999],
      [bob, 1, 1000],
      [cal, 1, 1000],
      [cal, 1, 1049],
      [bob, 1, 2000],
    ]
  ) {
    outcomes.push(await bid(client, id, sum));
  }
  assert.deepEqual(outcomes, [
    "OWN_AUCTION",
    "NOT_FOUND",
    "BID_TOO_LOW",
    "OK",
    "HIGHER_BID",
    "BID_TOO_LOW",
    "OK",
  ]);
  const bids = await bob.ask(
    m.CMSG_AUCTION_LIST_BIDDER_ITEMS,
    { auctioneer, offset: 0, outbidOn: [1, 7] },
    m.SMSG_AUCTION_BIDDER_LIST_RESULT,
  );
  assert.deepEqual([purseOf(bob), bids.total, bids.lots[0].bid, bids.lots[0].increment], [
    8000,
    1,
    2000,
    100,
  ]);

  assert.deepEqual([await bid(cal, 1, 0xffff_ffff), await bid(bob, 1, 4000), purseOf(cal)], [
    "OK",
    "NOT_FOUND",
    6000,
  ]);
  assert.deepEqual([await post(ann), await post(bob), await post(cal)], [[["1:0:2", 0, 3900]], [[
    "1:0:0",
    0,
    2000,
  ]], [["1:0:1", 5, 0]]]);
  const [{ textId }] = await lettersOf(ann);
  assert.equal(
    (await ann.ask(m.CMSG_ITEM_TEXT_QUERY, { textId }, m.SMSG_ITEM_TEXT_QUERY_RESPONSE)).text,
    "               3:4000:4000:100:200",
  );
  assert.deepEqual(
    [bob, cal].map((client) => client.takeAll(m.SMSG_AUCTION_BIDDER_NOTIFICATION).map(({ bid }) => bid)),
    [[2000], [0]],
  );
});

Deno.test("what cannot be sold stays in the bags, with the deposit", async () => {
  await using market = await startMarket(1, {
    content: ({ items }) => ({ items: amended(items, WARES.crown, { sellPrice: 1e6 }) }),
  });
  const [ann] = market.traders, before = stacksOf(ann);
  for (
    const [expected, entry, more] of [
      ["INVENTORY", WARES.relic],
      ["INVENTORY", WARES.loaf],
      ["NOT_ENOUGH_MONEY", WARES.crown],
      ["INTERNAL_ERROR", WARES.gem, { startBid: 0 }],
      ["INTERNAL_ERROR", WARES.gem, { buyout: 999 }],
      ["INTERNAL_ERROR", WARES.gem, { buyout: 0xffff_ffff }],
      ["INTERNAL_ERROR", WARES.gem, { minutes: 1 }],
      ["INTERNAL_ERROR", WARES.gem, { auctioneer: MAILBOX }],
    ]
  ) assert.equal(await sell(ann, entry, more), expected);
  assert.deepEqual([stacksOf(ann), purseOf(ann), (await find(ann)).total], [before, 10_000, 0]);
});

Deno.test("cancelling costs the cut, and gives the bid back", async () => {
  await using market = await startMarket();
  const [ann, bob] = market.traders,
    cancel = (client) => command(client, m.CMSG_AUCTION_REMOVE_ITEM, { id: 1 });
  await sell(ann, WARES.gem);
  await bid(bob, 1, 2000);
  assert.deepEqual([await cancel(bob), await cancel(ann), await cancel(ann), purseOf(ann)], [
    "NOT_FOUND",
    "OK",
    "NOT_FOUND",
    9800,
  ]);
  assert.deepEqual([await post(ann), await post(bob)], [[["1:0:5", 5, 0]], [["1:0:4", 0, 2000]]]);
  assert.equal((await bob.expect(m.SMSG_AUCTION_REMOVED_NOTIFICATION)).id, 1);
});

Deno.test("lots outlast a restart, and those that ended meanwhile are settled once", async () => {
  await using market = await startMarket(3);
  const { traders } = market, [ann, bob, cal] = traders;
  for (const [entry, minutes] of [[WARES.gem, 120], [WARES.blade, 120], [WARES.crown, 1440]]) {
    await sell(ann, entry, { minutes });
  }
  await bid(bob, 1, 1000);
  await bid(cal, 2, 1000);
  await bid(bob, 3, 1500);
  await deleteCharacter(traders.pop());
  for (const hours of [3, 1]) {
    await market.restart(hours * HOUR_MS);
    assert.deepEqual([await post(traders[0]), await post(traders[1])], [
      [["2:0:3", 1, 0], ["1:0:2", 0, 975]],
      [["1:0:1", 5, 0]],
    ]);
    const { lots } = await traders[0].ask(
      m.CMSG_AUCTION_LIST_OWNER_ITEMS,
      { auctioneer, offset: 0 },
      m.SMSG_AUCTION_OWNER_LIST_RESULT,
    );
    assert.deepEqual(lots.map(({ id, bid, bidder }) => [id, bid, bidder]), [[3, 1500, bob.guid]]);
  }
});

Deno.test("a bid on the lot of a deleted seller still wins it", async () => {
  await using market = await startMarket();
  const { traders } = market;
  await sell(traders[1], WARES.gem, { minutes: 120 });
  await bid(traders[0], 1, 1000);
  await deleteCharacter(traders.pop());
  await market.restart(3 * HOUR_MS);
  assert.deepEqual([await post(traders[0]), purseOf(traders[0])], [[["1:0:1", 5, 0]], 9000]);
});

Deno.test("a search filters and pages, within its own market", async () => {
  await using market = await startMarket(1);
  const { realm: { world, content }, traders: [ann] } = market;
  for (const [entry, count, house] of [[WARES.gem, 70, 1], [WARES.blade, 45, 2], [WARES.crown, 9, 7]]) {
    const lot = {
      house,
      seller: 0,
      item: newItem(content.items.get(entry), 1),
      startBid: 1,
      buyout: 0,
      deposit: 0,
    };
    for (let i = 0; i < count; i++) putUp(world, lot, 120);
  }
  const totals = [];
  for (
    const more of [
      {},
      { name: "LAD" },
      { name: "crown" },
      { minLevel: 5 },
      { maxLevel: 4 },
      { itemClass: 2, subclass: 7 },
      { minQuality: 2 },
      { isUsableOnly: true },
    ]
  ) {
    totals.push((await find(ann, more)).total);
  }
  assert.deepEqual(totals, [115, 45, 0, 45, 70, 45, 45, 70]);
  const ids = [];
  for (const offset of [0, 50, 100, 0xffff_ffff]) {
    ids.push(...(await find(ann, { offset })).lots.map(({ id }) => id));
  }
  assert.deepEqual(ids, Array.from({ length: 115 }, (_, i) => i + 1));

  await ann.settle();
  for (let offset = 0; offset < 40; offset++) ann.send(m.CMSG_AUCTION_LIST_ITEMS, { ...EVERY_LOT, offset });
  await market.realm.clock.advance(1000);
  assert.deepEqual(ann.takeAll(m.SMSG_AUCTION_LIST_RESULT).map(({ lots }) => lots[0].id), [1, 40]);
});

Deno.test("the bot keeps its lots on offer at more than it pays, and buys only what is cheap", async () => {
  const drops = [WARES.gem, WARES.relic].map((item) => ({
    item,
    chance: 10,
    isQuestOnly: false,
    count: [1, 1],
  }));
  await using market = await startMarket(1, {
    settings: { auctionBotLots: 20 },
    content: () => ({
      creatureLoot: new Map([[1, drops]]),
      gameObjectLoot: new Map(),
      referenceLoot: new Map(),
    }),
  });
  const [ann] = market.traders, { lots } = await find(ann);
  assert.equal(lots.length, 20);
  assert.ok(lots.every(({ entry, count, buyout }) => entry === WARES.gem && buyout >= 400 * count));
  await sell(ann, WARES.blade, { startBid: 300, buyout: 300 });
  await sell(ann, WARES.crown, { startBid: 301, buyout: 301 });
  await ann.expect(m.SMSG_AUCTION_OWNER_NOTIFICATION, () => true, 2 * HOUR_MS);
  assert.deepEqual([await post(ann), (await find(ann)).total], [[["2:0:2", 0, 305]], 21]);
});
