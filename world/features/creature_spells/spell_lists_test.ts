import assert from "node:assert/strict";
import { SPELLS } from "../../../data/starter/ids.ts";
import { ACTOR, EXTRA, spawn, startStage, traits } from "../../../tests/support/stage.ts";
import { SMSG_SPELL_GO } from "../../protocol/messages/spells.ts";

const listed = (spell, target, more = {}) => ({
  spell,
  target,
  flags: 0,
  combatCondition: 0,
  relay: 0,
  availability: 100,
  weight: 0,
  firstMs: [0, 0],
  repeatMs: [60_000, 60_000],
  ...more,
});

Deno.test("a creature casts from its list: by timers, at fitting targets, and only what it has", async () => {
  const spells = [
    listed(SPELLS.sparkSnap, { type: 1, values: [0, 0, 2] }, {
      firstMs: [2000, 2000],
      repeatMs: [9000, 9000],
    }),
    listed(SPELLS.knitFlesh, { type: 2, values: [50, 1, 0] }, { flags: 1 }),
    listed(SPELLS.rimeWard, { type: 0, id: 2 }),
    listed(SPELLS.cinderDart, { type: 0, id: 1 }, { availability: 0 }),
    listed(404, { type: 0, id: 1 }),
  ];
  await using stage = await startStage({
    creatureSpawns: [spawn(1, ACTOR, 3), spawn(2, EXTRA, 12)],
    creatureTraits: new Map([[ACTOR, traits({ spellList: 1 })]]),
    spellLists: new Map([[1, { supportChance: 100, rangedChance: 0, spells }]]),
  });
  const castsIn = async (seconds) => {
    await stage.wait(seconds);
    return stage.client.takeAll(SMSG_SPELL_GO).map((
      { spell, hits, misses },
    ) => [spell, hits[0] ?? misses[0].guid]);
  };
  assert.deepEqual(await castsIn(3), []);
  stage.hurt();
  assert.deepEqual(await castsIn(5), [[SPELLS.rimeWard, stage.unit().guid], [
    SPELLS.sparkSnap,
    stage.client.guid,
  ]]);
  stage.hurt(600, 2);
  assert.deepEqual(await castsIn(8), [[SPELLS.knitFlesh, stage.unit(2).guid], [
    SPELLS.sparkSnap,
    stage.client.guid,
  ]]);
  assert.deepEqual(stage.reported(), ["spell list 1, which names the missing spell 404"]);
});
