import assert from "node:assert/strict";
import { newParty, newPlayers } from "../../../tests/support/groups.ts";
import { objectGuid, objectsAtStart } from "../../../tests/support/objects.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { ClassId } from "../../protocol/codes/units.ts";
import * as m from "../../protocol/messages/mod.ts";

const content = () =>
  objectsAtStart(...[718, 719].map((area) => ({ type: 23, data: { 0: 1, 1: 60, 2: area } })));
const join = (client, stone = 1, answer = m.SMSG_MEETINGSTONE_SETQUEUE) =>
  client.ask(m.CMSG_MEETINGSTONE_JOIN, { guid: objectGuid(stone) }, answer);
const info = (client) => client.ask(m.CMSG_MEETINGSTONE_INFO, {}, m.SMSG_MEETINGSTONE_SETQUEUE);

Deno.test("five who wait for one dungeon become a party, whose last place is kept for a healer", async () => {
  await using realm = await startRealm({ content });
  const warriors = await newPlayers(realm, 5), [leader] = warriors;
  const [elsewhere, priest] = await newPlayers(realm, 2, { class: ClassId.PRIEST });
  await join(elsewhere, 2);
  for (const client of warriors) assert.deepEqual(await join(client), { area: 718, status: 1 });
  await realm.clock.advance(3000);
  assert.equal(leader.takeAll(m.SMSG_GROUP_LIST).at(-1).members.length, 3);
  await join(priest);
  await leader.expect(m.SMSG_MEETINGSTONE_COMPLETE);
  const added = leader.takeAll(m.SMSG_MEETINGSTONE_MEMBER_ADDED).map(({ guid }) => guid);
  assert.deepEqual(added, [...warriors.slice(1, 4), priest].map(({ guid }) => guid));
  assert.deepEqual([(await info(leader)).status, (await info(warriors[4])).status], [5, 1]);
  assert.equal((await elsewhere.ask(m.CMSG_MEETINGSTONE_LEAVE, {}, m.SMSG_MEETINGSTONE_SETQUEUE)).status, 0);
});

Deno.test("only its leader queues a party, which loses its place by putting someone out", async () => {
  await using realm = await startRealm({ content });
  const [ann, bob, cat, dan] = await newParty(realm, 4);
  assert.deepEqual(await join(bob, 1, m.SMSG_MEETINGSTONE_JOINFAILED), { reason: 1 });
  await join(ann);
  dan.send(m.CMSG_GROUP_DISBAND, {});
  await bob.expect(m.SMSG_MEETINGSTONE_IN_PROGRESS, undefined, 302_000);
  ann.send(m.CMSG_GROUP_UNINVITE, { name: cat.name });
  await ann.settle();
  const statuses = (client) => client.takeAll(m.SMSG_MEETINGSTONE_SETQUEUE).map(({ status }) => status);
  assert.deepEqual([bob, cat, dan].map(statuses), [[1, 2, 3], [1, 2, 4], [1, 5]]);
  ann.send(m.CMSG_GROUP_RAID_CONVERT, {});
  assert.deepEqual(await join(ann, 1, m.SMSG_MEETINGSTONE_JOINFAILED), { reason: 3 });
});
