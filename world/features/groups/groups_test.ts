import assert from "node:assert/strict";
import { invite, newParty, newPlayers } from "../../../tests/support/groups.ts";
import { deleteCharacter } from "../../../tests/support/market.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { PlayerField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";

const lastList = async (client) => (await client.settle(), client.takeAll(m.SMSG_GROUP_LIST).at(-1));
const names = (list) => list.members.map(({ name }) => name);
const inviteResult = async (host, name) =>
  (await host.ask(m.CMSG_GROUP_INVITE, { name }, m.SMSG_PARTY_COMMAND_RESULT)).result;

async function hearers(speaker, type, clients) {
  speaker.send(m.CMSG_MESSAGECHAT, { type, language: 7, text: "Hello" });
  await speaker.settle();
  return clients.map((client) =>
    client.takeAll(m.SMSG_MESSAGECHAT).filter((line) => line.type === type).length
  );
}

Deno.test("an accepted invitation founds a party, which those invited meanwhile can join", async () => {
  await using realm = await startRealm();
  const [ann, bob, cat, dan] = await newPlayers(realm, 4);
  for (const guest of [bob, cat, dan]) assert.equal(await inviteResult(ann, guest.name.toUpperCase()), 0);
  assert.deepEqual(await bob.expect(m.SMSG_GROUP_INVITE), { name: ann.name });
  bob.send(m.CMSG_GROUP_ACCEPT, {});
  cat.send(m.CMSG_GROUP_ACCEPT, {});
  dan.send(m.CMSG_GROUP_DECLINE, {});
  assert.deepEqual(await ann.expect(m.SMSG_GROUP_DECLINE), { name: dan.name });
  assert.deepEqual(await lastList(bob), {
    isRaid: false,
    ownFlags: 0,
    members: [ann, cat].map(({ name, guid }) => ({ name, guid, status: 1, flags: 0 })),
    leader: ann.guid,
    loot: { method: 3, master: 0n, threshold: 2, difficulty: 0 },
  });
  assert.deepEqual([ann, bob].map((client) => client.field(PlayerField.FLAGS) & 1), [1, 0]);
  assert.deepEqual(await hearers(bob, m.ChatType.PARTY, [ann, bob, cat, dan]), [1, 1, 1, 0]);
  assert.deepEqual(await hearers(dan, m.ChatType.PARTY, [ann, dan]), [0, 0]);
  dan.send(m.CMSG_GROUP_ACCEPT, {});
  assert.equal(await lastList(dan), undefined);
});

Deno.test("an invitation is refused with its cause", async () => {
  await using realm = await startRealm();
  const [leader, member] = await newParty(realm, 4), [fifth, sixth, seventh] = await newPlayers(realm, 3);
  assert.deepEqual(await leader.ask(m.CMSG_GROUP_INVITE, { name: "|cNo" }, m.SMSG_PARTY_COMMAND_RESULT), {
    operation: 0,
    member: "cNo",
    result: 1,
  });
  assert.equal(await inviteResult(leader, leader.name), 1);
  assert.equal(await inviteResult(fifth, member.name), 4);
  assert.equal(await inviteResult(member, fifth.name), 6);
  assert.equal(await inviteResult(leader, sixth.name), 0);
  assert.equal(await inviteResult(fifth, sixth.name), 4);
  await invite(leader, fifth);
  assert.equal(await inviteResult(leader, seventh.name), 3);
  assert.equal((await sixth.ask(m.CMSG_GROUP_ACCEPT, {}, m.SMSG_PARTY_COMMAND_RESULT)).result, 3);
});

Deno.test("an invitation ends with its host's stay, or when it is taken back", async () => {
  await using realm = await startRealm();
  const [host, guest] = await newPlayers(realm, 2), [leader] = await newParty(realm, 2);
  await inviteResult(host, guest.name);
  await host.logOut();
  guest.send(m.CMSG_GROUP_ACCEPT, {});
  assert.equal(await inviteResult(leader, guest.name), 0);
  leader.send(m.CMSG_GROUP_UNINVITE, { name: guest.name });
  await leader.settle();
  guest.send(m.CMSG_GROUP_ACCEPT, {});
  assert.equal(await lastList(guest), undefined);
});

