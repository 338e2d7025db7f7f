import assert from "node:assert/strict";
import { Raw } from "recast-navigation";
import { between, flatDistance, pathLength, type Point } from "../../lib/geometry.ts";
import { Random } from "../../lib/random.ts";
import { boxTriangles, COLLISION_FORMAT, collisionOn, type Triangle } from "./collision.ts";
import { MemoryFiles } from "./files.ts";
import type { Route } from "./geography.ts";
import { buildNavTile } from "./nav/build.ts";
import { NAV_FORMAT } from "./nav/format.ts";
import { sampleTerrain, TERRAIN_FORMAT } from "./terrain.ts";
import { tileFileName, writeTile } from "./tile_file.ts";
import { openGeography } from "./tiled_geography.ts";

// Two tiles where the retail humans start, far from the origin: x from -9066.7 to -8533.3, y from -533.3 to 533.3.
const MAP = 0, WEST = { row: 48, column: 31 }, EAST = { row: 48, column: 32 };

/** A plain 80 yards up, with a ridge 15 yards high along x = -8650. */
const land = (x: number) => 80 + Math.max(0, 15 - Math.abs(x + 8650) * 0.3);
const at = (x: number, y: number, z = land(x)): Point => ({ x, y, z });
const box = (minX: number, maxX: number, minY: number, maxY: number, bottom = 70, top = 90) =>
  boxTriangles({ minX, maxX, minY, maxY }, bottom, top);

const SOLIDS: Triangle[] = [
  ...box(-8902, -8898, -30, 50), // a wall across the tiles' border
  ...box(-9000, -8960, 200, 240), // a closed keep
  ...box(-8820, -8800, -200, -160, 89, 90), // a deck, with a ramp up from the south
  [at(-8820, -200, 90), at(-8820, -190, 90), at(-8850, -190, 80)],
  [at(-8820, -200, 90), at(-8850, -190, 80), at(-8850, -200, 80)],
];

const files = new MemoryFiles();
for (const tile of [WEST, EAST]) {
  const terrain = sampleTerrain(tile, land, (_x, y) => y > 0 ? 12 : 9);
  // Chunk 2, 3 of the east tile, its hole 1, 2: x from -8616.7 to -8608.3, y from -125 to -116.7.
  if (tile === EAST) terrain.holes[2 * 16 + 3] = 0x4444 & 0x00F0;
  writeTile(files, TERRAIN_FORMAT, MAP, tile, terrain);
  writeTile(files, COLLISION_FORMAT, MAP, tile, collisionOn(SOLIDS, tile));
}
for (const tile of [WEST, EAST]) {
  writeTile(files, NAV_FORMAT, MAP, tile, await buildNavTile(files, MAP, tile, 96));
}

const open = async (source = files, report: (fault: string) => void = assert.fail) =>
  (await openGeography(source, report)).map(MAP);
const map = await open();

function pointsOf(route: Route, status = "complete"): readonly Point[] {
  assert.equal(route.status, status);
  assert("points" in route && route.points.length >= 2);
  return route.points;
}

function assertNear(actual: number | undefined, expected: number, within = 0.01) {
  assert(Math.abs(actual! - expected) <= within, `${actual} is not within ${within} of ${expected}`);
}

function copyWithout(...left: string[]): MemoryFiles {
  const copy = new MemoryFiles();
  for (const format of [TERRAIN_FORMAT, COLLISION_FORMAT, NAV_FORMAT]) {
    for (const name of [WEST, EAST].map((tile) => tileFileName(format, MAP, tile))) {
      if (!left.includes(name)) copy.write(name, files.read(name)!);
    }
  }
  return copy;
}

