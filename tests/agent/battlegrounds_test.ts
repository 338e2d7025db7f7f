import assert from "node:assert/strict";
import { Fleet } from "../../bridge/bots/fleet.ts";
import { createBot } from "../../bridge/bots/mod.ts";
import { roster } from "../../bridge/bots/roster.ts";
import { createBridge } from "../../bridge/server/bridge.ts";
import { IN_PROCESS_URL, socketTo } from "../../bridge/server/in_process.ts";
import { BATTLEMASTER_SITES } from "../../data/starter/hubs/bunting_green.ts";
import { summarise } from "../../mcp/summary/mod.ts";
import { dealDamage } from "../../world/rules/combat/damage.ts";
import { agentTest, countOf, expectStatus } from "../support/agent.ts";
import { amended } from "../support/belongings.ts";

const MINUTE = 60_000;
const oneASide = ({ battlegrounds }) => ({ battlegrounds: amended(battlegrounds, 9002, { minPlayers: 1 }) });
const until = (sdk, test) => sdk.events.until(test, { timeout: 2 * MINUTE });

async function enlist({ sdk, state }, side) {
  await sdk.moveTo(BATTLEMASTER_SITES[side], { within: 2 });
  return await sdk.queueForBattle(state.closest({ role: "battlemaster" }));
}

agentTest(
  "an agent queues, follows the flags, dies, rises, and wins",
  { content: oneASide },
  async (agent) => {
    const { sdk, state, realm } = agent, foe = await agent.addAgent({ name: "Gorm", race: "orc" });
    const flags = () => state.self.battle.flags;
    assert.match(expectStatus(await sdk.enterBattle(), "not_queued").hint, /queueForBattle/);
    expectStatus(await sdk.battleScore(), "not_in_battle");
    expectStatus(await sdk.queueForBattle("Marshal Pennywhistle"), "too_far");
    expectStatus(await enlist(agent, "alliance"), "queued");
    expectStatus(await sdk.enterBattle({ timeout: 1000 }), "not_invited");
    expectStatus(await sdk.leaveBattleQueue(), "left");
    expectStatus(await sdk.queueForBattle("Marshal Pennywhistle", { match: 4 }), "no_such_match");
    await enlist(agent, "alliance");
    await enlist(foe, "horde");
    assert.match(summarise(state), /Invited to Bunting Green for \d+ s/);
    const { battle } = expectStatus(await sdk.enterBattle(), "entered");
    expectStatus(await foe.sdk.enterBattle({ battleground: "bunting" }), "entered");
    assert.deepEqual([battle.phase, battle.side, battle.flags.horde.state], [
      "preparing",
      "alliance",
      "away",
    ]);
    expectStatus(await sdk.groupSay("Ready", "battleground"), "said");
    assert.match(expectStatus(await sdk.moveTo(flags().horde.base), "door_closed").hint, /battle begins/);
    await until(sdk, () => state.self.battle.phase === "running");
    assert.ok(Math.abs(state.now() - battle.beginsAt) < 200);

    // The thief is followed by the map from afar, and its flag is found where it fell.
    await Promise.all([foe.sdk.moveTo(flags().alliance.base), sdk.moveTo(flags().horde.base)]);
    expectStatus(await foe.sdk.touchFlag(), "taken");
    await until(sdk, () => flags().alliance.at);
    assert.deepEqual([flags().alliance.carrierGuid, flags().alliance.at], [foe.state.self.guid, {
      x: 160,
      y: 266,
    }]);
    expectStatus(await sdk.touchFlag(), "taken");
    assert.match(summarise(state), /Theirs: carried by YOU/);
    await sdk.moveTo(flags().alliance.base);
    assert.ok(state.unit(foe.state.self.guid).attackable);
    dealDamage(realm.world, {
      attacker: realm.playerOf(state.self),
      victim: realm.playerOf(foe.state.self),
      amount: 999,
    });
    await until(sdk, () => flags().alliance.objectGuid);
    expectStatus(await sdk.touchFlag(), "returned");
    assert.deepEqual([state.self.battle.captures, flags().horde.state], [{ alliance: 1, horde: 0 }, "away"]);

    await foe.sdk.repop();
    expectStatus(await sdk.takeInsignia(await sdk.waitForNearby({ type: "corpse" })), "taken");
    expectStatus(await foe.sdk.awaitWave({ timeout: MINUTE }), "resurrected");
    for (let more = 0; more < 2; more++) {
      await sdk.moveTo(flags().horde.base);
      await until(sdk, () => flags().horde.objectGuid);
      expectStatus(await sdk.touchFlag(), "taken");
      await sdk.moveTo(flags().alliance.base);
    }
    await until(sdk, () => state.self.battle.phase === "over");
    const { winner, scores: [own] } = await sdk.battleScore();
    assert.deepEqual([winner, own.name, own.killingBlows, own.objectives], ["alliance", "Tess", 1, [3, 1]]);
    assert.equal(expectStatus(await sdk.leaveBattle(), "left").deserted, false);
    assert.deepEqual([state.self.map, state.self.battle, state.group, countOf(state, "Scrap of Bunting")], [
      0,
      undefined,
      undefined,
      3,
    ]);
    expectStatus(await sdk.moveTo("Osric Tansy"), "arrived");
  },
);

agentTest("an agent that leaves early is told that it deserted", { content: oneASide }, async (agent) => {
  await enlist(await agent.addAgent({ name: "Gorm", race: "orc" }), "horde");
  await enlist(agent, "alliance");
  await agent.sdk.enterBattle();
  assert.equal((await agent.sdk.leaveBattle()).deserted, true);
  expectStatus(await enlist(agent, "alliance"), "deserter");
});

agentTest(
  "a party's bot follows its leader in, and a fleet's bots that are out for battle queue by themselves",
  {},
  async (agent) => {
    const { sdk, state, realm, clock } = agent,
      companion = await agent.addAgent({ name: "Brenna", class: "priest" });
    await sdk.inviteToGroup("Brenna");
    const playing = createBot(companion.sdk, { seed: 1 }).play(() => companion.state.self.battle);
    await until(sdk, () => state.group);
    await sdk.moveTo(BATTLEMASTER_SITES.alliance, { within: 2 });
    expectStatus(await sdk.queueForBattle("Marshal Pennywhistle", { asGroup: true }), "queued");

    // The roster's fourth and sixth are of the Horde, and its seventh is too, but only levels.
    const recruits = [];
    for (const recruit of roster(7, "secret", 6).filter((_, i) => [3, 5, 6].includes(i))) {
      recruits.push({ ...recruit, ...await realm.addAccount() });
    }
    const { network, clientData, auth } = realm, operatorSecret = "the-operator-secret-of-another-bridge";
    const bridge = createBridge({ network, clock, clientData, auth, operatorSecret });
    const way = {
      url: IN_PROCESS_URL,
      fetch: bridge.fetch,
      openSocket: socketTo(bridge),
      operatorSecret,
      clock,
    };
    const fleet = new Fleet({ ...way, recruits, onError: (_, error) => realm.faults.push(error) });
    expectStatus(await sdk.enterBattle({ timeout: MINUTE }), "entered");
    await playing;
    await sdk.events.until(() => false, { timeout: 10_000 });
    const names = (await sdk.battleScore()).scores.map(({ name }) => name);
    await fleet[Symbol.asyncDispose]();
    await bridge.close();
    assert.deepEqual(names.sort(), ["Tess", "Brenna", recruits[0].names[0], recruits[1].names[0]].sort());
  },
);
