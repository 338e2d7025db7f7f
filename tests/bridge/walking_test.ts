/** Walking, as the server hears it, and every way that a walk ends. */
import assert from "node:assert/strict";
import type { MapGeography } from "../../data/client/geography.ts";
import { between, distance, flatDistance } from "../../lib/geometry.ts";
import { ObjectType, UnitField } from "../../world/protocol/fields.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import type { MovementInfo } from "../../world/protocol/movement_info.ts";
import {
  createBlock,
  dataOf,
  enterScripted,
  ORIGIN,
  PLAIN,
  type ScriptedPeer,
  ScriptedRealm,
  valuesBlock,
} from "../support/scripted_realm.ts";

const ORDER = { guid: 1n, counter: 5 };
const FAR_SIDE = { x: 70, y: 0, z: 0 };

async function walker(land: Partial<MapGeography> = {}) {
  const realm = await ScriptedRealm.start();
  realm.land = { ...PLAIN, ...land };
  const { client, events } = await enterScripted(realm), { clock, peer } = realm;
  const results = () => dataOf(events, "WB_MOVE_RESULT");
  const reports = () =>
    peer.heard.filter(({ name }) => name.startsWith("MSG_MOVE_")).map(({ name, at, body }) => (
      { name: name.slice("MSG_MOVE_".length), at, ...(body as { info: MovementInfo }).info }
    ));
  return {
    client,
    events,
    clock,
    peer,
    results,
    reports,
    verdict: () => clock.until(() => results()[0], 1e6),
  };
}

Deno.test("a walk keeps to run speed and to the ground, with heartbeats and a turn at each corner", async () => {
  const groundHeight = ({ x }: { x: number }) => Math.sin(x / 5);
  const { client, verdict, reports } = await walker({
    groundHeight,
    findRoute: (from, to) => ({ status: "complete", points: [from, { x: 21, y: 0, z: 0 }, to] }),
  });
  const { moveId } = client.act("move_to", { x: 21, y: 14, z: 30 });
  assert.deepEqual(await verdict(), {
    moveId,
    status: "arrived",
    pos: { x: 21, y: 14, z: -0.87, o: 1.57 },
    meshZ: -0.87,
  });
  const heard = reports();
  assert.deepEqual(heard.map(({ name }) => name).filter((name) => name !== "HEARTBEAT"), [
    "START_FORWARD",
    "SET_FACING",
    "STOP",
  ]);
  heard.slice(1).forEach(({ pose, at }, before) => {
    const ms = at - heard[before].at;
    assert.ok(ms <= 500 && flatDistance(pose, heard[before].pose) <= 7 * ms / 1000 + 1e-4);
    assert.ok(Math.abs(pose.z - groundHeight(pose)) < 1e-4);
  });
  assert.ok(Math.abs(heard.at(-1)!.at - heard[0].at - 5000) < 10);
  assert.equal(client.view?.self.moving, false);
});

Deno.test("a long walk joins routes, and `within` stops short", async () => {
  const { client, verdict } = await walker({
    findRoute: (from, to) =>
      distance(from, to) <= 100
        ? { status: "complete", points: [from, to] }
        : { status: "incomplete", points: [from, between(from, to, 100 / distance(from, to))] },
  });
  client.act("move_to", { x: 450, y: 0, within: 30 });
  const { status, pos } = await verdict();
  assert.equal(status, "arrived");
  assert.ok(pos.x >= 420 && pos.x < 420.1);
});

Deno.test("a walk that cannot be planned says why, and nothing moves", async () => {
  for (const status of ["no_mesh", "start_off_mesh", "target_off_mesh"] as const) {
    const { client, verdict, reports } = await walker({ findRoute: () => ({ status }) });
    client.act("move_to", FAR_SIDE);
    assert.deepEqual([(await verdict()).status, reports()], [status, []]);
  }
  const cliff = { x: 40, y: 0, z: 0 };
  const { client, verdict, reports } = await walker({
    findRoute: (from) => ({ status: "incomplete", points: [from, cliff] }),
  });
  client.act("move_to", FAR_SIDE);
  const { status, reachedPos } = await verdict();
  assert.deepEqual([status, reachedPos, reports()], ["path_incomplete", cliff, []]);
});