Deno.test("members leave and are put out, and a party of one is none", async () => {
  await using realm = await startRealm();
  const [ann, bob, cat, dan, eve] = await newParty(realm, 5);
  const refusal = await bob.ask(m.CMSG_GROUP_UNINVITE, { name: cat.name }, m.SMSG_PARTY_COMMAND_RESULT);
  assert.deepEqual([refusal.operation, refusal.result], [2, 6]);
  ann.send(m.CMSG_GROUP_UNINVITE_GUID, { guid: eve.guid });
  await eve.expect(m.SMSG_GROUP_UNINVITE);
  assert.equal((await lastList(eve)).leader, 0n);
  assert.equal(
    (await ann.ask(m.CMSG_GROUP_UNINVITE, { name: eve.name }, m.SMSG_PARTY_COMMAND_RESULT)).result,
    2,
  );

  cat.send(m.CMSG_GROUP_SET_LEADER, { guid: cat.guid });
  ann.send(m.CMSG_GROUP_SET_LEADER, { guid: eve.guid });
  ann.send(m.CMSG_GROUP_SET_LEADER, { guid: dan.guid });
  assert.deepEqual(await bob.expect(m.SMSG_GROUP_SET_LEADER), { name: dan.name });
  dan.send(m.CMSG_GROUP_DISBAND, {});
  assert.deepEqual(await bob.expect(m.SMSG_GROUP_SET_LEADER), { name: ann.name });
  await cat.logOut();
  assert.deepEqual(names(await lastList(bob)), [ann.name]);
  bob.send(m.CMSG_GROUP_DISBAND, {});
  assert.deepEqual([(await lastList(ann)).leader, ann.field(PlayerField.FLAGS) & 1], [0n, 0]);
});

Deno.test("a raid has subgroups of five, assistants, and chat of its own", async () => {
  await using realm = await startRealm();
  const party = await newParty(realm, 5), [ann, bob, cat] = party, [sixth] = await newPlayers(realm, 1);
  assert.deepEqual(await hearers(ann, m.ChatType.RAID, [bob]), [0]);
  ann.send(m.CMSG_GROUP_RAID_CONVERT, {});
  ann.send(m.CMSG_GROUP_ASSISTANT_LEADER, { guid: bob.guid, isAssistant: true });
  await ann.settle();
  await invite(bob, sixth);
  assert.deepEqual((await lastList(ann)).members.map(({ flags }) => flags), [0x80, 0, 0, 0, 1]);

  bob.send(m.CMSG_GROUP_CHANGE_SUB_GROUP, { name: sixth.name, subgroup: 0 });
  bob.send(m.CMSG_GROUP_CHANGE_SUB_GROUP, { name: sixth.name, subgroup: 8 });
  cat.send(m.CMSG_GROUP_CHANGE_SUB_GROUP, { name: cat.name, subgroup: 3 });
  assert.equal(await lastList(ann), undefined);
  bob.send(m.CMSG_GROUP_CHANGE_SUB_GROUP, { name: sixth.name, subgroup: 7 });
  bob.send(m.CMSG_GROUP_SWAP_SUB_GROUP, { name: sixth.name, otherName: cat.name });
  assert.deepEqual((await lastList(ann)).members.map(({ flags }) => flags), [0x80, 7, 0, 0, 0]);

  const said = (speaker, type) => hearers(speaker, m.ChatType[type], [ann, cat]);
  assert.deepEqual([await said(bob, "PARTY"), await said(cat, "RAID")], [[1, 0], [1, 1]]);
  assert.deepEqual([await said(ann, "RAID_LEADER"), await said(bob, "RAID_LEADER")], [[1, 1], [0, 0]]);
  assert.deepEqual([await said(bob, "RAID_WARNING"), await said(cat, "RAID_WARNING")], [[1, 1], [0, 0]]);

  await cat.logOut();
  assert.deepEqual((await lastList(ann)).members.map(({ status }) => status), [1, 0, 1, 1, 1]);
});

