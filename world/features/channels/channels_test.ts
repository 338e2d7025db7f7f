import assert from "node:assert/strict";
import { act, heard, speak, startCompany } from "../../../tests/support/social.ts";
import { codeName } from "../../protocol/codes/names.ts";
import { RaceId } from "../../protocol/codes/units.ts";
import * as m from "../../protocol/messages/mod.ts";
import { zoneOf } from "../../rules/places.ts";

const notices = (client) =>
  client.takeAll(m.SMSG_CHANNEL_NOTIFY).map(({ notice }) => codeName(m.ChannelNotice, notice)).join(" ");
async function ask(client, message, more = {}) {
  notices(client);
  await act(client, message, { channel: "Den", password: "", ...more });
  return notices(client);
}
const join = (client, more) => ask(client, m.CMSG_JOIN_CHANNEL, more);
const say = (client) => ask(client, m.CMSG_MESSAGECHAT, { type: 14, language: 7, to: "Den", text: "hi" });
const rolesIn = async (client) =>
  (await client.ask(m.CMSG_CHANNEL_LIST, { channel: "den" }, m.SMSG_CHANNEL_LIST)).members.map(({ roles }) =>
    roles
  );

async function startDen() {
  const company = await startCompany(3);
  for (const client of company.clients) await join(client);
  return company;
}

Deno.test("a private channel has an owner and a password, is for one side, and ends with its last member", async () => {
  await using company = await startCompany(3);
  const [ann, bob, cat] = company.clients,
    orc = await company.realm.player({ name: "Grok", race: RaceId.ORC });
  assert.equal(await join(ann, { password: "key" }), "YOU_JOINED MODE_CHANGED");
  assert.equal(await join(bob), "WRONG_PASSWORD");
  assert.equal(await join(bob, { channel: "dEN", password: "key" }), "YOU_JOINED");
  assert.equal(notices(ann), "JOINED");
  assert.equal(await join(bob), "ALREADY_MEMBER");
  assert.equal(await join(orc), "YOU_JOINED MODE_CHANGED");
  assert.equal(await say(cat), "NOT_MEMBER");
  await say(bob);
  assert.deepEqual([ann, bob, cat, orc].map(heard), [["CHANNEL hi"], ["CHANNEL hi"], [], []]);

  assert.equal(await ask(bob, m.CMSG_CHANNEL_INVITE, { name: "Grok" }), "INVITE_WRONG_FACTION");
  assert.equal(await ask(bob, m.CMSG_CHANNEL_INVITE, { name: "Cat" }), "PLAYER_INVITED");
  assert.equal(notices(cat), "INVITED");
  assert.equal(await ask(ann, m.CMSG_CHANNEL_PASSWORD, { password: "new" }), "PASSWORD_CHANGED");
  assert.equal(await join(cat, { password: "key" }), "WRONG_PASSWORD");

  notices(bob);
  await ann.logOut();
  assert.equal(notices(bob), "LEFT MODE_CHANGED");
  assert.equal((await bob.ask(m.CMSG_CHANNEL_OWNER, { channel: "den" }, m.SMSG_CHANNEL_NOTIFY)).name, "Bob");
  assert.equal(await ask(bob, m.CMSG_LEAVE_CHANNEL), "YOU_LEFT");
  assert.equal(await join(cat), "YOU_JOINED MODE_CHANGED");
});

Deno.test("only moderators moderate, and not the owner", async () => {
  await using company = await startDen();
  const [ann, bob] = company.clients;
  const onPeople = ["MODERATOR", "UNMODERATOR", "MUTE", "UNMUTE", "KICK", "BAN"];
  for (const name of [...onPeople, "UNBAN", "PASSWORD", "ANNOUNCEMENTS", "MODERATE"]) {
    assert.equal(await ask(bob, m[`CMSG_CHANNEL_${name}`], { name: "Cat" }), "NOT_MODERATOR", name);
  }
  await ask(ann, m.CMSG_CHANNEL_MODERATOR, { name: "Bob" });
  for (const name of [...onPeople, "SET_OWNER"]) {
    assert.equal(await ask(bob, m[`CMSG_CHANNEL_${name}`], { name: "Ann" }), "NOT_OWNER", name);
  }
  assert.deepEqual(await rolesIn(ann), [3, 2, 0]);
  await ask(ann, m.CMSG_CHANNEL_SET_OWNER, { name: "Cat" });
  await ask(ann, m.CMSG_CHANNEL_UNMODERATOR, { name: "Bob" });
  assert.deepEqual(await rolesIn(ann), [2, 0, 3]);
});