const info = { flags: 0, time: 0, pose: { ...ORIGIN, y: 50 }, fallTime: 0 };
const CAUSES: Record<string, [act: (peer: ScriptedPeer) => void, acknowledgement: string, endsAt: number[]]> =
  {
    rooted: [(peer) => peer.tell(m.SMSG_FORCE_MOVE_ROOT, ORDER), "CMSG_FORCE_MOVE_ROOT_ACK", [7, 0]],
    teleported: [
      (peer) => peer.tell(m.MSG_MOVE_TELEPORT_ACK_SERVER, { ...ORDER, info }),
      "MSG_MOVE_TELEPORT_ACK",
      [0, 50],
    ],
    died: [(peer) => peer.update(valuesBlock(1n, { [UnitField.HEALTH]: 0 })), "MSG_MOVE_STOP", [7, 0]],
    knocked_back: [
      (peer) =>
        peer.tell(m.SMSG_MOVE_KNOCK_BACK, { ...ORDER, cos: 0, sin: 1, xySpeed: 10, zSpeed: -19.291105 / 2 }),
      "CMSG_MOVE_KNOCK_BACK_ACK",
      [7, 10],
    ],
    transferred: [
      (peer) => {
        peer.answer(m.MSG_MOVE_WORLDPORT_ACK, () => peer.update(createBlock(1n, ObjectType.PLAYER)));
        peer.tell(m.SMSG_TRANSFER_PENDING, { map: 1 });
        peer.tell(m.SMSG_NEW_WORLD, { map: 1, pose: ORIGIN });
      },
      "MSG_MOVE_WORLDPORT_ACK",
      [0, 0],
    ],
    interrupted: [
      (peer) => {
        const path = { flags: 0x100, durationMs: 500, points: [{ x: 7, y: -5, z: 0 }] };
        peer.tell(m.SMSG_MONSTER_MOVE, { guid: 1n, start: { x: 7, y: 0, z: 0 }, splineId: 1, type: 0, path });
      },
      "MSG_MOVE_HEARTBEAT",
      [7, -5],
    ],
  };

for (const [status, [cause, acknowledgement, endsAt]] of Object.entries(CAUSES)) {
  Deno.test(`a walk ends once as ${status}`, async () => {
    const { client, clock, peer, results } = await walker();
    client.act("move_to", FAR_SIDE);
    await clock.advance(1000);
    cause(peer);
    await clock.advance(15_000);
    assert.deepEqual(results(), [{ moveId: 1, status, pos: { x: 7, y: 0, z: 0, o: 0 } }]);
    assert.ok(peer.heard.some(({ name }) => name === acknowledgement));
    assert.deepEqual([client.view?.self.pos.x, client.view?.self.pos.y], endsAt);
    assert.equal(client.view?.self.map, status === "transferred" ? 1 : 0);
  });
}

Deno.test("a newer walk supersedes, stop stops, and a root refuses until it is lifted", async () => {
  const { client, clock, peer, results } = await walker();
  client.act("move_to", FAR_SIDE);
  assert.throws(() => client.act("face", { orientation: 1 }), { code: "moving" });
  client.act("move_to", FAR_SIDE);
  client.act("stop", {});
  for (const order of [m.SMSG_FORCE_MOVE_ROOT, m.SMSG_FORCE_MOVE_UNROOT]) {
    peer.tell(order, ORDER);
    await clock.advance(0);
    client.act("move_to", FAR_SIDE);
  }
  await clock.advance(11_000);
  assert.deepEqual(results().map(({ status }) => status), ["superseded", "stopped", "rooted", "arrived"]);
});

Deno.test("a change of speed is acknowledged, and holds from that moment", async () => {
  const { client, clock, peer, verdict } = await walker(), start = clock.now();
  client.act("move_to", FAR_SIDE);
  await clock.advance(5250);
  peer.tell(m.SMSG_FORCE_RUN_SPEED_CHANGE, { ...ORDER, speed: 3.5 });
  await verdict();
  assert.ok(Math.abs(clock.now() - start - (5250 + 2 * 4750)) < 5);
  assert.deepEqual(
    peer.bodiesOf(m.CMSG_FORCE_RUN_SPEED_CHANGE_ACK).map(({ counter, speed }) => [counter, speed]),
    [[5, 3.5]],
  );
});

Deno.test("a walk that is asked for in a jump starts on landing", async () => {
  const { client, verdict, reports } = await walker();
  client.act("jump", {});
  client.act("move_to", { x: 1, y: 0 });
  assert.equal((await verdict()).status, "arrived");
  assert.deepEqual(reports().map(({ name, fallTime }) => [name, fallTime]), [
    ["JUMP", 0],
    ["FALL_LAND", 825],
    ["START_FORWARD", 0],
    ["STOP", 0],
  ]);
});
