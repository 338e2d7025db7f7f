import assert from "node:assert/strict";
import { summarise } from "../../mcp/summary.ts";
import { transfer } from "../../world/rules/inventory/transfer.ts";
import { agentTest, countOf, expectStatus } from "../support/agent.ts";
import { marketContent, WARES } from "../support/market.ts";

const MARKET = { content: marketContent, settings: { mailDelaySeconds: 0 } };

async function stocked(agent) {
  const other = await agent.addAgent({ name: "Otto" });
  for (const { realm, state, sdk } of [agent, other]) {
    transfer(
      realm.world,
      realm.playerOf(state.self),
      (plan) =>
        plan.earn(5000) || plan.give([{ item: WARES.gem, count: 5 }, { item: WARES.relic, count: 1 }], "npc"),
    );
    await sdk.waitForNearby({ role: "auctioneer" });
  }
  await new Promise((resolve) => agent.clock.after(500, resolve));
  return other;
}

agentTest("two agents trade", MARKET, async (tess) => {
  const otto = await stocked(tess);
  expectStatus(await tess.sdk.offerMoney(1), "not_trading");
  expectStatus(await tess.sdk.openTrade("Otto"), "open");
  expectStatus(await tess.sdk.offerItem("Gem"), "offered");
  expectStatus(await otto.sdk.offerItem("Gem"), "offered");
  expectStatus(await otto.sdk.withdrawItem("Gem"), "offered");
  expectStatus(await otto.sdk.offerMoney(9000), "not_enough_money");
  assert.match(summarise(otto.state), /Trading with Tess/);
  const early = tess.sdk.acceptTrade();
  expectStatus(await otto.sdk.offerMoney(700), "offered");
  expectStatus(await early, "offer_changed");
  expectStatus(await tess.sdk.acceptTrade({ timeout: 500 }), "waiting");
  assert.equal(otto.state.self.trade.theirs.accepted, true);
  assert.equal(expectStatus(await otto.sdk.acceptTrade(), "traded").received.items[0].name, "Gem");
  assert.deepEqual([tess.state.money, countOf(otto.state, "Gem"), tess.state.self.trade], [
    5700,
    10,
    undefined,
  ]);

  await tess.sdk.openTrade("Otto");
  expectStatus(await tess.sdk.offerItem("Relic"), "cancelled");
});

agentTest("an agent sends a parcel, and another pays for it", MARKET, async (tess) => {
  const otto = await stocked(tess);
  expectStatus(await tess.sdk.sendMail("Nobody", "Hi"), "recipient_not_found");
  expectStatus(
    await tess.sdk.sendMail("otto", "Gems", { body: "As agreed.", item: "Gem", cod: 300 }),
    "sent",
  );
  const { mails: [{ mailId, from, item }] } = await otto.sdk.mailList();
  assert.deepEqual([from, item.name, otto.state.self.hasMail], ["Tess", "Gem", true]);
  expectStatus(await otto.sdk.deleteMail(mailId), "not_empty");
  assert.equal((await otto.sdk.readMail(mailId)).body, "As agreed.");
  assert.equal(expectStatus(await otto.sdk.takeMail(mailId), "taken").paid, 300);
  expectStatus(await otto.sdk.deleteMail(mailId), "deleted");
  assert.deepEqual([countOf(otto.state, "Gem"), otto.state.self.hasMail], [10, undefined]);
  const { mails: [payment] } = await tess.sdk.mailList();
  expectStatus(await tess.sdk.returnMail(payment.mailId), "internal_error");
  await tess.sdk.takeMail(payment.mailId);
  assert.equal(tess.state.money, 5270);
});

agentTest("an agent sells at auction, and another bids and buys", MARKET, async (tess) => {
  const otto = await stocked(tess);
  expectStatus(await tess.sdk.sellAtAuction("Relic", { bid: 10 }), "inventory");
  const { auctionId, deposit } = await tess.sdk.sellAtAuction("Gem", { bid: 600, buyout: 2000, hours: 2 });
  const { lots: [{ name, seller, nextBid }] } = await otto.sdk.searchAuctions({ name: "ge" });
  assert.deepEqual([deposit, name, seller, nextBid, (await tess.sdk.myAuctions()).total], [
    25,
    "Gem",
    "Tess",
    600,
    1,
  ]);
  expectStatus(await otto.sdk.bidOnAuction(auctionId, 599), "bid_too_low");
  expectStatus(await otto.sdk.bidOnAuction(auctionId, 600), "bid");
  assert.equal((await otto.sdk.myBids()).lots[0].nextBid, 630);
  assert.equal(expectStatus(await otto.sdk.bidOnAuction(auctionId, 2000), "won").paid, 1400);
  expectStatus(await tess.sdk.cancelAuction(auctionId), "not_found");
  const { mails: [{ subject, money }] } = await tess.sdk.mailList();
  assert.deepEqual([subject, money], ["Auction successful: Gem", 1925]);
});