Deno.test("heights follow the land, and holes and missing tiles have none", () => {
  assertNear(map.groundHeight(at(-8949.95, -132.49, 500)), 80);
  assertNear(map.groundHeight(at(-8671.3, 17.7, -500)), 80 + 15 - 21.3 * 0.3);
  assert.equal(map.groundHeight(at(-8612, -120)), undefined);
  for (const [x, y] of [[-8618, -120], [-8607, -120], [-8612, -126], [-8612, -116]]) {
    assertNear(map.groundHeight(at(x, y)), land(x));
  }
  for (const x of [0, 1e9, NaN]) assert.equal(map.groundHeight(at(x, 0, 0)), undefined);
});

Deno.test("each of a square's four triangles is a plane through its centre", async () => {
  const bumpy = new MemoryFiles(), tile = { row: 32, column: 32 }, side = 1600 / 3 / 128;
  const terrain = sampleTerrain(tile, () => 0, () => 0);
  terrain.corners.set([0, 4]);
  terrain.corners.set([8, 20], 129);
  terrain.centres[0] = 40;
  writeTile(bumpy, TERRAIN_FORMAT, MAP, tile, terrain);
  const ground = await open(bumpy);
  // Halfway from the centre to the middle of each edge, then to the south-east corner.
  const cases = [[0.25, 0.5, 21], [0.75, 0.5, 27], [0.5, 0.25, 22], [0.5, 0.75, 26], [0.75, 0.75, 30]];
  for (const [south, east, z] of cases) assertNear(ground.groundHeight(at(-south * side, -east * side)), z);
});

Deno.test("the floor is the one underfoot", () => {
  for (const [z, floor] of [[80, 80], [86, 80], [89, 90], [200, 90], [-50, 80]]) {
    assertNear(map.groundHeight(at(-8810, -180, z)), floor);
  }
});

Deno.test("areas come from the chunks", () => {
  assert.deepEqual([at(-8900, 1), at(-8900, -1), at(0, 0)].map((point) => map.areaAt(point)), [12, 9, 0]);
});

Deno.test("walls block sight, and hills and the floor underfoot do not", () => {
  assert(!map.isInSight(at(-8920, 40, 82), at(-8880, -20, 82)));
  assert(!map.isInSight(at(-8880, -10, 82), at(-8920, -10, 82)));
  assert(!map.isInSight(at(-8900, 300, 82), at(-8900, -300, 82)));
  assert(!map.isInSight(at(-8810, -180, 82), at(-8810, -180, 92)));
  assert(map.isInSight(at(-8920, 0, 91), at(-8880, 0, 91)));
  assert(map.isInSight(at(-8920, 51, 82), at(-8880, 51, 82)));
  assert(map.isInSight(at(-8720, 0, 82), at(-8580, 0, 82)));
  assert(map.isInSight(at(-8810, -180, 90), at(-8810, -170, 92)));
});

Deno.test("a route over open ground is straight, across tiles too", () => {
  assert.deepEqual(pointsOf(map.findRoute(at(-8760, 410), at(-8730, -390))), [
    at(-8760, 410),
    at(-8730, -390),
  ]);
  assert.deepEqual(pointsOf(map.findRoute(at(-8760, 41), at(-8760, 41))), [at(-8760, 41), at(-8760, 41)]);
});

Deno.test("a route goes round a wall by its nearer end", () => {
  const points = pointsOf(map.findRoute(at(-8930, 5), at(-8870, 5)));
  const raised = points.map((point) => ({ ...point, z: point.z + 1 }));
  assert(raised.slice(1).every((point, i) => map.isInSight(raised[i], point)));
  assertNear(pathLength(points), 2 * Math.hypot(28, 35) + 4, 10);
});

Deno.test("a route keeps to the ground over a ridge", () => {
  const points = pointsOf(map.findRoute(at(-8750, 100), at(-8560, 140)));
  assert(points.length < 12);
  for (let leg = 1; leg < points.length; leg++) {
    for (let share = 0; share <= 1; share += 0.05) {
      const { x, z } = between(points[leg - 1], points[leg], share);
      assertNear(z, land(x), 0.6);
    }
  }
});

Deno.test("a route from beneath a deck to its top takes the ramp", () => {
  const points = pointsOf(map.findRoute(at(-8810, -170, 80), at(-8810, -172, 90)));
  assertNear(points.at(-1)!.z, 90);
  assert(points.some(({ x }) => x < -8835));
});

