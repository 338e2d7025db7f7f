import assert from "node:assert/strict";
import { CREATURES, ITEMS, OBJECTS, QUESTS } from "../../data/starter/ids.ts";
import { SORE_SITES } from "../../data/starter/land/sore_point.ts";
import { onGround, PLACES } from "../../data/starter/places.ts";
import { playToLevel } from "../../examples/bot.ts";
import { stateHash } from "../../world/kernel/state_hash.ts";
import { everythingOn, wearOut } from "../../world/rules/inventory/durability.ts";
import { transfer } from "../../world/rules/inventory/transfer.ts";
import { teleport } from "../../world/rules/motion/orders.ts";
import { agentTest, countOf, expectStatus, startStage } from "../support/agent.ts";
import { watchBot } from "../support/bots.ts";

agentTest("a bot does the first quests, and each layer says what it decided and why", {}, async (agent) => {
  const { bot, trace, playUntil } = watchBot(agent);
  await playUntil(() => bot.record.questIds.length === 3, 15);
  assert.deepEqual(bot.record.questIds, [QUESTS.kill, QUESTS.talk, QUESTS.collect]);
  const said = trace.map(({ layer, what, why }) => `${layer}: ${what} (${why})`);
  for (
    const line of [
      'goal: "Shoats in the Turnips" (Bristly Shoat: 0 of 4)',
      "plan: kill Bristly Shoat (the quest calls for it)",
      "action: cast Hewing Blow (there is rage for it)",
      "reflex: loot Bristly Shoat (it holds something)",
    ]
  ) assert.ok(said.includes(line), line);
  assert.deepEqual(Object.keys(bot.decisions).sort(), ["action", "goal", "plan"]);
  assert.equal(bot.decisions.goal.what, 'hand in "The Scattered Survey"');
});

Deno.test("a bot plays the same again, given the same seeds", async () => {
  async function play(seed) {
    await using stage = await startStage({ seed });
    const agent = await stage.clock.run(stage.addAgent({ class: "mage" })),
      { bot, trace, playUntil } = watchBot(agent, seed);
    await stage.clock.run(playUntil(() => bot.record.kills >= 4, 5));
    return [stateHash(stage.realm.world), trace];
  }
  const first = await play(1);
  assert.deepEqual(await play(1), first);
  assert.notEqual((await play(2))[0], first[0]);
});

agentTest("a bot that is killed runs back to its corpse, rises and goes on", {}, async (agent) => {
  const { sdk, state } = agent, { bot, trace, playUntil } = watchBot(agent);
  await playUntil(() => state.questLog.length > 0, 1);
  await sdk.moveTo(PLACES.diggings, { within: 3 });
  await sdk.events.until(() => !state.self.alive, { timeout: 300_000 });
  await playUntil(() => bot.record.questIds.length > 0, 15);
  assert.ok(state.self.alive && trace.some(({ what }) => what === "reclaim the corpse"));
  assert.equal(bot.record.deaths, 1);
});

function withBearOnTheWay({ creatureSpawns }) {
  const place = onGround({ x: 55, y: 40 });
  return {
    creatureSpawns: creatureSpawns.map((each) =>
      each.entry === CREATURES.bear ? { ...each, ...place } : each
    ),
  };
}

agentTest("a bot goes round what is too strong for it", { content: withBearOnTheWay }, async (agent) => {
  const { bot, trace, playUntil } = watchBot(agent);
  await playUntil(() => bot.record.questIds.includes(QUESTS.talk), 10);
  assert.ok(trace.some(({ why }) => why === "to go round something too strong"));
  assert.equal(bot.record.deaths, 0);
});

function withoutShoats({ creatureSpawns }) {
  return { creatureSpawns: creatureSpawns.filter(({ entry }) => entry !== CREATURES.shoat) };
}

agentTest("a bot notices a quest that cannot be done, and turns to something else", {
  content: withoutShoats,
}, async (agent) => {
  const { bot, playUntil } = watchBot(agent);
  await playUntil(() => bot.record.timesStuck > 0, 12);
  assert.match(bot.decisions.goal.what, /Shoats/);
  await playUntil(() => !/Shoats/.test(bot.decisions.goal.what), 1);
});

agentTest(
  "a bot with no arrows left buys more, and loads them",
  { class: "hunter", race: "dwarf" },
  async (agent) => {
    const { sdk, state, realm } = agent,
      { playUntil } = watchBot(agent),
      { name } = realm.content.items.get(ITEMS.arrow);
    expectStatus(await sdk.destroyItem(name), "destroyed");
    transfer(realm.world, realm.playerOf(state.self), (plan) => plan.earn(100));
    await playUntil(() => countOf(state, name) > 0, 15);
    assert.equal(state.self.ammoId, ITEMS.arrow);
  },
);

agentTest("a bot walks to a smith when its gear is nearly broken, and sells its junk", {}, async (agent) => {
  const { sdk, state, realm } = agent, { playUntil } = watchBot(agent), player = realm.playerOf(state.self);
  const { x, y } = realm.content.creatureSpawns.find(({ entry }) => entry === CREATURES.smith);
  const isWorn = () => state.inventory.some(({ durability, maxDurability }) => durability !== maxDurability);
  await sdk.moveTo({ x, y }, { within: 85 });
  wearOut(realm.world, player, everythingOn(player), { percent: 90 });
  transfer(
    realm.world,
    player,
    (plan) => plan.earn(500) || plan.give([{ item: ITEMS.oddSock, count: 3 }], "loot"),
  );
  await sdk.events.until(isWorn);
  const junk = () => state.inventory.filter(({ itemId }) => itemId === ITEMS.oddSock);
  assert.ok(isWorn() && junk().length > 0);
  await playUntil(() => !isWorn(), 0.5);
  assert.deepEqual(junk(), []);
});

agentTest("a bot that has stayed under water comes up before it drowns", {}, async (agent) => {
  const { sdk, state } = agent, { trace, playUntil } = watchBot(agent);
  await playUntil(() => state.questLog.length > 0, 1);
  const pot = agent.realm.content.gameObjectSpawns.find(({ entry }) => entry === OBJECTS.crabPot);
  await sdk.moveTo({ x: pot.x, y: pot.y, z: pot.z });
  await sdk.events.until(() => state.self.drownsAt - state.now() < 15_000, { timeout: 60_000 });
  await playUntil(() => !state.self.drownsAt, 2);
  assert.ok(trace.some(({ what }) => what === "come up for air"));
  assert.equal(state.self.health, state.self.maxHealth);
});

agentTest("the example lets a bot play to a level", { class: "priest" }, async ({ sdk, state }) => {
  const lines = [];
  await playToLevel(sdk, 2, (line) => lines.push(line));
  assert.equal(state.self.level, 2);
  assert.ok(lines.includes("take quests from Osric Tansy: there is one on offer"));
});

agentTest("a bot that strays through a portal goes back", {}, async (agent) => {
  const { state, realm } = agent, { playUntil } = watchBot(agent);
  const player = realm.playerOf(state.self);
  realm.clock.after(
    1000,
    () => teleport(realm.world, player, { ...onGround(SORE_SITES.wayIn), orientation: 0 }),
  );
  await playUntil(() => state.self.map !== 0, 1);
  await playUntil(() => state.self.map === 0, 1);
});
