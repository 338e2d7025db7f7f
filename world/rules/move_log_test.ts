import assert from "node:assert/strict";
import { stackOf } from "../../tests/support/belongings.ts";
import {
  AUCTIONEER,
  handleLetter,
  HOUR_MS,
  sendMail,
  startMarket,
  WARES,
} from "../../tests/support/market.ts";
import { act } from "../../tests/support/social.ts";
import * as m from "../protocol/messages/mod.ts";

const logOf = ({ store }) =>
  [...store.moves.values()].map(({ kind, from, to, item, money }) =>
    `${kind} ${from.id}>${to.id} ${item ? `${item.count} x ${item.entry}` : money}`
  );

Deno.test("a trade is logged both ways once it is done, and not before", async () => {
  await using market = await startMarket();
  const { realm, traders: [ann, bob] } = market;
  await act(ann, m.CMSG_INITIATE_TRADE, { guid: bob.guid });
  await act(bob, m.CMSG_BEGIN_TRADE, {});
  await act(ann, m.CMSG_SET_TRADE_ITEM, { tradeSlot: 0, from: stackOf(ann, WARES.gem) });
  await act(bob, m.CMSG_SET_TRADE_GOLD, { money: 250 });
  for (const client of [ann, bob]) {
    await realm.clock.advance(6000);
    assert.deepEqual(logOf(realm), []);
    await act(client, m.CMSG_ACCEPT_TRADE, {});
  }
  await realm.clock.advance(300);
  assert.deepEqual(logOf(realm).sort(), [`trade 1>2 5 x ${WARES.gem}`, "trade 2>1 250"]);
});

Deno.test("letters, their payments and returns, and auction sales are logged", async () => {
  await using market = await startMarket();
  const { realm, traders: [ann, bob] } = market, auctioneer = AUCTIONEER;
  await sendMail(ann, bob.name, { item: stackOf(ann, WARES.gem).guid, cashOnDelivery: 800 });
  await sendMail(ann, bob.name, { money: 70 });
  assert.notEqual(await sendMail(ann, bob.name, { money: 1e6 }), "OK");
  await handleLetter(bob, m.CMSG_MAIL_TAKE_ITEM, 1);
  await handleLetter(bob, m.CMSG_MAIL_RETURN_TO_SENDER, 2);
  const lot = { auctioneer, item: stackOf(ann, WARES.blade).guid, startBid: 10, buyout: 40, minutes: 480 };
  await ann.ask(m.CMSG_AUCTION_SELL_ITEM, lot, m.SMSG_AUCTION_COMMAND_RESULT);
  await bob.ask(m.CMSG_AUCTION_PLACE_BID, { auctioneer, id: 1, bid: 40 }, m.SMSG_AUCTION_COMMAND_RESULT);
  assert.deepEqual(logOf(realm), [
    `mail 1>2 5 x ${WARES.gem}`,
    "mail 1>2 70",
    "mail_payment 2>1 800",
    "mail_return 2>1 70",
    `auction 1>2 1 x ${WARES.blade}`,
    "auction 2>1 40",
  ]);
});

Deno.test("the log goes on through a restart, and forgets what is older than its days", async () => {
  await using market = await startMarket(2, { settings: { tradeLogDays: 1 } });
  const { realm, traders } = market;
  for (const money of [1, 2]) {
    await sendMail(traders[0], traders[1].name, { money });
    assert.equal(logOf(realm).length, money);
    await market.restart(13 * HOUR_MS);
  }
  assert.deepEqual(logOf(realm), ["mail 1>2 2"]);
});
