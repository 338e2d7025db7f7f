import assert from "node:assert/strict";
import { SpellEffectType } from "../../data/client/spell_codes.ts";
import { CREATURES, ITEMS, QUESTS } from "../../data/starter/ids.ts";
import { PLACES, START } from "../../data/starter/places.ts";
import { sleep } from "../../lib/clock.ts";
import { summarise } from "../../mcp/summary/mod.ts";
import { teleport } from "../../world/rules/motion/orders.ts";
import { agentTest, countOf, expectStatus } from "../support/agent.ts";
import { effect, spell } from "../support/arena.ts";
import { amended, withItems } from "../support/belongings.ts";
import { knowing, objectsAtStart } from "../support/objects.ts";

const PRIZE = 90_001;
const withPrize = ({ items, creatureLoot }) => ({
  items: withItems(items, { [PRIZE]: [ITEMS.shirt, { name: "Fine Shirt", quality: 2 }] }),
  creatureLoot: new Map(creatureLoot).set(CREATURES.shoat, [{
    item: PRIZE,
    chance: 100,
    isQuestOnly: false,
    count: [1, 1],
  }]),
});

async function recruit(tess, name = "Bram") {
  const other = await tess.addAgent({ name });
  expectStatus(await tess.sdk.inviteToGroup(name), "invited");
  expectStatus(await other.sdk.acceptGroupInvite(), "joined");
  return other;
}

async function put({ realm, state, clock }, place) {
  teleport(realm.world, realm.playerOf(state.self), { ...place, orientation: 0 });
  await sleep(clock, 2000);
}

async function slayShoat({ sdk }) {
  const shoat = await sdk.waitForNearby({ entry: CREATURES.shoat, alive: true });
  expectStatus(await sdk.killTarget(shoat, { timeout: 90_000 }), "killed");
  return shoat;
}

agentTest("agents form a party, talk, arrange a raid and part", {}, async (tess) => {
  const bram = await tess.addAgent({ name: "Bram" });
  expectStatus(await tess.sdk.leaveGroup(), "not_in_group");
  expectStatus(await tess.sdk.inviteToGroup("Nobody"), "bad_player_name");
  expectStatus(await bram.sdk.acceptGroupInvite(), "no_invite");
  await tess.sdk.inviteToGroup("Bram");
  assert.match(summarise(bram.state), /Tess invites you/);
  expectStatus(await bram.sdk.declineGroupInvite(), "declined");
  await tess.sdk.inviteToGroup("Bram");
  assert.equal((await bram.sdk.acceptGroupInvite()).group.leaderGuid, tess.state.self.guid);
  const cleo = await recruit(tess, "Cleo");

  await put(cleo, { ...START, y: START.y - 200 });
  assert.match(
    summarise(bram.state),
    /Party led by Tess, group_loot: Tess (\d+)\/\1, Cleo \d+\/\d+ at -?\d+,-?\d+/,
  );
  expectStatus(await cleo.sdk.groupSay("Over here"), "said");
  assert.deepEqual([tess.state.chat.at(-1).kind, tess.state.chat.at(-1).senderName], ["party", "Cleo"]);
  expectStatus(await cleo.sdk.pingMinimap(cleo.state.self.position), "pinged");
  assert.equal((await cleo.sdk.randomRoll(4, 4)).roll, 4);

  expectStatus(await bram.sdk.convertToRaid(), "not_leader");
  expectStatus(await tess.sdk.setAssistant("Bram", true), "not_a_raid");
  await tess.sdk.convertToRaid();
  await tess.sdk.setAssistant("Bram", true);
  await bram.sdk.moveToSubgroup("Cleo", 3);
  await bram.sdk.moveToSubgroup("Tess", "Cleo");
  assert.deepEqual([tess, cleo].map(({ state }) => state.group.subgroup), [3, 0]);
  expectStatus(await tess.sdk.groupSay("Forward", "raid"), "said");
  await bram.sdk.setTargetIcon(7, "Tess");
  assert.deepEqual(cleo.state.group.icons, { 7: tess.state.self.guid });
  await tess.sdk.startReadyCheck();
  assert.deepEqual([tess, cleo].map(({ state }) => state.self.readyCheck), [undefined, true]);
  await cleo.sdk.answerReadyCheck(false);
  const answer = tess.sdk.events.since(0).findLast(({ opcode }) => opcode === "MSG_RAID_READY_CHECK").data;
  assert.deepEqual([answer.name, answer.ready], ["Cleo", false]);

  expectStatus(await bram.sdk.kickFromGroup("Tess"), "not_leader");
  await tess.sdk.setGroupLeader("Bram");
  assert.deepEqual((await bram.sdk.kickFromGroup("Tess")).group.members.map(({ name }) => name), ["Cleo"]);
  expectStatus(await cleo.sdk.leaveGroup(), "left");
  assert.deepEqual([tess, bram].map(({ state }) => state.group), [undefined, undefined]);
});

