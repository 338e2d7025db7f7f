import assert from "node:assert/strict";
import { deleteCharacter } from "../../../tests/support/market.ts";
import { act, heard, speak, startCompany } from "../../../tests/support/social.ts";
import { RaceId } from "../../protocol/codes/units.ts";
import * as m from "../../protocol/messages/mod.ts";

const add = async (client, message, name) =>
  (await client.ask(message, { name }, m.SMSG_FRIEND_STATUS)).result;
const friendsOf = async (client) =>
  (await client.ask(m.CMSG_FRIEND_LIST, {}, m.SMSG_FRIEND_LIST)).friends.map((
    { guid, status },
  ) => [guid, status]);

Deno.test("friends are of one's own side, are seen to come and go, and are kept", async () => {
  await using company = await startCompany(3);
  const [ann, bob, cat] = company.clients;
  await company.realm.player({ name: "Grok", race: RaceId.ORC });
  await cat.logOut();
  const results = [];
  for (const name of ["bOB", "Cat", "Bob", "Ann", "Grok", "Nobody"]) {
    results.push(await add(ann, m.CMSG_ADD_FRIEND, name));
  }
  assert.deepEqual(results, [6, 7, 8, 9, 10, 4]);
  await speak(bob, "AFK", "");
  assert.deepEqual(await friendsOf(ann), [[bob.guid, 2], [cat.guid, 0]]);

  await bob.relog();
  const notices = ann.takeAll(m.SMSG_FRIEND_STATUS);
  assert.deepEqual(notices.map(({ result, guid, online }) => [result, guid, online?.whereabouts.level]), [[
    3,
    bob.guid,
    undefined,
  ], [2, bob.guid, 1]]);

  await company.restart();
  const [anew] = company.clients;
  await deleteCharacter(company.clients[2]);
  await anew.relog();
  assert.deepEqual(await friendsOf(anew), [[bob.guid, 1]]);
  await act(anew, m.CMSG_DEL_FRIEND, { guid: bob.guid });
  assert.deepEqual(await friendsOf(anew), []);
});

Deno.test("a deleted character leaves the lists of those who are playing", async () => {
  await using company = await startCompany(3);
  const [ann, bob, cat] = company.clients;
  await add(ann, m.CMSG_ADD_FRIEND, "Cat");
  await add(bob, m.CMSG_ADD_IGNORE, "Cat");
  await deleteCharacter(cat);
  assert.deepEqual(await friendsOf(ann), []);
  assert.deepEqual([ann, bob].map((each) => each.takeAll(m.SMSG_FRIEND_STATUS).at(-1)?.result), [5, 16]);
});

Deno.test("the lists hold 50 and 25", async () => {
  await using company = await startCompany(1);
  const { realm, clients: [ann] } = company, results = [];
  for (let id = 100; id <= 150; id++) {
    realm.world.roster.add({ ...realm.playerOf(ann).session.character, id, name: `N${id}` });
    results.push([await add(ann, m.CMSG_ADD_FRIEND, `N${id}`), await add(ann, m.CMSG_ADD_IGNORE, `N${id}`)]);
  }
  assert.deepEqual([results[24], results[25], results[49], results[50]], [[7, 15], [7, 11], [7, 11], [
    1,
    11,
  ]]);
});

Deno.test("ignoring holds for whispers, channels and invitations, until it is lifted", async () => {
  await using company = await startCompany(2, { charterSignatures: 0 });
  const [ann, bob] = company.clients, results = [];
  for (const name of ["Bob", "Bob", "Ann", "Nobody"]) results.push(await add(ann, m.CMSG_ADD_IGNORE, name));
  assert.deepEqual(results, [15, 14, 12, 13]);
  await ann.relog();
  assert.deepEqual((await ann.expect(m.SMSG_IGNORE_LIST)).ignored, [bob.guid]);

  await act(bob, m.CMSG_JOIN_CHANNEL, { channel: "den", password: "" });
  await act(bob, m.CMSG_CHANNEL_INVITE, { channel: "den", name: "Ann" });
  await act(bob, m.CMSG_GROUP_INVITE, { name: "Ann" });
  await act(bob, m.CMSG_INITIATE_TRADE, { guid: ann.guid });
  await act(bob, m.CMSG_GUILD_CREATE, { name: "Pests" });
  await act(bob, m.CMSG_GUILD_INVITE, { name: "Ann" });
  assert.deepEqual(
    [m.SMSG_CHANNEL_NOTIFY, m.SMSG_GROUP_INVITE, m.SMSG_GUILD_INVITE, m.SMSG_TRADE_STATUS].flatMap((each) =>
      ann.takeAll(each)
    ),
    [],
  );
  await act(ann, m.CMSG_JOIN_CHANNEL, { channel: "den", password: "" });
  await speak(bob, "CHANNEL", "oi", { to: "den" });
  await speak(bob, "WHISPER", "oi", { to: "Ann" });
  await act(ann, m.CMSG_CHAT_IGNORED, { guid: bob.guid });
  assert.deepEqual([heard(ann), heard(bob)], [[], ["CHANNEL oi", "IGNORED Ann", "IGNORED Ann"]]);

  await act(ann, m.CMSG_DEL_IGNORE, { guid: bob.guid });
  await speak(bob, "WHISPER", "oi", { to: "Ann" });
  assert.deepEqual(heard(ann), ["WHISPER oi"]);
});
