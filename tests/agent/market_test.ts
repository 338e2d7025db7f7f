import assert from "node:assert/strict";
import { summarise } from "../../mcp/summary/mod.ts";
import { receive } from "../../world/rules/inventory/handing_over.ts";
import { newItem } from "../../world/rules/inventory/state.ts";
import { transfer } from "../../world/rules/inventory/transfer.ts";
import { agentTest, countOf, expectStatus } from "../support/agent.ts";
import { marketContent, WARES } from "../support/market.ts";

const MARKET = { content: marketContent, settings: { mailDelaySeconds: 0 } };

async function give({ realm, state, clock }, planned) {
  transfer(realm.world, realm.playerOf(state.self), planned);
  await new Promise((resolve) => clock.after(500, resolve));
}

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
  expectStatus(await tess.sdk.offerItem("Relic"), "bound");
  expectStatus(await tess.sdk.offerItem("Relic", { toEnchant: true }), "offered");
});

agentTest(
  "a name offers the next stack of its kind, and the offer follows the bags",
  MARKET,
  async (tess) => {
    const otto = await stocked(tess);
    await give(tess, (plan) => plan.give([{ item: WARES.gem, count: 18 }], "npc"));
    await tess.sdk.openTrade("Otto");
    for (const status of ["offered", "offered", "already_offered"]) {
      expectStatus(
        await tess.sdk.offerItem("Gem"),
        status,
      );
    }
    const counts = ({ items }) => items.map(({ count }) => count);
    assert.deepEqual(counts(tess.state.self.trade.ours), [20, 3]);
    await give(tess, (plan) => plan.give([{ item: WARES.gem, count: 1 }], "npc"));
    assert.deepEqual([tess.state.self.trade.ours, otto.state.self.trade.theirs].map(counts), [[20, 4], [
      20,
      4,
    ]]);
  },
);

agentTest("an enchantment is seen in a trade, a letter and a lot, and arrives", MARKET, async (tess) => {
  const otto = await stocked(tess), [{ id, name }] = tess.realm.content.enchantments.values();
  await give(
    tess,
    (plan) => receive(plan, { ...newItem(tess.realm.content.items.get(WARES.blade), 1), enchantment: id }),
  );
  await tess.sdk.openTrade("Otto");
  await tess.sdk.offerItem("Blade");
  await otto.sdk.mailList();
  const onTable = otto.state.self.trade.theirs.items[0];
  await tess.sdk.cancelTrade();
  await tess.sdk.sellAtAuction("Blade", { bid: 10, buyout: 10 });
  const { lots: [lot] } = await otto.sdk.searchAuctions();
  await otto.sdk.bidOnAuction(lot.auctionId, 10);
  const { mails: [letter] } = await otto.sdk.mailList();
  await otto.sdk.takeMail(letter.mailId);
  const owned = otto.state.bag().items.find((item) => item.name === "Blade");
  assert.deepEqual(
    [onTable, lot, letter.item, owned].map((item) => item.enchantments),
    Array(4).fill([name]),
  );
});

agentTest("an agent sends a parcel, and another pays for it", MARKET, async (tess) => {
  const otto = await stocked(tess);
  expectStatus(await tess.sdk.sendMail("Nobody", "Hi"), "recipient_not_found");
  expectStatus(await tess.sdk.sendMail("Otto", "Pay up", { cod: 5 }), "invalid_cod");
  assert.match((await tess.sdk.sendMail("Otto", "This | that")).hint, /written as \|\|/);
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

for (
  const [what, deal] of Object.entries({
    letter: (sdk) => sdk.sendMail("Otto", "Hello"),
    lot: (sdk, item) => sdk.sellAtAuction(item, { bid: 100 }),
  })
) {
  agentTest(`a late answer about one ${what} does not pass for the next one's`, MARKET, async (tess) => {
    const { realm: { store }, sdk, clock } = tess, save = store.save;
    await stocked(tess);
    await give(tess, (plan) => plan.give([{ item: WARES.blade, count: 1 }], "npc"));
    const [gem, blade] = [WARES.gem, WARES.blade].map((entry) => tess.realm.content.items.get(entry).name);
    const saved = async () => (await store.realm()).records.filter(({ kind }) => kind === what).length;
    await new Promise((resolve) => clock.after(5000, resolve));
    store.save = () => Promise.reject(new Error("The database is away"));
    await assert.rejects(deal(sdk, gem), { name: "EventTimeoutError" });
    clock.after(2000, () => store.save = save);
    assert.deepEqual([(await deal(sdk, blade)).ok, await saved()], [true, 2]);
  });
}
