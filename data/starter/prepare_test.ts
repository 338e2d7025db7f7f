import assert from "node:assert/strict";
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { flatDistance, pathLength, stepFrom } from "../../lib/geometry.ts";
import { openClientData } from "../client/open.ts";
import { starterTables } from "./client_tables.ts";
import { starterContent } from "./content.ts";
import { AREAS } from "./ids.ts";
import { CAVE, marked } from "./land/interiors.ts";
import { offset } from "./land/sites.ts";
import { onGround, PLACES, STARTER_MAP } from "./places.ts";
import { prepareStarterData } from "./prepare.ts";

Deno.test("the starter valley", async (test) => {
  const parent = Deno.makeTempDirSync(), folder = join(parent, "data");
  using cleanUp = new DisposableStack();
  cleanUp.defer(() => rmSync(parent, { recursive: true }));
  await Promise.all([prepareStarterData(folder), prepareStarterData(folder)]);
  const { tables, geography } = await openClientData(folder), map = geography.map(STARTER_MAP);

  await test.step("its tables read back the same", () => assert.deepEqual(tables, starterTables()));

  await test.step("every spawn and landmark is on the ground or afloat, and can be reached on its map", () => {
    const { creatureSpawns, gameObjectSpawns, spawnWaypoints, sharedPaths, areaTriggers } = starterContent();
    const stops = [
      ...creatureSpawns.flatMap(({ id, map }) =>
        spawnWaypoints.get(id)?.map((stop) => ({ ...stop, map })) ?? []
      ),
      ...[...sharedPaths.values()].flat(),
    ];
    for (
      const place of [
        ...creatureSpawns,
        ...gameObjectSpawns,
        ...stops,
        ...areaTriggers.values(),
        ...Object.values(PLACES),
      ]
    ) {
      const id = place.map ?? STARTER_MAP, map = geography.map(id);
      const start = id === STARTER_MAP ? PLACES.start : creatureSpawns.find((spawn) => spawn.map === id)!;
      const route = map.findRoute(start, place), name = JSON.stringify(place);
      assert(route.status === "complete" && flatDistance(route.points.at(-1)!, place) < 0.01, name);
      assert(
        Math.abs(map.groundHeight(place)! - place.z) < 0.1 || map.liquidAt(place)?.level === place.z,
        name,
      );
    }
  });

  await test.step("one can walk 430 yards in any direction without a long detour, but not out", () => {
    for (let direction = 0; direction < 6.28; direction += 0.05) {
      const route = map.findRoute(PLACES.start, stepFrom(PLACES.start, direction, 430));
      assert(route.status === "complete" && pathLength(route.points) < 480, `direction ${direction}`);
    }
    assert.notEqual(map.findRoute(PLACES.start, { x: 450, y: 450, z: 130 }).status, "complete");
  });

  await test.step("the wall blocks sight, and the way round it is long", () => {
    assert(!map.isInSight(PLACES.southOfWall, PLACES.northOfWall));
    assert(map.isInSight(PLACES.start, PLACES.southOfWall));
    const route = map.findRoute(PLACES.southOfWall, PLACES.northOfWall);
    assert(route.status === "complete" && pathLength(route.points) > 148 && pathLength(route.points) < 170);
  });

  await test.step("it is a thousand yards across", () => {
    const route = map.findRoute(onGround({ x: 0, y: -501 }), onGround({ x: 0, y: 501 }));
    assert(route.status === "complete" && flatDistance(route.points[0], route.points.at(-1)!) > 1000);
  });

  await test.step("the lake is deep enough to swim in, round a dry island", () => {
    const bed = onGround(offset(PLACES.island, 30, 0)), water = map.liquidAt(bed);
    assert(water?.kind === "water" && water.level - bed.z > 5);
    for (const dry of [PLACES.island, PLACES.jetty]) assert.equal(map.liquidAt(dry), undefined);
  });

  await test.step("the inn and the cave are indoors, and the cave is under the rim, with walls and one way in", () => {
    const [vault, nest] = ["C", "D"].map((mark) => onGround(marked(CAVE, mark)[0]));
    const rooms = [PLACES.inn, nest, PLACES.town, { ...nest, z: 130 }];
    assert.deepEqual(rooms.map((place) => [map.isIndoors(place), map.areaAt(place)]), [
      [true, AREAS.inn],
      [true, AREAS.cave],
      [false, AREAS.town],
      [false, AREAS.valley],
    ]);
    assert(!map.isInSight({ ...vault, z: vault.z + 2 }, { ...nest, z: nest.z + 2 }));
    const route = map.findRoute(vault, nest);
    assert(route.status === "complete" && pathLength(route.points) > 1.5 * flatDistance(vault, nest));
    assert(route.points.every((point) => map.isIndoors(point)));
  });

  await test.step("its places lie in their areas", () => {
    const { start, meadow, lookout, diggings, den, hilltop } = PLACES;
    assert.deepEqual(
      [start, meadow, lookout, diggings, den, hilltop].map((place) => map.areaAt(place)),
      [AREAS.camp, AREAS.meadow, AREAS.wall, AREAS.diggings, AREAS.den, AREAS.stones],
    );
  });

  await test.step("a current folder is left alone, and an outdated or damaged one is made again", async () => {
    const mesh = join(folder, "maps/0/31_31.nav"),
      first = readFileSync(mesh),
      writtenAt = statSync(mesh).mtimeMs;
    await prepareStarterData(folder);
    assert.equal(statSync(mesh).mtimeMs, writtenAt);
    writeFileSync(join(folder, "starter.fingerprint"), "of an older valley");
    await prepareStarterData(folder);
    assert.notEqual(statSync(mesh).mtimeMs, writtenAt);
    writeFileSync(mesh, first.subarray(0, 500));
    await prepareStarterData(folder);
    assert.deepEqual(readFileSync(mesh), first);
  });
});
