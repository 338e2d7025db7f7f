import assert from "node:assert/strict";
import { DUNGEON } from "../../../tests/support/characters.ts";
import { gives } from "../../../tests/support/gm.ts";
import { invite, newPlayers } from "../../../tests/support/groups.ts";
import { BOSS, GUARD, isInside, living, startPit } from "../../../tests/support/instances.ts";
import * as m from "../../protocol/messages/mod.ts";
import { setEncounterUnderWay } from "./api.ts";

/** A Thursday, and the Tuesday after it. */
const NOW = Date.UTC(2027, 0, 7, 4);
const RESET = Date.UTC(2027, 0, 12, 4);

const lockoutsOf = async (client) =>
  (await client.ask(m.CMSG_REQUEST_RAID_INFO, {}, m.SMSG_RAID_INSTANCE_INFO)).raids;

async function raidOf(leader, ...others) {
  await invite(leader, ...others);
  leader.send(m.CMSG_GROUP_RAID_CONVERT, {});
  await leader.settle();
}

/** Ann and Bob have killed the boss. */
async function afterTheKill() {
  const pit = await startPit({ isRaid: true });
  await pit.jumpTo(NOW);
  await raidOf(pit.ann, pit.bob);
  await pit.goIn(pit.ann, pit.bob);
  await pit.slay(pit.ann, GUARD);
  assert.deepEqual(await lockoutsOf(pit.bob), []);
  await pit.slay(pit.ann, BOSS);
  return pit;
}

Deno.test("a boss's death locks all inside until the reset, over a restart and in another raid", async () => {
  await using pit = await afterTheKill();
  assert.equal(pit.bob.takeAll(m.SMSG_INSTANCE_SAVE_CREATED).length, 1);
  await pit.goOut(pit.bob);
  assert.deepEqual(pit.bob.takeAll(m.SMSG_UPDATE_LAST_INSTANCE), [{ map: DUNGEON }]);
  pit.bob.send(m.CMSG_GROUP_DISBAND, {});
  pit.bob.send(m.CMSG_RESET_INSTANCES, {});
  await pit.bob.settle();
  const bob = await pit.restart(pit.bob), [{ map, resetSeconds }] = await lockoutsOf(bob);
  assert.deepEqual([map, Math.round(resetSeconds / 3600)], [DUNGEON, 5 * 24]);

  const fresh = await pit.realm.player();
  await raidOf(fresh, bob);
  await pit.goIn(fresh, bob);
  assert.deepEqual([!!living(fresh, BOSS), isInside(bob), !!living(bob, BOSS)], [true, true, false]);
});

Deno.test("one who follows a locked leader in is locked too, and one who stays outside is not", async () => {
  await using pit = await afterTheKill();
  const [follower, idler] = await newPlayers(pit.realm, 2);
  await invite(pit.ann, follower, idler);
  await pit.goIn(follower);
  assert.deepEqual([(await lockoutsOf(follower)).length, await lockoutsOf(idler)], [1, []]);
  pit.ann.send(m.CMSG_GROUP_SET_LEADER, { guid: idler.guid });
  await idler.settle();
  await pit.goIn(idler);
  assert.ok(living(idler, BOSS), "under a leader who is free, the raid gets a new copy");
});

Deno.test("a raid is warned four times of its reset, and then sent home and freed", async () => {
  await using pit = await afterTheKill();
  const { bob } = pit;
  for (const minutes of [90, 59, 40, 14, 4, 0.9]) await pit.jumpTo(RESET - minutes * 60_000);
  assert.deepEqual(bob.takeAll(m.SMSG_RAID_INSTANCE_MESSAGE).map(({ notice }) => notice), [4, 1, 2, 3, 3]);
  assert.ok(isInside(bob));
  await pit.jumpTo(RESET);
  await bob.settle();
  assert.deepEqual([isInside(bob), await lockoutsOf(bob)], [false, []]);
  await pit.goIn(bob);
  assert.ok(living(bob, BOSS));
});

Deno.test("a reset that fell while the realm was down is made up for", async () => {
  await using pit = await afterTheKill();
  await pit.realm.stopWorld();
  pit.realm.clock.setCalendar(RESET + 30 * 86_400_000);
  await pit.realm.startWorld();
  const bob = await pit.rejoin(pit.bob);
  assert.deepEqual([isInside(bob), await lockoutsOf(bob)], [false, []]);
});

Deno.test("an empty raid is unloaded after half an hour, and is as it was left when someone comes", async () => {
  await using pit = await afterTheKill();
  const { ann, bob, realm } = pit;
  await pit.goOut(ann, bob);
  for (const client of [ann, bob]) await client.logOut();
  await realm.clock.advance(29 * 60_000);
  assert.equal(realm.world.copies.size, 1);
  await realm.clock.advance(2 * 60_000);
  assert.equal(realm.world.copies.size, 0);
  const again = await pit.rejoin(bob);
  await pit.goIn(again);
  assert.deepEqual([!!living(again, BOSS), !!living(again, GUARD)], [false, true]);
});

Deno.test("a raid admits nobody during an encounter, save one who lost the connection in it", async () => {
  await using pit = await startPit({ isRaid: true });
  const { ann, bob, realm } = pit, late = await realm.player();
  await raidOf(ann, bob, late);
  await pit.goIn(ann, bob);
  setEncounterUnderWay(realm.playerOf(ann).map, "boss", true);
  await pit.goIn(late);
  await bob.relog();
  await bob.settle();
  assert.deepEqual([late.takeAll(m.SMSG_TRANSFER_ABORTED), isInside(bob)], [[{ reason: 5 }], true]);
  setEncounterUnderWay(realm.playerOf(ann).map, "boss", false);
  await pit.goIn(late);
  assert.ok(isInside(late));
});

Deno.test("an administrator lifts a lockout", async () => {
  await using pit = await afterTheKill();
  await gives(pit.ann, ".instance listbinds Bob", /resets 2027-01-12 04:00.*, locked$/);
  await gives(pit.ann, ".instance unbind Bob 1", /freed of 0 instances/);
  await gives(pit.ann, ".instance unbind Bob", /freed of 1 instance/);
  assert.deepEqual([await lockoutsOf(pit.bob), (await lockoutsOf(pit.ann)).length], [[], 1]);
});
