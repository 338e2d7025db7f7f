import assert from "node:assert/strict";
import { START } from "../../data/starter/places.ts";
import { sleep } from "../../lib/clock.ts";
import { lock } from "../../world/features/instances/binds.ts";
import { instanceOn } from "../../world/features/instances/state.ts";
import { sendTo } from "../../world/rules/motion/transit.ts";
import { agentTest, expectStatus } from "../support/agent.ts";
import { DUNGEON, dungeonRows, IN_DUNGEON } from "../support/characters.ts";

const OUTSIDE = { ...START, map: 0 };

async function go({ realm, state }, place) {
  sendTo(realm.world, realm.playerOf(state.self), place);
  await sleep(realm.clock, 1000);
}

agentTest(
  "an agent resets its dungeon, and learns why it cannot",
  { content: dungeonRows },
  async (agent) => {
    const { sdk } = agent;
    expectStatus(await sdk.resetDungeons(), "nothing_to_reset");
    for (let i = 0; i < 5; i++) {
      await go(agent, IN_DUNGEON);
      assert.match((await sdk.resetDungeons()).hint, /^Pit was not reset: someone is still inside.$/);
      await go(agent, OUTSIDE);
      assert.deepEqual((await sdk.resetDungeons()).dungeons, ["Pit"]);
    }
    const refusal = sdk.events.waitForOpcode("SMSG_TRANSFER_ABORTED");
    await go(agent, IN_DUNGEON);
    assert.equal((await refusal).data.reason, "too_many_instances");
  },
);

agentTest("an agent sees its lockout, and the minute that it has after leaving its group", {
  content(starter) {
    const { maps, dungeons } = dungeonRows(starter);
    return {
      maps: new Map(maps).set(DUNGEON, { ...maps.get(DUNGEON), kind: 2 }),
      dungeons: new Map([[DUNGEON, { ...dungeons.get(DUNGEON), resetDays: 7 }]]),
    };
  },
}, async (agent) => {
  const { sdk, state, realm, clock } = agent, mate = await agent.addAgent({ name: "Mate" });
  await sdk.inviteToGroup("Mate");
  await mate.sdk.acceptGroupInvite();
  for (const each of [agent, mate]) await go(each, IN_DUNGEON);
  const player = realm.playerOf(state.self);
  lock(realm.world, player, instanceOn(realm.world, player.map));
  const [{ map, resetsAt }] = (await sdk.lockouts()).lockouts;
  // The clock starts on Tuesday, 26 September 2006, at noon.
  assert.ok(map.name === "Pit" && Math.abs(resetsAt - Date.UTC(2006, 9, 3, 4)) < 2000);
  await mate.sdk.leaveGroup();
  await sleep(realm.clock, 500);
  assert.equal(Math.round((mate.state.self.sentHomeAt - clock.unixMs()) / 5000), 12);
  assert.equal(state.self.sentHomeAt, undefined);
});
