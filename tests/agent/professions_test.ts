import assert from "node:assert/strict";
import { CREATURES } from "../../data/starter/ids.ts";
import { TRADE_ITEMS } from "../../data/starter/ids/trades.ts";
import { offset, SITES } from "../../data/starter/land/sites.ts";
import { onGround } from "../../data/starter/places.ts";
import { transfer } from "../../world/rules/inventory/transfer.ts";
import { teleport } from "../../world/rules/motion/orders.ts";
import { agentTest, countOf, expectStatus } from "../support/agent.ts";

async function goTo({ state, realm }, site, orientation = 0) {
  teleport(realm.world, realm.playerOf(state.self), { ...onGround(site), orientation });
  await new Promise((resolve) => realm.clock.after(1000, resolve));
}

async function visitTrainers(agent) {
  transfer(agent.realm.world, agent.realm.playerOf(agent.state.self), (plan) => plan.earn(500));
  await goTo(agent, offset(SITES.town, 22, -27));
}

const skillOf = async (sdk, name) =>
  (await sdk.skillList()).skills.find((skill) => skill.name === name)?.value;

agentTest("an agent mines, smelts, forges, and has no room for a third trade", {}, async (agent) => {
  const { sdk, state } = agent;
  await visitTrainers(agent);
  expectStatus(await sdk.buySpell("Maud", "Mining"), "learned");
  expectStatus(await sdk.buySpell("Tobias", "Smithing"), "learned");
  expectStatus(await sdk.buySpell("Tobias", "Alchemy"), "buy_failed");
  expectStatus(await sdk.buyItem("Maud", "Blunt Pick"), "bought");
  for (const camp of [SITES.camp, SITES.ashfoot]) {
    await goTo(agent, offset(camp, 61, 0));
    const { items } = expectStatus(await sdk.gather("Pewter Vein"), "gathered");
    assert.ok(items.length >= 2 && items.length <= 4);
  }
  assert.equal(await skillOf(sdk, "Mining"), 3, "each vein teaches once");
  const ore = countOf(state, "Pewter Ore");
  assert.equal(expectStatus(await sdk.craft("Smelt Pewter", { count: 9 }), "crafted").count, ore);
  assert.equal(await skillOf(sdk, "Smithing"), 1 + ore);
  await visitTrainers(agent);
  expectStatus(await sdk.buySpell("Tobias", "Forge Butter Knife"), "learned");
  assert.equal((await sdk.craft("Forge Butter Knife")).items[0].name, "Serious Butter Knife");
});

agentTest("an agent skins a shoat, and fishes a shoal", {}, async (agent) => {
  const { sdk, state } = agent;
  expectStatus(await sdk.fish(), "not_known");
  await visitTrainers(agent);
  for (const trade of ["Skinning", "Fishing"]) expectStatus(await sdk.buySpell("Maud", trade), "learned");
  for (const tool of ["Flaying Knife", "Hopeful Rod"]) {
    expectStatus(await sdk.buyItem("Maud", tool), "bought");
  }
  expectStatus(await sdk.fish(), "not_fishable");

  await goTo(agent, SITES.meadow);
  const shoat = await sdk.waitForNearby({ entry: CREATURES.shoat, alive: true });
  expectStatus(await sdk.killTarget(shoat, { timeout: 120_000 }), "killed");
  assert.equal(expectStatus(await sdk.skin(shoat), "skinned").items[0].name, "Scraped Leather");
  assert.equal(await skillOf(sdk, "Skinning"), 2);

  await goTo(agent, offset(SITES.island, 66, 0), Math.PI);
  for (let casts = 0; casts < 4; casts++) assert.match((await sdk.fish()).status, /caught|escaped/);
  assert.ok(countOf(state, "Gregarious Perch") > 0);
  assert.equal(await skillOf(sdk, "Fishing"), 5);
});

agentTest("an agent picks a herb, disenchants and enchants", {}, async (agent) => {
  const { sdk, state, realm } = agent;
  await visitTrainers(agent);
  expectStatus(await sdk.buySpell("Tobias", "Enchanting"), "learned");
  expectStatus(await sdk.buySpell("Maud", "Herb Picking"), "learned");
  const gear = [TRADE_ITEMS.forgedKnife, TRADE_ITEMS.bracers].map((item) => ({ item, count: 1 }));
  transfer(realm.world, realm.playerOf(state.self), (plan) => plan.give(gear, "loot"));
  await goTo(agent, offset(SITES.camp, 41, 0));
  assert.equal(expectStatus(await sdk.gather("Tattlewort Patch"), "gathered").items[0].name, "Tattlewort");
  expectStatus(await sdk.disenchant("Tattlewort"), "cant_be_disenchanted");
  assert.equal(
    expectStatus(await sdk.disenchant("Butter Knife"), "disenchanted").items[0].name,
    "Faint Glitter",
  );
  assert.equal(countOf(state, "Serious Butter Knife"), 0);
  expectStatus(await sdk.craft("Stiffen Bracers", { on: "Studded Bracers" }), "crafted");
  assert.equal(await skillOf(sdk, "Enchanting"), 3);
});