agentTest("agents roll for loot, and a master hands it out", { content: withPrize }, async (tess) => {
  const bram = await recruit(tess);
  for (const agent of [tess, bram]) await put(agent, PLACES.meadow);
  expectStatus(await tess.sdk.lootCorpse(await slayShoat(tess)), "rolling");
  assert.match(summarise(bram.state), /Rolls await sdk.lootRoll\(vote\): Fine Shirt/);
  assert.equal((await tess.sdk.lootRoll("greed")).vote, "greed");
  expectStatus(await tess.sdk.lootRoll("need"), "no_roll");
  assert.equal((await bram.sdk.lootRoll("need", "shirt")).vote, "need");
  assert.equal(countOf(bram.state, "Fine Shirt"), 1);

  assert.equal((await tess.sdk.setLootMethod("master_loot")).group.masterLooterGuid, tess.state.self.guid);
  const corpse = await slayShoat(tess);
  expectStatus(await tess.sdk.giveLoot(corpse, "Crown", "Bram"), "not_yours_to_give");
  expectStatus(await tess.sdk.giveLoot(corpse, "Fine Shirt", "Bram"), "given");
  await sleep(bram.clock, 1500);
  assert.equal(countOf(bram.state, "Fine Shirt"), 2);
});

agentTest(
  "an agent shares a quest",
  { content: ({ quests }) => ({ quests: amended(quests, QUESTS.kill, { flags: 0x8 }) }) },
  async (tess) => {
    const bram = await recruit(tess), warden = tess.state.closest({ entry: CREATURES.warden });
    for (const agent of [tess, bram]) await put(agent, { x: warden.x, y: warden.y, z: warden.z });
    expectStatus(await tess.sdk.acceptQuestFrom(warden, QUESTS.kill), "accepted");
    assert.deepEqual((await tess.sdk.shareQuest(QUESTS.kill)).offeredTo, ["Bram"]);
    expectStatus(await bram.sdk.answerSharedQuest(false), "declined");
    await tess.sdk.shareQuest(QUESTS.kill);
    expectStatus(await bram.sdk.answerSharedQuest(true), "accepted");
    assert.deepEqual((await tess.sdk.shareQuest(QUESTS.kill)).refused, { Bram: "has_quest" });
  },
);

agentTest("agents queue at a meeting stone, and one summons the other", {
  content: (starter) => ({
    ...objectsAtStart({ type: 23, name: "Meeting Stone", data: { 0: 1, 1: 60, 2: 718 } }),
    ...knowing(starter, [23598, spell(23598, [effect(SpellEffectType.SUMMON_PLAYER)])]),
  }),
}, async (tess) => {
  const bram = await recruit(tess);
  expectStatus(await bram.sdk.joinMeetingStone("Meeting Stone"), "not_leader");
  expectStatus(await tess.sdk.joinMeetingStone("Meeting Stone"), "queued");
  assert.equal(bram.state.self.queuedForAreaId, 718);
  expectStatus(await tess.sdk.leaveMeetingStone(), "left");

  await put(bram, { ...START, y: START.y - 200 });
  expectStatus(await bram.sdk.answerSummons(true), "no_summons");
  expectStatus(await tess.sdk.targetGroupMember("Bram"), "selected");
  await tess.sdk.useObject("Meeting Stone");
  assert.match(summarise(bram.state), /You are summoned/);
  expectStatus(await bram.sdk.answerSummons(true), "arrived");
  assert.ok(Math.abs(bram.state.self.position.y - START.y) < 1);
});
