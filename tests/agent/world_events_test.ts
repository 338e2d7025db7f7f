import assert from "node:assert/strict";
import { ITEMS } from "../../data/starter/ids.ts";
import { EVENT_CREATURES, EVENT_QUESTS } from "../../data/starter/ids/events.ts";
import { onGround, PLACES } from "../../data/starter/places.ts";
import { Level } from "../../lib/access.ts";
import { agentTest, expectStatus } from "../support/agent.ts";

agentTest(
  "an agent reads the war effort's figures and the invasion's map as a player does",
  {},
  async (agent) => {
    const { realm, sdk, state } = agent;
    const operator = (line) =>
      realm.server.command(line, { name: "operator", level: Level.CONSOLE, on: "Tess" });
    assert.deepEqual(state.invasion, { battlesWon: 0, fronts: [] });
    for (
      const line of ["wareffort start", "invasion start", "invasion advance east", `additem ${ITEMS.hide} 5`]
    ) {
      assert.ok((await operator(line)).ok, line);
    }
    const { x, y, z } = onGround({ x: PLACES.town.x + 22, y: PLACES.town.y + 8 });
    assert.ok((await operator(`go xyz ${x} ${y} ${z}`)).ok);
    const keeper = await sdk.waitForNearby({ entry: EVENT_CREATURES.storekeeper });
    const words = async () => JSON.stringify(expectStatus(await sdk.gossipHello(keeper), "opened"));
    assert.match(await words(), /I have 0 hides of 20, and 0 strips of meat of 10/);
    expectStatus(await sdk.acceptQuestFrom(keeper, EVENT_QUESTS.hides), "accepted");
    expectStatus(await sdk.turnInQuest(keeper, EVENT_QUESTS.hides), "complete");
    assert.match(await words(), /I have 5 hides of 20/);
    assert.deepEqual(state.invasion, { battlesWon: 1, fronts: [{ name: "West Fields", necropolises: 1 }] });
  },
);