Deno.test("heights that are far off change nothing", () => {
  const exact = map.findRoute(at(-8930, 5), at(-8670, 5));
  assert.deepEqual(map.findRoute(at(-8930, 5, 0), at(-8670, 5, 900)), exact);
  assert.deepEqual(map.findRoute(at(-8930, 5, 140), at(-8670, 5, -900)), exact);
});

Deno.test("a start or target against a wall is near enough", () => {
  const from = at(-8902.1, 10), to = at(-8897.9, 10), points = pointsOf(map.findRoute(from, to));
  assert.deepEqual(points[0], from);
  assertNear(flatDistance(points.at(-1)!, to), 0, 4);
});

Deno.test("each way to fail has its verdict", async () => {
  const inKeep = at(-8965, 220);
  assertNear(
    flatDistance(pointsOf(map.findRoute(at(-8930, 220), inKeep), "incomplete").at(-1)!, inKeep),
    5,
    5,
  );
  assert.equal(map.findRoute(at(-8930, 5), at(-8400, 5)).status, "target_off_mesh");
  assert.equal(map.findRoute(at(-8930, 5), at(1e30, NaN)).status, "target_off_mesh");
  assert.equal(map.findRoute(at(0, 0), at(-8930, 5)).status, "no_mesh");
  assert.equal((await openGeography(files, assert.fail)).map(1).findRoute(inKeep, inKeep).status, "no_mesh");
  const bare = copyWithout();
  writeTile(bare, NAV_FORMAT, MAP, WEST, []);
  assert.equal((await open(bare)).findRoute(at(-8930, 100), at(-8930, -100)).status, "start_off_mesh");
});

Deno.test("missing tiles are picked up when they appear", async () => {
  const names = [tileFileName(NAV_FORMAT, MAP, EAST), tileFileName(TERRAIN_FORMAT, MAP, EAST)];
  const partial = copyWithout(...names), growing = await open(partial);
  const from = at(-8760, 50), to = at(-8760, -50);
  assert.equal(growing.findRoute(from, to).status, "target_off_mesh");
  assert.equal(growing.findRoute(to, from).status, "no_mesh");
  for (const name of names) partial.write(name, files.read(name)!);
  assert.equal(growing.findRoute(from, to).status, "complete");
  assert.equal(Array.from({ length: 1001 }, () => growing.groundHeight(to)).at(-1), 80);
});

Deno.test("a damaged tile is reported once, and the others still serve", async () => {
  const name = tileFileName(NAV_FORMAT, MAP, EAST), damaged = copyWithout(name), faults: string[] = [];
  damaged.write(name, files.read(name)!.subarray(0, 116));
  const rest = await open(damaged, (fault) => faults.push(fault));
  for (let i = 0; i < 3; i++) assert.equal(rest.findRoute(at(-8760, 50), at(-8760, 90)).status, "complete");
  assert.equal(faults.length, 1);
  assert.match(faults[0], /48_32\.nav is cut off after 100 of/);
});

Deno.test("routes do not depend on those before them, and leave nothing in WebAssembly memory", async () => {
  const random = new Random(7), place = () => at(random.float(-9060, -8540), random.float(-530, 530));
  const trips = Array.from({ length: 300 }, () => [place(), place()] as const);
  const other = await open();
  const expected = trips.toReversed().map((trip) => other.findRoute(...trip)).reverse();
  assert.deepEqual(trips.map((trip) => map.findRoute(...trip)), expected);

  // A block too large for any gap comes from the top of the heap, which a leak would raise.
  const heapTop = () => {
    const address = Raw.Module._malloc(32 << 20);
    Raw.Module._free(address);
    return address;
  };
  const before = heapTop();
  for (let i = 0; i < 5000; i++) map.findRoute(at(-8930, 5), at(-8870, 5));
  assert(heapTop() <= before);
});
