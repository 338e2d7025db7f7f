import assert from "node:assert/strict";
import { NpcFlag } from "../../data/content/creatures.ts";
import { CREATURES } from "../../data/starter/ids.ts";
import { summarise } from "../../mcp/summary/mod.ts";
import { giveExperience } from "../../world/features/progress/api.ts";
import { transfer } from "../../world/rules/inventory/transfer.ts";
import { agentTest, expectStatus } from "../support/agent.ts";
import { SIXTY_LEVELS, talentRows } from "../support/characters.ts";

function content(starter) {
  const trader = starter.creatures.get(CREATURES.trader);
  return {
    ...talentRows(starter),
    ...SIXTY_LEVELS,
    creatures: new Map(starter.creatures).set(trader.entry, { ...trader, npcFlags: NpcFlag.TRAINER }),
    trainers: new Map([[trader.entry, { type: 0, class: 8, greeting: "", lessons: [] }]]),
  };
}

agentTest(
  "an agent spends talent points and has them back",
  { class: "mage", content },
  async ({ sdk, state, realm }) => {
    const player = realm.playerOf(state.self), trainer = state.closest({ entry: CREATURES.trader });
    expectStatus(await sdk.learnTalent("Brawn"), "no_points");
    giveExperience(realm.world, player, 10_000);
    const { talents } = await sdk.talentList();
    assert.deepEqual(talents.map(({ talentId, obstacle }) => [talentId, obstacle]).at(-1), [
      2,
      "needs_talent",
    ]);
    await sdk.moveTo(trainer);
    assert.match(summarise(state), /Free talent points: 2/);
    expectStatus(await sdk.resetTalents(trainer), "no_talents");
    expectStatus(await sdk.learnTalent("Flourish"), "needs_talent");
    expectStatus(await sdk.learnTalent(3), "no_such_talent");
    await sdk.learnTalent("Brawn");
    const { rank, freePoints } = expectStatus(await sdk.learnTalent("Brawn"), "learned");
    assert.deepEqual([rank, freePoints], [2, 0]);
    expectStatus(await sdk.resetTalents(trainer), "not_enough_money");
    transfer(realm.world, player, (plan) => plan.earn(10_000));
    expectStatus(await sdk.resetTalents(trainer), "reset");
    assert.deepEqual([state.self.talentPoints, state.money], [2, 0]);
  },
);
