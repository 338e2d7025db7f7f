import assert from "node:assert/strict";
import { START } from "../../../data/starter/places.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import {
  CMSG_MOVE_FALL_RESET,
  CMSG_MOVE_TIME_SKIPPED,
  MOVE_RELAYS,
  MSG_MOVE_TELEPORT_ACK_SERVER,
  MSG_MOVE_TIME_SKIPPED,
} from "../../protocol/messages/movement.ts";
import { MoveFlag } from "../../protocol/movement_info.ts";

const north = (yards) => ({ ...START, x: START.x + yards });

Deno.test("movement goes to onlookers with the mover's guid and its spacing, and never back", async () => {
  await using realm = await startRealm();
  const [mover, watcher] = [await realm.player(), await realm.player()];
  await mover.runTo(north(7));
  const beats = watcher.takeAll(MOVE_RELAYS.HEARTBEAT);
  assert.deepEqual(beats.map(({ guid, info }) => [guid, info.pose.x]), [[mover.guid, START.x + 3.5], [
    mover.guid,
    START.x + 7,
  ]]);
  assert.equal(beats[1].info.time - beats[0].info.time, 500);
  assert.deepEqual(mover.takeAll(MOVE_RELAYS.HEARTBEAT), []);
});

Deno.test("honest running passes the speed check, even in late bursts", async () => {
  await using realm = await startRealm({ settings: { creaturesAttack: false } });
  const client = await realm.player();
  for (let beat = 1; beat <= 80; beat++) {
    if (beat % 8 === 1) await realm.clock.advance(4000);
    client.report("HEARTBEAT", north(3.5 * beat), MoveFlag.FORWARD);
  }
  await client.settle();
  assert.deepEqual(client.takeAll(MSG_MOVE_TELEPORT_ACK_SERVER), []);
  assert.equal(realm.playerOf(client).x, START.x + 280);
});

Deno.test("a leap is undone and not relayed, and running too fast gains nothing in the end", async () => {
  await using realm = await startRealm({ settings: { creaturesAttack: false } });
  const [cheat, watcher] = [await realm.player(), await realm.player()];
  cheat.report("HEARTBEAT", north(60));
  assert.equal((await cheat.expect(MSG_MOVE_TELEPORT_ACK_SERVER)).info.pose.x, START.x);
  assert.deepEqual(watcher.takeAll(MOVE_RELAYS.HEARTBEAT), []);

  for (let beat = 0; beat < 60; beat++) {
    await realm.clock.advance(500);
    cheat.report("HEARTBEAT", { ...START, x: cheat.me.position.x + 7 }, MoveFlag.FORWARD);
  }
  const covered = realm.playerOf(cheat).x - START.x;
  assert.ok(covered > 150 && covered < 7 * 35 * 1.05, `covered ${covered} yards in 30 s`);
});

Deno.test("flags that would freeze onlookers are not passed on", async () => {
  await using realm = await startRealm();
  const [mover, watcher] = [await realm.player(), await realm.player()];
  mover.report("HEARTBEAT", START, MoveFlag.FORWARD | MoveFlag.ROOTED | MoveFlag.ON_SPLINE);
  assert.equal((await watcher.expect(MOVE_RELAYS.HEARTBEAT)).info.flags, MoveFlag.FORWARD);
  assert.ok((await realm.player()).objects.has(mover.guid));
});

Deno.test("logging in again does not renew the speed check's allowance", async () => {
  await using realm = await startRealm({ settings: { logoutSeconds: 0 } });
  const client = await realm.player();
  client.report("STOP", north(30));
  await client.relog();
  client.report("STOP", north(60));
  assert.equal((await client.expect(MSG_MOVE_TELEPORT_ACK_SERVER)).info.pose.x, START.x + 30);
});

Deno.test("every kind of move, and skipped time, reaches onlookers under its own opcode", async () => {
  await using realm = await startRealm();
  const [mover, watcher] = [await realm.player(), await realm.player()];
  for (const [step, move] of Object.keys(MOVE_RELAYS).entries()) {
    mover.report(move, north(step / 4));
    const { guid, info } = await watcher.expect(MOVE_RELAYS[move]);
    assert.deepEqual([guid, info.pose.x], [mover.guid, START.x + step / 4], move);
  }
  mover.send(CMSG_MOVE_TIME_SKIPPED, { guid: mover.guid, skippedMs: 321 });
  assert.deepEqual(await watcher.expect(MSG_MOVE_TIME_SKIPPED), { guid: mover.guid, skippedMs: 321 });
});

Deno.test("a fall's reset moves the player, and is not passed on", async () => {
  await using realm = await startRealm();
  const [mover, watcher] = [await realm.player(), await realm.player()];
  const info = { flags: 0, time: realm.clock.now(), pose: { ...north(2), orientation: 0 }, fallTime: 0 };
  mover.send(CMSG_MOVE_FALL_RESET, { info });
  await mover.settle();
  assert.equal(realm.playerOf(mover).x, START.x + 2);
  assert.deepEqual(Object.values(MOVE_RELAYS).flatMap((relay) => watcher.takeAll(relay)), []);
});
