/** The starter world can be played through, by every class, with nothing but the SDK. It prints the table of docs/bots.md. */
import assert from "node:assert/strict";
import { QUESTS } from "../../data/starter/ids.ts";
import { RaceId } from "../../world/protocol/codes/units.ts";
import { startStage } from "../support/agent.ts";
import { MINUTE_MS, RACE_OF_CLASS, watchBot } from "../support/bots.ts";

const LIMIT_MINUTES = 120;
const run = (stage, work) => stage.clock.run(work, 2 * LIMIT_MINUTES * MINUTE_MS);

for (const [calling, race] of Object.entries(RACE_OF_CLASS)) {
  Deno.test(`a ${calling} bot reaches level 10, trains, and spends its talent point`, async () => {
    await using stage = await startStage();
    const agent = await run(stage, stage.addAgent({ class: calling, race })), { state } = agent;
    const { bot, playUntil } = watchBot(agent), firstSpells = state.spells().length;
    await run(
      stage,
      playUntil(() => state.self.level === 10 && state.self.talentPoints === 0, LIMIT_MINUTES),
    );
    const { deaths, kills, questIds, timesStuck } = bot.record,
      minutes = Math.round(stage.clock.now() / MINUTE_MS);
    console.log(
      `| ${calling} | ${race} | ${minutes} | ${questIds.length} | ${kills} | ${deaths} | ${timesStuck} |`,
    );
    assert.ok(state.spells().length >= firstSpells + 4, "it learnt too few spells");
    assert.ok(
      state.bag().equipment.some(({ requiredLevel, quality }) => requiredLevel > 1 || quality > 1),
      "it wears what it began with",
    );
    assert.equal((await run(stage, agent.sdk.talentList())).talents.filter(({ rank }) => rank > 0).length, 1);
  });
}

for (const [calling, race, raceId] of [["warrior", "human", RaceId.HUMAN], ["shaman", "orc", RaceId.ORC]]) {
  Deno.test(`a ${calling} bot finishes every quest that is open to its race, ${race}`, async () => {
    await using stage = await startStage();
    const agent = await run(stage, stage.addAgent({ class: calling, race })),
      { bot, playUntil } = watchBot(agent);
    const paid = new Set();
    agent.sdk.events.on("SMSG_QUESTGIVER_QUEST_COMPLETE", ({ data }) => paid.add(data.questId));
    const quests = Object.values(QUESTS).map((id) => stage.realm.content.quests.get(id));
    const isClosed = ({ id, requiredRaces, exclusiveGroup, breadcrumbFor }) =>
      paid.has(id) || (requiredRaces && !(requiredRaces & 1 << raceId - 1)) || paid.has(breadcrumbFor) ||
      (exclusiveGroup > 0 &&
        quests.some((other) => other.exclusiveGroup === exclusiveGroup && paid.has(other.id)));
    await run(stage, playUntil(() => quests.every(isClosed), LIMIT_MINUTES));
    console.log(`${paid.size} quests in ${Math.round(stage.clock.now() / MINUTE_MS)} minutes`);
    assert.ok(paid.size >= 30);
    assert.deepEqual(bot.record.questIds, [...paid]);
  });
}

Deno.test("nine bots share a realm, and all get on", async () => {
  await using stage = await startStage();
  const bots = [];
  for (const [calling, race] of Object.entries(RACE_OF_CLASS)) {
    const agent = await run(stage, stage.addAgent({ name: calling, class: calling, race }));
    bots.push({ ...watchBot(agent, bots.length), state: agent.state });
  }
  await run(
    stage,
    Promise.all(bots.map(({ playUntil, state }) => playUntil(() => state.self.level >= 5, 45))),
  );
  assert.ok(bots.every(({ bot }) => bot.record.questIds.length >= 4));
});
