import assert from "node:assert/strict";
import {
  attempt,
  countOf,
  grant,
  itemField,
  own,
  purseOf,
  stackOf,
} from "../../../tests/support/belongings.ts";
import { handleLetter, sendMail, startMarket, WARES } from "../../../tests/support/market.ts";
import { ItemField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";

const PAPER = 5042, GIFT = 5043, MAIN_HAND = 15;
const wrap = (client, item, paper = stackOf(client, PAPER)) =>
  attempt(client, m.CMSG_WRAP_ITEM, { paper, item });

Deno.test("a gift goes by post, outlasts a restart, and opens to the very item that was wrapped", async () => {
  await using market = await startMarket();
  const { realm, traders } = market, [ann] = traders, blade = stackOf(ann, WARES.blade);
  await grant(realm, ann, PAPER, 2);
  assert.equal(await wrap(ann, blade), 0);
  assert.deepEqual([PAPER, GIFT, WARES.blade].map((entry) => countOf(ann, entry)), [1, 1, 0]);
  assert.equal(await wrap(ann, stackOf(ann, GIFT)), 45);
  assert.equal(await sendMail(ann, traders[1].name, { item: stackOf(ann, GIFT).guid }), "OK");

  await market.restart();
  const bob = traders[1];
  await handleLetter(bob, m.CMSG_MAIL_TAKE_ITEM, 1);
  await bob.relog();
  assert.deepEqual([itemField(bob, GIFT, ItemField.FLAGS), itemField(bob, GIFT, 12)], [8, Number(ann.guid)]);
  assert.equal(await attempt(bob, m.CMSG_OPEN_ITEM, { from: stackOf(bob, GIFT) }), 0);
  assert.deepEqual([countOf(bob, GIFT), countOf(bob, WARES.blade), bob.objects.has(blade.guid)], [
    0,
    2,
    true,
  ]);
});

Deno.test("what is worn, bound, stackable or unique is not wrapped, and costs no paper", async () => {
  await using market = await startMarket(1);
  const [ann] = market.traders, results = [];
  await grant(market.realm, ann, PAPER, 1);
  const wares = [WARES.relic, WARES.gem, WARES.crown, PAPER].map((entry) => stackOf(ann, entry));
  for (const item of [own(MAIN_HAND), ...wares]) results.push(await wrap(ann, item));
  results.push(await wrap(ann, stackOf(ann, WARES.blade), stackOf(ann, WARES.gem)));
  assert.deepEqual([results, countOf(ann, PAPER)], [[44, 46, 43, 47, 45, 23], 1]);
});

Deno.test("a gift is not sent for cash on delivery, and shows as one in a trade", async () => {
  await using market = await startMarket();
  const [ann, bob] = market.traders;
  await grant(market.realm, ann, PAPER, 1);
  await wrap(ann, stackOf(ann, WARES.blade));
  const gift = stackOf(ann, GIFT);
  assert.equal(
    await sendMail(ann, bob.name, { item: gift.guid, cashOnDelivery: 500 }),
    "WRAPPED_CASH_ON_DELIVERY",
  );
  assert.deepEqual([countOf(ann, GIFT), purseOf(ann)], [1, 10_000]);

  ann.send(m.CMSG_INITIATE_TRADE, { guid: bob.guid });
  await bob.expect(m.SMSG_TRADE_STATUS);
  await bob.ask(m.CMSG_BEGIN_TRADE, {}, m.SMSG_TRADE_STATUS);
  ann.send(m.CMSG_SET_TRADE_ITEM, { tradeSlot: 0, from: gift });
  const { slots: [{ entry, isWrapped, giver }] } = await bob.expect(m.SMSG_TRADE_STATUS_EXTENDED);
  assert.deepEqual([entry, isWrapped, giver], [GIFT, true, ann.guid]);
});
