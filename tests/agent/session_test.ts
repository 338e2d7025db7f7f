import assert from "node:assert/strict";
import { EventAbortedError, EventTimeoutError } from "../../bridge/sdk/mod.ts";
import { CREATURES } from "../../data/starter/ids.ts";
import { PLACES } from "../../data/starter/places.ts";
import { keepCompany } from "../../examples/companion.ts";
import { sleep } from "../../lib/clock.ts";
import { flatDistance } from "../../lib/geometry.ts";
import { addThreat } from "../../world/rules/combat/threat.ts";
import { teleport } from "../../world/rules/motion/orders.ts";
import { agentTest, expectStatus } from "../support/agent.ts";

agentTest("two agents talk, and the companion does as it is asked", {}, async ({ sdk, addAgent }) => {
  const other = await addAgent({ name: "Bran", class: "mage" }),
    company = keepCompany(other.sdk).catch(String);
  assert.equal((await sdk.waitForChat(/whisper me/i)).senderName, "Bran");
  const ask = async (wish) => {
    expectStatus(await sdk.whisper("bran", wish), "said");
    return (await sdk.waitForChat(({ kind }) => kind === "whisper", { timeout: 20_000 })).message;
  };
  assert.equal(await ask("where"), "In Tansy Camp, at x -20, y 15.");
  await sdk.moveTo(PLACES.meadow);
  assert.equal(await ask("Come"), "Here I am.");
  assert.equal((await sdk.waitForNearby({ type: "player", maxDistance: 4 }, { timeout: 500 })).name, "Bran");
  assert.equal(await ask("bye"), "Farewell.");
  assert.equal(await company, undefined);

  for (const speak of [sdk.say, sdk.yell, sdk.emote]) expectStatus(await speak("Ho"), "said");
  assert.deepEqual(other.state.chat.slice(-3).map(({ kind }) => kind), ["say", "yell", "emote"]);
  expectStatus(await sdk.whisper("Nobody", "Ho"), "player_not_found");
  await assert.rejects(sdk.say("x".repeat(256)), { name: "RequestError", code: "invalid_text" });
  await assert.rejects(sdk.waitForChat("never said"), EventTimeoutError);
});

agentTest("a walk ends in one verdict, and stops when it is aborted", {}, async ({ sdk, state, clock }) => {
  const first = sdk.moveTo(PLACES.meadow);
  await sleep(clock, 1000);
  expectStatus(await sdk.face(0), "moving");
  const second = sdk.moveTo({ x: PLACES.lookout.x, y: PLACES.lookout.y });
  expectStatus(await first, "superseded");
  assert.ok(flatDistance(expectStatus(await second, "arrived").position, PLACES.lookout) < 1);

  const abort = new AbortController();
  clock.after(1000, () => abort.abort());
  await assert.rejects(sdk.moveTo(PLACES.start, { signal: abort.signal }), EventAbortedError);
  await sleep(clock, 5000);
  assert.ok(!state.self.moving && flatDistance(state.self.position, PLACES.lookout) < 9);
  assert.throws(() => state.units({ nmae: "x" }), /any of: name, entry/);
});

agentTest(
  "a dropped stream resumes with nothing lost",
  {},
  async ({ sdk, state, clock, addAgent, dropStream }) => {
    const other = await addAgent({ name: "Bran" }), heard = [];
    sdk.events.onAny(({ seq }) => heard.push(seq));
    const from = sdk.events.seq;
    dropStream();
    await sleep(clock, 1);
    assert.equal(sdk.events.connected, false);
    await other.sdk.say("While you were away");
    await sleep(clock, 1000);
    assert.deepEqual([sdk.events.connected, state.chat.at(-1).message], [true, "While you were away"]);
    assert.deepEqual(heard, heard.map((_, index) => from + 1 + index));
  },
);

agentTest("a character logs out, and is found as it was left", {}, async ({ sdk, state }) => {
  assert.equal((await sdk.createSession()).character, "Tess");
  await sdk.moveTo(PLACES.meadow);
  expectStatus(await sdk.logout(), "logged_out");
  assert.throws(() => state.self, /not in the world/);
  await assert.rejects(sdk.jump(), { code: "session_gone" });
  await sdk.createSession();
  assert.ok(flatDistance(state.self.position, PLACES.meadow) < 1);
});

agentTest("chat heard before the bridge forgot a lease is not taken for new", {}, async (agent) => {
  const { sdk, state } = agent;
  for (let line = 0; line < 10; line++) await sdk.say("Old news");
  await agent.renewLease();
  await assert.rejects(sdk.waitForChat("news"), EventTimeoutError);
  const heard = sdk.waitForChat("news");
  await sdk.say("Fresh news");
  assert.equal((await heard).message, "Fresh news");
  assert.equal(state.chat.filter(({ message }) => message === "Old news").length, 10);
});

agentTest(
  "a walk that the server takes back fails, even on its last step",
  {},
  async ({ sdk, state, realm }) => {
    const player = realm.playerOf(state.self), { speeds } = player.motion, { x, y } = PLACES.start;
    player.motion.speeds = { ...speeds, run: 0.1, runBack: 0.1 };
    for (const goal of [PLACES.meadow, { x: x + 2, y }]) {
      const { ok, position } = expectStatus(await sdk.moveTo(goal), "interrupted");
      assert.deepEqual([ok, position.x, position.y], [false, x, y]);
    }
    player.motion.speeds = speeds;
    await sleep(realm.clock, 5000);
    realm.clock.after(1000, () => teleport(realm.world, player, { ...PLACES.lookout, orientation: 0 }));
    assert.equal(expectStatus(await sdk.moveTo(PLACES.meadow), "teleported").ok, true);
  },
);

/** Gives the time at which it left. */
async function leaveInAFight({ sdk, state, realm }) {
  const foe = realm.world.entities.get(BigInt(state.closest({ entry: CREATURES.shoat }).guid));
  addThreat(realm.world, foe, realm.playerOf(state.self), 1);
  await sdk.deleteSession();
  return realm.clock.now();
}

agentTest(
  "a login waits for a character that left in a fight",
  { settings: { logoutSeconds: 40 } },
  async (agent) => {
    const leftAt = await leaveInAFight(agent);
    assert.equal((await agent.sdk.createSession()).character, "Tess");
    assert.ok(agent.clock.now() - leftAt >= 40_000);
  },
);

agentTest(
  "a longer hold is named, and the next login gets in",
  { settings: { logoutSeconds: 60 } },
  async (agent) => {
    await leaveInAFight(agent);
    await assert.rejects(agent.sdk.createSession(), { code: "timeout", message: /in a fight/ });
    assert.equal((await agent.sdk.createSession()).character, "Tess");
  },
);
