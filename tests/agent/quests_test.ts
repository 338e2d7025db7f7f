import assert from "node:assert/strict";
import { CREATURES, QUESTS } from "../../data/starter/ids.ts";
import { PLACES } from "../../data/starter/places.ts";
import { finishFirstQuest } from "../../examples/first_quest.ts";
import { agentTest, countOf, expectStatus, hunt } from "../support/agent.ts";

agentTest("a warrior plays the whole quest chain", {}, async ({ sdk, state }) => {
  const told = [];
  await finishFirstQuest(sdk, (line) => told.push(line));
  assert.match(told.at(-1), /170 xp and 45 copper/);
  assert.equal(countOf(state, "Yarrow Draught"), 1);
  assert.ok(countOf(state, "Scuffed Hide") >= 4);

  const { quest } = expectStatus(await sdk.acceptQuestFrom("Osric", "word from the wall"), "accepted");
  assert.equal(quest.questId, QUESTS.talk);
  expectStatus(await sdk.turnInQuest("Osric", QUESTS.talk), "wrong_questgiver");
  expectStatus(await sdk.moveTo(PLACES.lookout, { within: 3 }), "arrived");
  assert.equal(state.closest({ questGiver: "reward" }).name, "Corwin Sedge");
  assert.equal(expectStatus(await sdk.turnInQuest("Corwin"), "complete").money, 15);

  const details = expectStatus(await sdk.questDetails("Corwin", "Survey"), "read");
  assert.equal(details.choiceRewards[0].name, "Wallwatch Blade");
  expectStatus(await sdk.acceptQuestFrom("Corwin"), "accepted");
  expectStatus(await sdk.moveTo(PLACES.northOfWall), "arrived");
  while (!state.quest(QUESTS.collect).complete) {
    await hunt(sdk, CREATURES.grubber);
    await sdk.events.until(() => state.self.inCombat || state.self.health === state.self.maxHealth, {
      timeout: 9e4,
    });
  }
  assert.equal((await sdk.waitForQuestObjective(QUESTS.collect)).objectives[0].have, 3);
  expectStatus(await sdk.moveTo(PLACES.lookout, { within: 3 }), "arrived");
  expectStatus(await sdk.turnInQuest("Corwin", QUESTS.collect, 3), "no_such_reward");
  const { items } = expectStatus(await sdk.turnInQuest("Corwin", QUESTS.collect, 0), "complete");
  assert.deepEqual(items.map(({ name }) => name), ["Wallwatch Blade"]);
  assert.equal(countOf(state, "Muddy Survey Page"), 0);

  const before = state.self.stats.maxDamage;
  assert.equal(expectStatus(await sdk.equipItem("Wallwatch Blade"), "equipped").slot, 15);
  assert.ok(state.self.stats.maxDamage > before);
  assert.ok(state.self.level >= 2);
  assert.deepEqual(state.questLog, []);
});

agentTest(
  "each refusal about a quest has a status, and its hint is heard",
  {},
  async ({ sdk, state, hints }) => {
    assert.equal(expectStatus(await sdk.acceptQuestFrom("Osric"), "too_far").distance > 9, true);
    assert.match(hints.at(-1), /^acceptQuestFrom → too_far: Osric Tansy is [\d.]+ yards away/);
    expectStatus(await sdk.acceptQuestFrom("Nobody"), "unknown_target");
    expectStatus(await sdk.moveTo(state.closest({ name: "Nobody" })), "unknown_target");
    await sdk.moveTo("osric tansy");

    assert.match(
      expectStatus(await sdk.gossipHello("Osric"), "opened").text,
      /^Welcome to Harrowdell, Tess\./,
    );
    expectStatus(await sdk.gossipSelect("Osric", "Anything"), "no_such_option");
    const { offered } = expectStatus(await sdk.acceptQuestFrom("Osric", QUESTS.talk), "not_offered");
    assert.deepEqual(offered.map(({ title }) => title), ["Shoats in the Turnips"]);
    expectStatus(await sdk.turnInQuest("Osric", QUESTS.kill), "quest_not_in_log");
    expectStatus(await sdk.turnInQuest("Osric"), "quest_not_in_log");
    expectStatus(await sdk.acceptQuestFrom("Osric", QUESTS.kill), "accepted");
    assert.match(expectStatus(await sdk.turnInQuest("Osric"), "not_complete").hint, /Shoats in the Turnips/);
    expectStatus(await sdk.acceptQuestFrom("Osric", QUESTS.kill), "already_in_log");
    assert.match(
      expectStatus(await sdk.turnInQuest("Osric", "Shoats"), "not_complete").hint,
      /Bristly Shoat.* 0\/4/,
    );
    const { quests, active } = await sdk.questsAvailableFrom("Osric");
    assert.deepEqual([quests.length, active.length], [0, 1]);
    expectStatus(await sdk.questAbandon("Shoats"), "abandoned");
    assert.deepEqual(state.questLog, []);

    await sdk.moveTo("Bram");
    assert.deepEqual(expectStatus(await sdk.questsAvailableFrom("Bram"), "listed").quests, []);
  },
);

/** Two errands that are finished as soon as they are taken. */
function errands({ quests }) {
  const errand = (
    id,
  ) => [id, { ...quests.get(QUESTS.talk), id, title: `Errand ${id}`, previousQuest: 0, nextInChain: 0 }];
  const withOsric = new Map([[CREATURES.warden, [1, 2]]]);
  return { quests: new Map([1, 2].map(errand)), questStarters: withOsric, questEnders: withOsric };
}

agentTest("of several finished quests, one must be named", { content: errands }, async ({ sdk }) => {
  await sdk.moveTo("Osric");
  for (const id of [1, 2]) expectStatus(await sdk.acceptQuestFrom("Osric", id), "accepted");
  const { candidates } = expectStatus(await sdk.turnInQuest("Osric"), "ambiguous");
  assert.deepEqual(candidates, [{ id: 1, name: "Errand 1" }, { id: 2, name: "Errand 2" }]);
  expectStatus(await sdk.turnInQuest("Osric", 1), "complete");
  assert.equal(expectStatus(await sdk.turnInQuest("Osric"), "complete").questId, 2);
});
