import assert from "node:assert/strict";
import { summarise } from "../../mcp/summary/mod.ts";
import { transfer } from "../../world/rules/inventory/transfer.ts";
import { agentTest, expectStatus } from "../support/agent.ts";
import { registrarContent } from "../support/social.ts";

const TOWN = { content: registrarContent, settings: { charterSignatures: 1 } };
const lines = ({ state }) =>
  state.chat.filter(({ kind }) => kind !== "system").map(({ kind, message }) => `${kind} ${message}`);

agentTest("agents share a channel, and its owner moderates", TOWN, async (tess) => {
  const otto = await tess.addAgent({ name: "Otto" });
  expectStatus(await tess.sdk.joinChannel("Den", "key"), "joined");
  expectStatus(await otto.sdk.joinChannel("Den"), "wrong_password");
  expectStatus(await otto.sdk.joinChannel("den", "key"), "joined");
  expectStatus(await otto.sdk.channelSay("Den", "hi"), "said");
  expectStatus(await otto.sdk.manageChannel("Den", "moderate"), "not_moderator");
  expectStatus(await tess.sdk.manageChannel("Den", "mute", "Otto"), "done");
  expectStatus(await otto.sdk.channelSay("Den", "hey"), "muted");
  assert.deepEqual((await tess.sdk.channelMembers("Den")).members.map(({ roles }) => roles), [[
    "owner",
    "moderator",
  ], ["muted"]]);
  expectStatus(await tess.sdk.manageChannel("Den", "kick", "Otto"), "done");
  expectStatus(await otto.sdk.leaveChannel("Den"), "not_member");
  expectStatus(await otto.sdk.joinChannel("General"), "joined");
  assert.deepEqual([lines(tess), otto.state.self.channels], [["channel hi"], [
    `General - ${otto.state.self.zone.name}`,
  ]]);
});

agentTest("agents find, befriend and ignore each other", TOWN, async (tess) => {
  const otto = await tess.addAgent({ name: "Otto" }), { name } = tess.state.self;
  assert.deepEqual((await tess.sdk.who({ text: "ott" })).players.map((each) => each.name), ["Otto"]);
  expectStatus(await tess.sdk.addFriend("Nobody"), "not_found");
  expectStatus(await tess.sdk.addFriend("Otto"), "added");
  expectStatus(await otto.sdk.setAbsence("away", "Tea"), "set");
  assert.equal((await tess.sdk.contacts()).friends[0].status, "away");
  expectStatus(await otto.sdk.setAbsence("present"), "set");
  assert.equal(otto.state.self.absence, undefined);
  expectStatus(await tess.sdk.gesture("wave", "Otto"), "done");
  expectStatus(await tess.sdk.removeFriend("otto"), "removed");

  expectStatus(await tess.sdk.ignorePlayer("Otto"), "added");
  expectStatus(await otto.sdk.whisper(name, "psst"), "ignoring_you");
  expectStatus(await otto.sdk.challengeToDuel(name), "ignored");
  await otto.sdk.say("unheard");
  expectStatus(await tess.sdk.unignorePlayer("Otto"), "removed");
  await otto.sdk.say("heard");
  assert.deepEqual([(await tess.sdk.contacts()).friends, lines(tess)], [[], ["say heard"]]);
});

agentTest("agents found a guild and run it", TOWN, async (tess) => {
  const otto = await tess.addAgent({ name: "Otto" }), { realm, sdk, state } = tess;
  const clerk = await sdk.waitForNearby({ role: "petitioner" });
  expectStatus(await sdk.buyCharter(clerk, "Owls"), "not_enough_money");
  transfer(realm.world, realm.playerOf(state.self), (plan) => plan.earn(101_000));
  expectStatus(await sdk.buyCharter(clerk, "Larks"), "bought");
  expectStatus(await sdk.renameCharter("Owls"), "renamed");
  expectStatus(await sdk.turnInCharter(), "need_more_signatures");
  expectStatus(await sdk.offerCharter("Otto"), "offered");
  expectStatus(await otto.sdk.guildRoster(), "not_in_guild");
  assert.match(summarise(otto.state), /asks you to sign for Owls/);
  expectStatus(await otto.sdk.answerCharter(true), "signed");
  assert.deepEqual((await sdk.readCharter()).signers, ["Otto"]);
  expectStatus(await sdk.turnInCharter(), "founded");
  assert.deepEqual([state.self.guild, state.unit(otto.state.self.guid).guildName], [{
    name: "Owls",
    rank: 0,
    rankName: "Guild Master",
  }, "Owls"]);

  expectStatus(await otto.sdk.setGuildText("motd", "Hoot"), "not_allowed");
  expectStatus(await sdk.setGuildRank(4, "Chick", ["hear_chat", "chat", "set_motd"]), "done");
  expectStatus(await otto.sdk.setGuildText("motd", "Hoot"), "done");
  expectStatus(await otto.sdk.guildSay("hello"), "said");
  expectStatus(await otto.sdk.guildSay("hello", { officers: true }), "not_allowed");
  expectStatus(await sdk.setGuildNote("Otto", "Keen"), "done");
  expectStatus(await sdk.removeGuildRank(), "ranks_locked");
  assert.match((await sdk.setGuildRank(9, "Egg", [])).hint, /no rank 9/);
  assert.match((await sdk.leaveGuild()).hint, /first hand over/);
  expectStatus(
    await sdk.setGuildEmblem(clerk, { style: 1, colour: 1, borderStyle: 1, borderColour: 1, background: 1 }),
    "done",
  );
  const { motd, ranks, members } = await sdk.guildRoster();
  assert.deepEqual([motd, ranks[4], members[1].note], ["Hoot", {
    name: "Chick",
    rights: ["hear_chat", "chat", "set_motd"],
  }, "Keen"]);
  assert.match(summarise(otto.state), /Guild: Owls \(Chick\)/);

  expectStatus(await otto.sdk.leaveGuild(), "left");
  expectStatus(await sdk.manageGuild("invite", "Otto"), "done");
  await otto.sdk.guildRoster();
  expectStatus(await otto.sdk.answerGuildInvite(true), "joined");
  expectStatus(await sdk.disbandGuild(), "done");
  assert.equal(state.self.guild, undefined);
});
