import assert from "node:assert/strict";
import { grantMoney, purseOf } from "../../../tests/support/belongings.ts";
import { deleteCharacter } from "../../../tests/support/market.ts";
import { act, heard, REGISTRAR, speak, startCompany } from "../../../tests/support/social.ts";
import { PlayerField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";
import { MEMBERS } from "./state.ts";

const [OK, INVALID, NOT_ALLOWED, NOT_IN_GUILD, TOO_HIGH, TOO_LOW, LOCKED, IN_USE] = [
  0,
  6,
  8,
  9,
  13,
  14,
  17,
  18,
];

async function ask(client, request, body = {}) {
  client.takeAll(m.SMSG_GUILD_COMMAND_RESULT);
  await act(client, m[`CMSG_GUILD_${request}`], body);
  return client.takeAll(m.SMSG_GUILD_COMMAND_RESULT)[0]?.result ?? OK;
}
const rosterOf = (client) => client.ask(m.CMSG_GUILD_ROSTER, {}, m.SMSG_GUILD_ROSTER);
const ranksOf = async (client) =>
  (await rosterOf(client)).members.map(({ name, rank }) => name + rank).sort().join(" ");
const events = (client) =>
  client.takeAll(m.SMSG_GUILD_EVENT).map(({ event, words }) => [event, ...words].join(" "));

/** Ann is the master, Bob an officer, Cat an initiate, and Dan is in no guild. */
async function startGuild() {
  const company = await startCompany(4, { charterSignatures: 0 }), [ann, bob, cat] = company.clients;
  await ask(ann, "CREATE", { name: "Owls" });
  for (const guest of [bob, cat]) {
    await ask(ann, "INVITE", guest);
    await ask(guest, "ACCEPT");
  }
  for (let i = 0; i < 3; i++) await ask(ann, "PROMOTE", bob);
  company.clients.forEach(events);
  return company;
}

Deno.test("an invitation is declined, lapses or is taken up, and members leave or are removed", async () => {
  await using company = await startGuild();
  const [ann, bob, cat, dan] = company.clients;
  assert.deepEqual([await ask(bob, "INVITE", cat), await ask(bob, "INVITE", { name: "Nobody" })], [3, 11]);
  assert.deepEqual([await ask(bob, "INVITE", dan), await ask(ann, "INVITE", dan)], [OK, 5]);
  assert.deepEqual(await dan.expect(m.SMSG_GUILD_INVITE), { host: "Bob", guild: "Owls" });
  await ask(dan, "DECLINE");
  assert.equal((await bob.expect(m.SMSG_GUILD_DECLINE)).name, "Dan");
  await ask(bob, "INVITE", dan);
  await company.realm.clock.advance(60_000);
  await ask(dan, "ACCEPT");
  assert.equal(dan.field(PlayerField.GUILD_ID), 0);
  await ask(bob, "INVITE", dan);
  await ask(dan, "ACCEPT");
  assert.deepEqual([...ann.objects.get(dan.guid).words.slice(191, 193)], [1, 4]);

  assert.deepEqual([await ask(ann, "LEAVE"), await ask(bob, "REMOVE", ann)], [NOT_ALLOWED, NOT_ALLOWED]);
  await ask(dan, "LEAVE");
  await ask(bob, "REMOVE", cat);
  await bob.relog();
  await ask(ann, "DISBAND");
  assert.deepEqual(events(ann), ["3 Dan", "4 Dan", "5 Cat Bob", "13 Bob", "12 Bob", "8"]);
  assert.deepEqual(company.clients.map((each) => each.field(PlayerField.GUILD_ID)), [0, 0, 0, 0]);
  assert.equal(await ask(dan, "CREATE", { name: "Owls" }), OK);
});

Deno.test("every request is refused without its right, and changes nothing", async () => {
  await using company = await startGuild();
  const [ann, bob, cat, dan] = company.clients, before = await rosterOf(ann);
  const body = { name: "Cat", note: "x", text: "x", rank: 4, rights: 0xffff };
  const mastersOnly = ["LEADER", "DISBAND", "RANK", "ADD_RANK", "DEL_RANK"];
  for (
    const request of [
      ...mastersOnly,
      "INVITE",
      "REMOVE",
      "PROMOTE",
      "DEMOTE",
      "MOTD",
      "INFO_TEXT",
      "SET_PUBLIC_NOTE",
      "SET_OFFICER_NOTE",
    ]
  ) {
    assert.deepEqual([await ask(cat, request, body), await ask(dan, request, body)], [
      NOT_ALLOWED,
      NOT_IN_GUILD,
    ], request);
  }
  for (const request of mastersOnly) assert.equal(await ask(bob, request, body), NOT_ALLOWED, request);
  await ask(dan, "CREATE", { name: "Larks" });
  assert.equal(await ask(dan, "REMOVE", cat), 10);
  assert.deepEqual(await rosterOf(ann), before);
});

Deno.test("ranks move only below one's own, and a guild has five to ten", async () => {
  await using company = await startGuild();
  const [ann, bob, cat] = company.clients, results = [];
  for (const request of ["DEMOTE", "PROMOTE", "PROMOTE", "PROMOTE", "DEMOTE"]) {
    results.push(await ask(bob, request, cat));
  }
  assert.deepEqual(results, [TOO_LOW, OK, OK, TOO_HIGH, OK]);
  assert.deepEqual(events(cat), ["0 Bob Cat Member", "0 Bob Cat Veteran", "1 Bob Cat Member"]);
  assert.deepEqual([
    await ask(bob, "DEMOTE", ann),
    await ask(ann, "PROMOTE", bob),
    await ask(ann, "LEADER", ann),
  ], [TOO_HIGH, TOO_HIGH, INVALID]);

  assert.deepEqual([await ask(ann, "DEL_RANK"), await ask(ann, "ADD_RANK", { name: "x".repeat(16) })], [
    LOCKED,
    INVALID,
  ]);
  for (let i = 5; i <= 10; i++) {
    assert.equal(await ask(ann, "ADD_RANK", { name: `R${i}` }), i < 10 ? OK : LOCKED);
  }
  for (let i = 0; i < 5; i++) await ask(ann, "DEMOTE", cat);
  assert.deepEqual([await ask(ann, "DEL_RANK"), await ask(ann, "DEL_RANK")], [OK, IN_USE]);
  await ask(ann, "RANK", { rank: 0, rights: 0, name: "Queen" });
  assert.equal((await rosterOf(ann)).rights[0], 0xff1ff);
  await ask(ann, "LEADER", cat);
  assert.equal(await ranksOf(ann), "Ann1 Bob1 Cat0");
});

Deno.test("guild chat and officer chat go by rights", async () => {
  await using company = await startGuild();
  const [ann, bob, cat, dan] = company.clients;
  for (const speaker of [bob, cat, dan]) {
    for (const type of ["GUILD", "OFFICER"]) await speak(speaker, type, speaker.name);
  }
  assert.deepEqual([ann, cat, dan].map(heard), [["GUILD Bob", "OFFICER Bob", "GUILD Cat"], [
    "GUILD Bob",
    "GUILD Cat",
  ], []]);
  await ask(ann, "RANK", { rank: 4, rights: 0x41, name: "Listener" });
  await speak(cat, "GUILD", "me");
  await speak(ann, "GUILD", "hush");
  assert.deepEqual(heard(cat), ["GUILD hush"]);
});

Deno.test("texts have limits, officers' notes are theirs alone, and all is whole after a restart", async () => {
  await using company = await startGuild();
  const { realm, clients } = company,
    emblem = { style: 1, colour: 2, borderStyle: 3, borderColour: 4, background: 5 };
  for (
    const [request, text, limit] of [["MOTD", "Hoot", 128], ["INFO_TEXT", "Two\nlines", 500], [
      "SET_PUBLIC_NOTE",
      "Tank",
      31,
    ], ["SET_OFFICER_NOTE", "Late", 31]]
  ) {
    for (const each of [text, "x".repeat(limit + 1), "|Hitem:1|h"]) {
      await ask(clients[1], request, { name: "Cat", text: each, note: each });
    }
  }
  assert.equal(clients[1].takeAll(m.SMSG_NOTIFICATION).length, 8);

  const design = async (client, more) =>
    (await client.ask(
      m.MSG_SAVE_GUILD_EMBLEM_CLIENT,
      { designer: REGISTRAR, emblem, ...more },
      m.MSG_SAVE_GUILD_EMBLEM_SERVER,
    )).result;
  await clients[0].ask(
    m.MSG_TABARDVENDOR_ACTIVATE_CLIENT,
    { designer: REGISTRAR },
    m.MSG_TABARDVENDOR_ACTIVATE_SERVER,
  );
  assert.deepEqual([await design(clients[3]), await design(clients[1]), await design(clients[0])], [2, 3, 4]);
  await grantMoney(realm, clients[0], 100_001);
  assert.deepEqual([await design(clients[0], { designer: 1n }), await design(clients[0])], [5, 0]);

  await company.restart();
  const [ann, bob, cat, dan] = clients;
  assert.deepEqual([events(cat)[0], purseOf(ann), await ranksOf(ann)], ["2 Hoot", 1, "Ann0 Bob1 Cat4"]);
  for (const [reader, officerNote] of [[bob, "Late"], [cat, ""]]) {
    const { information, members } = await rosterOf(reader), row = members.find(({ name }) => name === "Cat");
    assert.deepEqual([information, row.note, row.officerNote], ["Two\nlines", "Tank", officerNote]);
  }
  assert.deepEqual(
    (await dan.ask(m.CMSG_GUILD_QUERY, { id: 1 }, m.SMSG_GUILD_QUERY_RESPONSE)).emblem,
    emblem,
  );
  const { name, characters, accounts } = await cat.ask(m.CMSG_GUILD_INFO, {}, m.SMSG_GUILD_INFO);
  assert.deepEqual([name, characters, accounts], ["Owls", 3, 3]);
});

Deno.test("the character list shows the guild, its master cannot be deleted, and a member can", async () => {
  await using company = await startGuild();
  const [ann, bob, cat] = company.clients;
  await ann.logOut();
  assert.equal((await ann.ask(m.CMSG_CHAR_ENUM, {}, m.SMSG_CHAR_ENUM)).characters[0].guild, 1);
  assert.equal((await ann.ask(m.CMSG_CHAR_DELETE, ann, m.SMSG_CHAR_DELETE)).result, 58);
  await deleteCharacter(cat);
  assert.equal(await ranksOf(bob), "Ann0 Bob1");
});

Deno.test("a master who is gone when the world starts has an heir", async () => {
  await using company = await startGuild();
  const { realm, clients } = company, { id, accountId } = realm.playerOf(clients.shift()).session.character;
  await company.restart(() => realm.store.delete(accountId, id));
  assert.equal(await ranksOf(clients[0]), "Bob0 Cat4");
});

Deno.test("a roster too long for a packet leaves out those longest away", async () => {
  await using company = await startGuild();
  const { realm, clients: [ann] } = company, { world } = realm, note = "é".repeat(31);
  for (let id = 100; id < 1100; id++) {
    world.roster.add({ ...realm.playerOf(ann).session.character, id, name: `N${id}` });
    const seenAt = world.unixMs - (1100 - id) * 86_400_000;
    world.records.of(MEMBERS).set(id, {
      id,
      guild: 1,
      rank: 4,
      level: 1,
      zone: 1,
      seenAt,
      note,
      officerNote: note,
    });
  }
  const { listed, members } = await rosterOf(ann);
  assert.ok(listed === members.length && listed > 200 && listed < 220, String(listed));
  assert.deepEqual(members.slice(0, 4).map(({ name, daysAway = 0 }) => [name, Math.round(daysAway)]), [
    ["Ann", 0],
    ["Bob", 0],
    ["Cat", 0],
    ["N1099", 1],
  ]);
});

Deno.test("a guild master offers both services in its menu", async () => {
  await using company = await startCompany(1);
  const [ann] = company.clients;
  for (const [i, window] of [m.SMSG_PETITION_SHOWLIST, m.MSG_TABARDVENDOR_ACTIVATE_SERVER].entries()) {
    const { options } = await ann.ask(m.CMSG_GOSSIP_HELLO, { npc: REGISTRAR }, m.SMSG_GOSSIP_MESSAGE);
    const opened = await ann.ask(
      m.CMSG_GOSSIP_SELECT_OPTION,
      { npc: REGISTRAR, option: options[i].id },
      window,
    );
    assert.equal(opened.npc ?? opened.designer, REGISTRAR);
  }
});

Deno.test("a member makes 50 requests in five seconds", async () => {
  await using company = await startGuild();
  const [, , cat] = company.clients;
  for (let i = 0; i < 60; i++) cat.send(m.CMSG_GUILD_ROSTER, {});
  await cat.settle();
  assert.deepEqual([cat.takeAll(m.SMSG_GUILD_ROSTER).length, cat.takeAll(m.SMSG_NOTIFICATION).length], [
    50,
    10,
  ]);
});
