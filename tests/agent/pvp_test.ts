import assert from "node:assert/strict";
import { SORE } from "../../data/starter/ids/sore_point.ts";
import { offset } from "../../data/starter/land/sites.ts";
import { SORE_SITES } from "../../data/starter/land/sore_point.ts";
import { onGround, onMap } from "../../data/starter/places.ts";
import { sleep } from "../../lib/clock.ts";
import { summarise } from "../../mcp/summary/mod.ts";
import { sendTo } from "../../world/rules/motion/transit.ts";
import { agentTest } from "../support/agent.ts";

async function put(agent, site) {
  const { realm, state } = agent;
  sendTo(realm.world, realm.playerOf(state.self), { ...onMap(site), orientation: 0 });
  await sleep(agent.clock, 1000);
}

agentTest("an agent walks to Sore Point, takes its tower and walks back", {}, async (agent) => {
  const { sdk, state } = agent;
  await put(agent, offset(SORE_SITES.wayIn, 20, 0));
  await sdk.moveTo(state.closest({ name: "Way to Sore Point" }));
  await sleep(agent.clock, 1000);
  assert.equal(state.self.zone.name, "Sore Point");
  assert.equal((await sdk.holdCapturePoint()).status, "not_flagged");
  assert.deepEqual(await sdk.setPvp(true), { ok: true, status: "set", flagged: true });
  assert.equal((await sdk.holdCapturePoint()).status, "not_contending");
  await sdk.moveTo(onGround(SORE_SITES.tower));
  assert.deepEqual(await sdk.holdCapturePoint({ timeout: 60_000 }), {
    ok: true,
    status: "held",
    progress: 62,
  });
  await sleep(agent.clock, 200);
  assert.equal(state.unit(state.self.capture.guid).entry, SORE.objects.tower);
  assert.deepEqual([state.worldState(9606), state.worldState(9607)], [1, 0]);
  assert.deepEqual((await sdk.honorStats()).honor.thisWeek, { kills: 0, honor: 20 });
  assert.match(summarise(state), /Flagged for PvP\. Capture point at 62/);
  await sdk.moveTo(onGround(SORE_SITES.wayOut));
  await sleep(agent.clock, 1000);
  assert.deepEqual([state.self.zone.name, state.self.worldStates, state.self.capture], [
    "Harrowdell",
    undefined,
    undefined,
  ]);
});

agentTest("an agent kills a flagged enemy for honor, and a friend sees it", {}, async (agent) => {
  const { sdk, state } = agent, orc = await agent.addAgent({ name: "Grok", race: "orc" });
  const friend = await agent.addAgent({ name: "Pal" });
  await put(orc, state.self.position);
  assert.equal((await sdk.killTarget("Grok")).status, "not_attackable");
  await orc.sdk.setPvp(true);
  await sleep(agent.clock, 200);
  assert.deepEqual([state.closest({ name: "Grok" }).pvp, (await sdk.honorStats("Grok")).status], [
    true,
    "cannot_inspect",
  ]);
  assert.equal((await sdk.killTarget("Grok", { timeout: 120_000 })).status, "killed");
  assert.deepEqual([state.self.pvp, state.self.contested, state.self.wantsPvp], [true, true, undefined]);
  // 10 / 4 * 2 * 1.05
  assert.deepEqual(
    sdk.events.since(0).filter(({ opcode }) => opcode === "SMSG_PVP_CREDIT").map(({ data }) => data),
    [
      { honor: 5, victimGuid: orc.state.self.guid, victimRank: 0 },
    ],
  );
  assert.deepEqual((await friend.sdk.honorStats("Tess")).honor, (await sdk.honorStats()).honor);
  assert.deepEqual((await sdk.honorStats()).honor.lifetime, { kills: 1, dishonorableKills: 0 });
});

agentTest("in the ring, an agent sees its own side as enemies", {}, async (agent) => {
  const { sdk, state } = agent, rival = await agent.addAgent({ name: "Rival" });
  await put(rival, SORE_SITES.ring);
  await put(agent, offset(SORE_SITES.ring, 30, 0));
  assert.equal(state.closest({ name: "Rival" }).attackable, false);
  await sdk.moveTo(onGround(SORE_SITES.ring));
  assert.deepEqual([state.self.freeForAll, state.closest({ name: "Rival" }).attackable], [true, true]);
  assert.equal((await sdk.killTarget("Rival", { timeout: 120_000 })).status, "killed");
});
