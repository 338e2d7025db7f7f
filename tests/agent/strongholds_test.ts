/** The stand-in fields have no ground to walk on, so agents are put where they would have walked. */
import assert from "node:assert/strict";
import { START } from "../../data/starter/places.ts";
import { sleep } from "../../lib/clock.ts";
import { summarise } from "../../mcp/summary/mod.ts";
import { dealDamage } from "../../world/rules/combat/damage.ts";
import { teleport } from "../../world/rules/motion/orders.ts";
import { agentTest, countOf, expectStatus } from "../support/agent.ts";
import { BASIN, BATTLEMASTERS, madeUpRows, VALLEY, withStandIns } from "../support/stronghold_rows.ts";

const MINUTE = 60_000;
const options = {
  settings: { creaturesAttack: false },
  content: (starter) => withStandIns(starter, madeUpRows()),
};
const until = ({ sdk }, test) => sdk.events.until(test, { timeout: 6 * MINUTE });
const stronghold = ({ state }, name) => state.self.battle.strongholds.find((each) => each.name === name);

async function put({ realm, state, sdk }, { x, y, z }) {
  teleport(realm.world, realm.playerOf(state.self), { x, y, z, orientation: 0 });
  await until({ sdk }, () => Math.hypot(state.self.position.x - x, state.self.position.y - y) < 1);
  await sleep(realm.clock, 200);
}

async function turn(agent, name) {
  await put(agent, stronghold(agent, name).at);
  return await agent.sdk.turnBanner();
}

/** Gives the agent's foe, once both are inside. */
async function enter(agent, map) {
  const foe = await agent.addAgent({ name: "Gorm", race: "orc" });
  await put(foe, START);
  for (const { sdk } of [agent, foe]) {
    expectStatus(await sdk.queueForBattle(await sdk.waitForNearby({ entry: BATTLEMASTERS[map] })), "queued");
  }
  for (const { sdk } of [agent, foe]) expectStatus(await sdk.enterBattle(), "entered");
  return foe;
}

agentTest("an agent claims and defends bases, and wins Arathi Basin", options, async (agent) => {
  const { sdk, state, realm } = agent;
  expectStatus(await sdk.turnBanner(), "no_banner");
  const foe = await enter(agent, BASIN);
  expectStatus(await sdk.turnBanner(), "not_begun");
  await until(agent, () => state.self.battle.phase === "running");
  assert.match(expectStatus(await sdk.turnBanner(), "no_banner").hint, /Stables/);
  await put(agent, { ...stronghold(agent, "Farm").at, x: 830 });
  expectStatus(await sdk.turnBanner(), "too_far");

  const broken = turn(agent, "Farm");
  await until(agent, () => state.self.casting);
  dealDamage(realm.world, {
    attacker: realm.playerOf(foe.state.self),
    victim: realm.playerOf(state.self),
    amount: 1,
  });
  expectStatus(await broken, "interrupted");
  assert.deepEqual(await sdk.turnBanner(), { ok: true, status: "claimed", name: "Farm" });
  expectStatus(await sdk.turnBanner(), "own_banner");
  await until(foe, () => stronghold(foe, "Farm").state === "held");
  expectStatus(await turn(foe, "Farm"), "bad_targets");
  await sleep(realm.clock, 3000);
  expectStatus(await foe.sdk.turnBanner(), "claimed");
  assert.match(summarise(state), /Claimed by the horde: Farm\./);
  await sleep(realm.clock, 3000);
  expectStatus(await sdk.turnBanner(), "defended");

  for (const { name } of state.self.battle.strongholds.filter(({ side }) => !side)) {
    expectStatus(await turn(agent, name), "claimed");
  }
  await until(agent, () => state.self.battle.phase === "over");
  const { winner, score, scoreToWin } = state.self.battle;
  assert.deepEqual([winner, score, scoreToWin], ["alliance", { alliance: 2000, horde: 0 }, 2000]);
  const [own] = (await sdk.battleScore()).scores;
  assert.deepEqual([own.objectives, own.bonusHonor, countOf(state, "Mark")], [[5, 1], 135, 3]);
  assert.equal(expectStatus(await sdk.leaveBattle(), "left").deserted, false);
});

agentTest(
  "an agent burns a tower, takes a mine and kills the general of Alterac Valley",
  options,
  async (agent) => {
    const { sdk, state } = agent;
    const fight = async (entry) =>
      expectStatus(
        await sdk.killTarget(await sdk.waitForNearby({ entry }), { timeout: 2 * MINUTE }),
        "killed",
      );
    await enter(agent, VALLEY);
    await until(agent, () => state.self.battle.phase === "running");
    expectStatus(await turn(agent, "Icewing Bunker"), "own_banner");
    expectStatus(await turn(agent, "Tower Point"), "claimed");
    expectStatus(await turn(agent, "Snowfall Graveyard"), "claimed");
    expectStatus(await turn(agent, "Irondeep Mine"), "no_banner");
    await fight(11657);
    await until(agent, () => stronghold(agent, "Tower Point").state === "burnt");
    assert.deepEqual([stronghold(agent, "Irondeep Mine").side, state.self.battle.score.horde], [
      "alliance",
      525,
    ]);
    assert.match(
      summarise(state),
      /Reinforcements: ours 60\d, theirs 525\..*Burnt by the alliance: Tower Point\./,
    );

    await put(agent, stronghold(agent, "Snowfall Graveyard").at);
    await fight(11946);
    const { winner, scores: [own] } = await sdk.battleScore();
    assert.deepEqual([winner, own.objectives], ["alliance", [1, 0, 1, 0, 1, 1, 0]]);
  },
);
