import assert from "node:assert/strict";
import { CREATURES, ITEMS } from "../../data/starter/ids.ts";
import { countOf, expectStatus, hunt } from "../support/agent.ts";
import { amended, withItems } from "../support/belongings.ts";
import { marketContent, WARES } from "../support/market.ts";
import { allHeard, commanded, pluginTest, relog } from "../support/plugins.ts";

const KEEPER = "Oathkeeper Marrow", PRIZE = 90_001;

function rulesetTest(name, options, play) {
  pluginTest(name, options, async (bench) => {
    await bench.realm.server.plugins.enable("ruleset");
    await play(bench, async (name, ruleset) => {
      const agent = await bench.enter({ name });
      assert.match(await commanded(agent, `.ruleset ${ruleset}`), /^Your ruleset is/);
      return agent;
    });
    assert.deepEqual(bench.log, []);
  });
}

rulesetTest("a ruleset is chosen at the keeper, once", {}, async ({ enter, wait }) => {
  const tess = await enter(), { sdk } = tess;
  await sdk.waitForNearby({ name: KEEPER });
  const { options } = await sdk.gossipHello(KEEPER);
  assert.deepEqual(options.map(({ text }) => text), ["Normal", "Boosted", "Hardcore", "Self-Found"]);
  await sdk.gossipSelect(KEEPER, "Hardcore");
  await sdk.gossipSelect(KEEPER, "I choose");
  await wait(1);
  await relog(tess);
  assert.match(await commanded(tess, ".ruleset normal"), /^Your ruleset is Hardcore/);
  assert.deepEqual((await sdk.gossipHello(KEEPER)).options, []);
});

rulesetTest("Boosted gains three times what Normal does", {}, async (_, sworn) => {
  const gains = [];
  for (const [name, ruleset] of [["Tess", "normal"], ["Otto", "BOOSTED"]]) {
    const { sdk, state } = await sworn(name, ruleset), before = state.self.xp;
    await hunt(sdk, CREATURES.shoat);
    gains.push(state.self.xp - before);
  }
  // A creature of one's own level gives 45 and five for each level.
  assert.deepEqual(gains, [50, 150]);
});

rulesetTest(
  "Hardcore stays dead at its corpse, at the healer and after a relog",
  {},
  async ({ order, wait }, sworn) => {
    const tess = await sworn("Tess", "hardcore"), otto = await sworn("Otto", "normal");
    for (const agent of [tess, otto]) {
      await order("die", agent);
      expectStatus(await agent.sdk.repop(), "released");
      await agent.sdk.moveTo(await agent.sdk.waitForNearby({ entry: CREATURES.spiritHealer }));
    }
    assert.match(allHeard(otto), /Tess has fallen for good, at level 1/);
    const heal = ({ sdk, state }) =>
      sdk.spiritHealerActivate(state.closest({ entry: CREATURES.spiritHealer }));
    expectStatus(await heal(otto), "resurrected");
    assert.equal((await heal(tess)).ok, false);
    await relog(tess);
    await tess.sdk.moveTo(tess.state.self.corpse);
    await wait(120);
    assert.equal((await tess.sdk.reclaimCorpse()).ok, false);
    assert.match(allHeard(tess), /You had one life/);
    assert.equal(tess.state.self.ghost, true);
  },
);

rulesetTest(
  "Self-Found can neither trade, mail nor use auctions",
  { content: marketContent },
  async ({ order }, sworn) => {
    const tess = await sworn("Tess", "self found"), otto = await sworn("Otto", "normal");
    for (const agent of [tess, otto]) {
      await order("modify money 1000", agent);
      await order(`additem ${WARES.gem} 5`, agent);
      await order(`additem ${WARES.blade}`, agent);
    }
    expectStatus(await otto.sdk.sendMail("Tess", "A gift", { item: "Blade", money: 50 }), "sent");
    const { auctionId } = expectStatus(
      await otto.sdk.sellAtAuction("Gem", { bid: 10, buyout: 20 }),
      "listed",
    );
    const { mails: [gift] } = await tess.sdk.mailList();
    const tries = [
      await tess.sdk.openTrade("Otto"),
      await otto.sdk.openTrade("Tess"),
      await tess.sdk.sendMail("Otto", "Gems", { item: "Gem" }),
      await tess.sdk.takeMail(gift.mailId),
      await tess.sdk.sellAtAuction("Gem", { bid: 10 }),
      await tess.sdk.bidOnAuction(auctionId, 20),
    ];
    assert.deepEqual(tries.filter(({ ok }) => ok), []);
    assert.deepEqual([tess.state.money, countOf(tess.state, "Gem"), countOf(tess.state, "Blade")], [
      1000,
      5,
      1,
    ]);
    expectStatus(await tess.sdk.returnMail(gift.mailId), "returned");
  },
);

rulesetTest(
  "a vow is closed to one who has traded first",
  { content: marketContent },
  async ({ enter, order }) => {
    const tess = await enter(), otto = await enter({ name: "Otto" });
    await order("modify money 1000", otto);
    await otto.sdk.openTrade("Tess");
    await otto.sdk.offerMoney(1000);
    await Promise.all([otto.sdk.acceptTrade(), tess.sdk.acceptTrade()]);
    assert.equal(tess.state.money, 1000);
    assert.match(await commanded(tess, ".ruleset self-found"), /: Normal, Boosted\.$/);
  },
);

const withPrize = ({ items, creatures, creatureLoot }) => ({
  items: withItems(items, { [PRIZE]: [ITEMS.shirt, { name: "Fine Shirt", quality: 2 }] }),
  creatures: amended(creatures, CREATURES.shoat, { lootMoney: [10, 10] }),
  creatureLoot: new Map(creatureLoot)
    .set(CREATURES.shoat, [{ item: PRIZE, chance: 100, isQuestOnly: false, count: [1, 1] }]),
});

for (const method of ["free_for_all", "round_robin", "group_loot", "master_loot"]) {
  rulesetTest(
    `Self-Found gets nothing of a group's ${method}, even by leaving`,
    { content: withPrize },
    async ({ wait }, sworn) => {
      const tess = await sworn("Tess", "self-found"), otto = await sworn("Otto", "normal");
      await tess.sdk.inviteToGroup("Otto");
      await otto.sdk.acceptGroupInvite();
      assert.ok(
        (await tess.sdk.setLootMethod(method, method === "master_loot" ? { master: "Tess" } : {})).ok,
      );
      const shoat = await tess.sdk.waitForNearby({ entry: CREATURES.shoat, alive: true });
      expectStatus(await tess.sdk.killTarget(shoat, { timeout: 90_000 }), "killed");
      await tess.sdk.lootCorpse(shoat);
      // A master is shown what it hands out, and a client can ask for that as for any loot.
      await tess.sdk.loot(shoat);
      await tess.sdk.lootItem(0);
      await wait(1);
      await tess.sdk.leaveGroup();
      await tess.sdk.lootCorpse(shoat);
      await wait(65);
      await tess.sdk.lootCorpse(shoat);
      assert.deepEqual([countOf(tess.state, "Fine Shirt"), tess.state.money], [0, 0]);
      await hunt(tess.sdk, CREATURES.shoat);
      assert.deepEqual([countOf(tess.state, "Fine Shirt"), tess.state.money], [1, 10]);
    },
  );
}