Deno.test("a group is whole after a restart, and a leader who stays away is replaced", async () => {
  await using realm = await startRealm();
  const [ann, bob, cat] = await newParty(realm, 3);
  ann.send(m.CMSG_LOOT_METHOD, { method: 2, master: cat.guid, threshold: 3 });
  ann.send(m.CMSG_LOOT_METHOD, { method: 5, master: cat.guid, threshold: 3 });
  bob.send(m.CMSG_LOOT_METHOD, { method: 0, master: 0n, threshold: 2 });
  await ann.settle();
  await realm.stopWorld();
  await realm.startWorld();
  const back = await realm.lobby(bob.account);
  await back.enter(bob.guid);
  const list = await lastList(back);
  assert.deepEqual(list.members, [ann, cat].map(({ name, guid }) => ({ name, guid, status: 0, flags: 0 })));
  assert.deepEqual([list.leader, list.loot], [ann.guid, {
    method: 2,
    master: cat.guid,
    threshold: 3,
    difficulty: 0,
  }]);

  await realm.clock.advance(290_000);
  assert.deepEqual(back.takeAll(m.SMSG_GROUP_SET_LEADER), []);
  assert.deepEqual(await back.expect(m.SMSG_GROUP_SET_LEADER), { name: bob.name });
  const lobby = await realm.lobby(cat.account);
  await lobby.ask(m.CMSG_CHAR_DELETE, { guid: cat.guid }, m.SMSG_CHAR_DELETE);
  assert.deepEqual(names(await lastList(back)), [ann.name]);
});

Deno.test("a raid whose leader is deleted gets another at once", async () => {
  await using realm = await startRealm({ settings: { logoutSeconds: 0 } });
  const [ann, bob, cat] = await newParty(realm, 3);
  ann.send(m.CMSG_GROUP_RAID_CONVERT, {});
  ann.send(m.CMSG_GROUP_ASSISTANT_LEADER, { guid: cat.guid, isAssistant: true });
  await deleteCharacter(ann);
  const list = await lastList(bob);
  assert.deepEqual([list.leader, names(list)], [cat.guid, [cat.name]]);
});

Deno.test("ready checks, icons, pings and dice reach the group alone", async () => {
  await using realm = await startRealm();
  const [ann, bob] = await newParty(realm, 2), [stranger] = await newPlayers(realm, 1);
  bob.send(m.MSG_RAID_READY_CHECK_CLIENT, {});
  bob.send(m.MSG_RAID_TARGET_UPDATE_CLIENT, { icon: 1, target: ann.guid });
  await bob.settle();
  ann.send(m.MSG_RAID_READY_CHECK_CLIENT, {});
  await bob.expect(m.MSG_RAID_READY_CHECK_SERVER);
  bob.send(m.MSG_RAID_READY_CHECK_CLIENT, { isReady: true });
  await bob.settle();
  assert.deepEqual(ann.takeAll(m.MSG_RAID_READY_CHECK_SERVER).map(({ answer }) => answer), [
    undefined,
    { guid: bob.guid, isReady: true },
  ]);

  for (const icon of [0, 7, 8]) ann.send(m.MSG_RAID_TARGET_UPDATE_CLIENT, { icon, target: bob.guid });
  await ann.settle();
  assert.deepEqual(
    bob.takeAll(m.MSG_RAID_TARGET_UPDATE_SERVER).map(({ icons: [{ icon, target }] }) => [icon, target]),
    [[0, bob.guid], [0, 0n], [7, bob.guid]],
  );
  assert.deepEqual(
    await bob.ask(m.MSG_RAID_TARGET_UPDATE_CLIENT, { icon: 0xff }, m.MSG_RAID_TARGET_UPDATE_SERVER),
    {
      isWholeList: true,
      icons: [{ icon: 7, target: bob.guid }],
    },
  );

  bob.send(m.MSG_MINIMAP_PING_CLIENT, { x: 1.5, y: -2 });
  for (const [min, max] of [[9, 8], [1, 10_001], [7, 7]]) bob.send(m.MSG_RANDOM_ROLL_CLIENT, { min, max });
  assert.deepEqual(await ann.expect(m.MSG_MINIMAP_PING_SERVER), { guid: bob.guid, x: 1.5, y: -2 });
  assert.deepEqual(ann.takeAll(m.MSG_RANDOM_ROLL_SERVER), [{ min: 7, max: 7, roll: 7, guid: bob.guid }]);
  assert.deepEqual(
    [...bob.takeAll(m.MSG_MINIMAP_PING_SERVER), ...stranger.takeAll(m.MSG_RANDOM_ROLL_SERVER)],
    [],
  );
});
