import assert from "node:assert/strict";
import { AREAS } from "../../data/starter/ids.ts";
import { PLACES } from "../../data/starter/places.ts";
import { summarise } from "../../mcp/summary/mod.ts";
import { agentTest, expectStatus } from "../support/agent.ts";

function chest({ creatureSpawns: [{ map }] }) {
  const template = {
    entry: 7,
    type: 3,
    name: "Seed Chest",
    displayId: 1,
    factionTemplate: 0,
    flags: 0,
    scale: 1,
  };
  const place = { ...PLACES.start, x: PLACES.start.x + 6, orientation: 0, map };
  return {
    gameObjects: new Map([[7, { ...template, data: Array(24).fill(0) }]]),
    gameObjectSpawns: [{ ...place, id: 1, entry: 7, respawnSeconds: [1, 1], rotation: [0, 0, 0, 0] }],
  };
}

agentTest(
  "a game object is seen by its name, and can be walked to",
  { content: chest },
  async ({ sdk, state }) => {
    const { name, goType, distance } = await sdk.waitForNearby({ type: "gameObject" });
    assert.deepEqual([name, goType, distance], ["Seed Chest", "chest", 6]);
    assert.match(summarise(state), /Seed Chest: chest, 6 yd/);
    expectStatus(await sdk.moveTo("seed chest"), "arrived");
  },
);

function unknownMeadow({ areas }) {
  return {
    areas: new Map([...areas, [AREAS.meadow, { ...areas.get(AREAS.meadow), explorationBit: 40, level: 1 }]]),
    explorationExperience: [0, 25],
  };
}

agentTest("a discovery is an event", { content: unknownMeadow }, async ({ sdk, state }) => {
  const discovery = sdk.events.waitForOpcode("SMSG_EXPLORATION_EXPERIENCE", { timeout: 60_000 });
  await sdk.moveTo(PLACES.meadow);
  assert.deepEqual((await discovery).data, { areaId: AREAS.meadow, areaName: "Turnip Meadow", xp: 25 });
  assert.equal(state.xp, 25);
});