Deno.test("mutes, moderation, kicks, bans and announcements do as they say", async () => {
  await using company = await startDen();
  const [ann, bob, cat] = company.clients, toBob = (message) => ask(ann, message, { name: "bob" });
  await toBob(m.CMSG_CHANNEL_MUTE);
  assert.equal(await say(bob), "MUTED");
  await toBob(m.CMSG_CHANNEL_UNMUTE);
  assert.equal(await ask(ann, m.CMSG_CHANNEL_MODERATE), "MODERATION_ON");
  assert.deepEqual([await say(bob), await say(ann), heard(cat)], ["NOT_MODERATOR", "", ["CHANNEL hi"]]);

  assert.equal(await toBob(m.CMSG_CHANNEL_KICK), "PLAYER_KICKED");
  assert.equal(await toBob(m.CMSG_CHANNEL_KICK), "PLAYER_NOT_FOUND");
  assert.equal(await join(bob), "YOU_JOINED");
  assert.equal(await toBob(m.CMSG_CHANNEL_BAN), "PLAYER_BANNED");
  assert.deepEqual([await join(bob), await toBob(m.CMSG_CHANNEL_INVITE)], ["BANNED", "INVITE_BANNED"]);
  assert.deepEqual([await toBob(m.CMSG_CHANNEL_UNBAN), await toBob(m.CMSG_CHANNEL_UNBAN)], [
    "PLAYER_UNBANNED",
    "PLAYER_NOT_BANNED",
  ]);
  assert.equal(await ask(ann, m.CMSG_CHANNEL_ANNOUNCEMENTS), "ANNOUNCEMENTS_OFF");
  assert.deepEqual([await join(bob), notices(ann)], ["YOU_JOINED", ""]);
});

Deno.test("a zone's channel has no owner, and one is moved out of it at the border", async () => {
  const elsewhere = { id: 9000, name: "Yonder", parent: 0, level: 0, explorationBit: 0 };
  await using company = await startCompany(2);
  const { realm, clients: [ann, bob] } = company,
    zone = realm.content.areas.get(zoneOf(realm.world, realm.playerOf(ann)));
  const channel = `General - ${zone.name}`;
  const { joined } = await ann.ask(m.CMSG_JOIN_CHANNEL, { channel, password: "mine" }, m.SMSG_CHANNEL_NOTIFY);
  assert.deepEqual([joined.flags, await join(bob, { channel }), notices(ann)], [0x18, "YOU_JOINED", ""]);
  assert.equal(await ask(ann, m.CMSG_CHANNEL_KICK, { channel, name: "Bob" }), "NOT_MODERATOR");

  const areas = new Map(realm.content.areas).set(elsewhere.id, elsewhere);
  const here = realm.playerOf(bob).map.geography.areaAt(bob.me.position);
  realm.content.areas = areas.set(here, { ...areas.get(here), parent: elsewhere.id });
  assert.equal(
    (await bob.ask(m.CMSG_ZONEUPDATE, { zone: 0 }, m.SMSG_CHANNEL_NOTIFY)).channel,
    "General - Yonder",
  );
  await speak(ann, "CHANNEL", "anyone?", { to: channel });
  assert.deepEqual([heard(ann), heard(bob)], [["CHANNEL anyone?"], []]);
});

Deno.test("names, passwords, the number of channels and the rate of joining have limits", async () => {
  await using company = await startCompany(1);
  const [ann] = company.clients;
  for (const channel of ["", " ", "a|b", "a\nb", "x".repeat(129)]) {
    assert.equal(await join(ann, { channel }), "INVALID_NAME");
  }
  assert.equal(await join(ann, { password: "x".repeat(129) }), "WRONG_PASSWORD");
  for (let i = 0; i < 10; i++) assert.match(await join(ann, { channel: `room${i}` }), /YOU_JOINED/);
  for (let i = 0; i < 14; i++) assert.equal(await join(ann), "");
  assert.match((await ann.expect(m.SMSG_NOTIFICATION)).text, /10 channels/);
  assert.equal(await join(ann), "THROTTLED");
});
