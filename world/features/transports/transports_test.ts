import assert from "node:assert/strict";
import { dataWith, GameObjectType } from "../../../data/client/game_objects.ts";
import { byId } from "../../../data/client/tables_file.ts";
import { START } from "../../../data/starter/places.ts";
import { flatDistance } from "../../../lib/geometry.ts";
import { DUNGEON, dungeonRows } from "../../../tests/support/characters.ts";
import { objectGuid, objectsAtStart } from "../../../tests/support/objects.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import * as m from "../../protocol/messages/mod.ts";
import { MoveFlag } from "../../protocol/movement_info.ts";
import { placeAt, timetableOf } from "./timetable.ts";

const SHIP = 7, SHIP_GUID = 0x1fc0_0000_0000_0007n, STOP = 2;
const ENGINE = { speed: 10, acceleration: 1 };

/** It waits 20 s at the start, sails 200 yards north, jumps to another map, sails 200 more, and waits 20 s. */
const COURSE = [
  [0, -10, 0],
  [0, 0, STOP],
  [0, 50, 0],
  [0, 200, 0],
  [0, 210, 0],
  [DUNGEON, 990, 0],
  [DUNGEON, 1000, 0],
  [DUNGEON, 1200, STOP],
  [DUNGEON, 1210, 0],
].map(([map, north, flags], index) => (
  { ...START, id: index, path: 1, index, map, x: START.x + north, flags, waitSeconds: flags ? 20 : 0 }
));

function harbour(content) {
  const lift = objectsAtStart({ type: GameObjectType.LIFT });
  const data = dataWith(GameObjectType.SHIP, { course: 1, ...ENGINE });
  const ship = { ...lift.gameObjects.get(1), entry: SHIP, type: GameObjectType.SHIP, data };
  return {
    ...dungeonRows(content),
    ...lift,
    creatureSpawns: [],
    gameObjects: new Map(lift.gameObjects).set(SHIP, ship),
    taxiPoints: byId(COURSE),
    liftFrames: byId([{ id: 1, entry: 1, timeMs: 9000, x: 300, y: 0, z: 0 }]),
    shipPeriods: new Map([[SHIP, 0]]),
  };
}

function stand(client, guid, north, pose = START) {
  const transport = { guid, pose: { x: north, y: 0, z: 5, orientation: 0 } };
  client.send(m.MOVE_REPORTS.HEARTBEAT, {
    info: { flags: MoveFlag.ON_TRANSPORT, time: 0, pose, transport, fallTime: 0 },
  });
  return client.settle();
}

Deno.test("a ship waits, speeds up, cruises and slows down, and keeps to a period that is given", () => {
  // 400 yards at 10 a second, and 10 s more for getting up to speed and down again.
  const timetable = timetableOf(COURSE, ENGINE);
  assert.equal(timetable.periodMs, 90_000);
  const at = (seconds) => placeAt(timetable, 1000 * seconds);
  assert.deepEqual([10, 30, 40, 75, 100].map((time) => Math.round(at(time).x - START.x)), [
    0,
    50,
    150,
    1200,
    0,
  ]);
  assert.deepEqual([at(44).map, at(46).map], [0, DUNGEON]);
  assert.equal(timetableOf(COURSE, ENGINE, 100_000).periodMs, 100_000);
  assert.equal(timetableOf(COURSE.slice(0, 2), ENGINE), undefined);
});

Deno.test("a passenger is carried to another map, is there again after a relog, and steps ashore", async () => {
  await using realm = await startRealm({ content: harbour });
  const client = await realm.player(), onlooker = await realm.player(), player = () => realm.playerOf(client);
  assert.ok(client.objects.has(SHIP_GUID));
  await stand(client, SHIP_GUID, 3);
  assert.equal(onlooker.takeAll(m.MOVE_RELAYS.HEARTBEAT)[0].info.transport.guid, SHIP_GUID);
  await realm.clock.advance(40_000 - realm.world.now);
  assert.ok(Math.abs(player().x - START.x - 147) < 4);

  await realm.clock.advance(10_000);
  assert.deepEqual(client.takeAll(m.SMSG_TRANSFER_PENDING), [{
    map: DUNGEON,
    transport: { entry: SHIP, map: 0 },
  }]);
  assert.deepEqual(client.takeAll(m.SMSG_NEW_WORLD)[0].pose, { x: 3, y: 0, z: 5, orientation: 0 });
  assert.deepEqual([client.objects.has(SHIP_GUID), onlooker.objects.has(SHIP_GUID)], [true, false]);

  await client.relog();
  await realm.clock.advance(80_000 - realm.world.now);
  const quay = { ...START, x: START.x + 1200, y: START.y + 10 };
  assert.ok(flatDistance(player(), quay) < 15 && player().map.id === DUNGEON);
  client.report("HEARTBEAT", quay);
  await realm.clock.advance(15_000);
  assert.deepEqual([player().map.id, player().x, onlooker.objects.has(SHIP_GUID)], [DUNGEON, quay.x, true]);
});

Deno.test("nobody boards a ship that is elsewhere, or outruns its own legs on deck", async () => {
  await using realm = await startRealm({ content: harbour });
  const client = await realm.player(), runner = await realm.player();
  await stand(runner, SHIP_GUID, -25);
  await stand(runner, SHIP_GUID, 25);
  assert.equal(runner.takeAll(m.MSG_MOVE_TELEPORT_ACK_SERVER).length, 1);
  await realm.clock.advance(43_000 - realm.world.now);
  await stand(client, SHIP_GUID, 0);
  await realm.clock.advance(5000);
  assert.deepEqual([realm.playerOf(client).x, realm.playerOf(client).map.id], [START.x, 0]);
});

Deno.test("a lift takes its passenger faster than legs would, as far as it travels", async () => {
  await using realm = await startRealm({ content: harbour });
  const client = await realm.player(),
    lift = objectGuid(1),
    along = (yards) => ({ ...START, x: START.x + yards });
  await stand(client, lift, 0);
  await stand(client, lift, 0, along(250));
  assert.deepEqual([realm.playerOf(client).x, client.objects.has(lift)], [START.x + 250, true]);
  await stand(client, lift, 0, along(450));
  assert.equal(realm.playerOf(client).x, START.x + 250);
});
