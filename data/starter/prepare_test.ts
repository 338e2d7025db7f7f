import assert from "node:assert/strict";
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { flatDistance, pathLength, stepFrom } from "../../lib/geometry.ts";
import { openClientData } from "../client/open.ts";
import { starterTables } from "./client_tables.ts";
import { starterContent } from "./content.ts";
import { AREAS } from "./ids.ts";
import { PLACES, STARTER_MAP } from "./places.ts";
import { prepareStarterData } from "./prepare.ts";

Deno.test("the starter valley", async (test) => {
  const parent = Deno.makeTempDirSync(), folder = join(parent, "data");
  using cleanUp = new DisposableStack();
  cleanUp.defer(() => rmSync(parent, { recursive: true }));
  await Promise.all([prepareStarterData(folder), prepareStarterData(folder)]);
  const { tables, geography } = await openClientData(folder), map = geography.map(STARTER_MAP);

  await test.step("its tables read back the same", () => assert.deepEqual(tables, starterTables()));

  await test.step("every spawn and landmark is on the ground, and can be reached from the start", () => {
    for (const place of [...starterContent().creatureSpawns, ...Object.values(PLACES)]) {
      const route = map.findRoute(PLACES.start, place), name = JSON.stringify(place);
      assert(route.status === "complete" && flatDistance(route.points.at(-1)!, place) < 0.01, name);
      assert(Math.abs(map.groundHeight(place)! - place.z) < 0.1, name);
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

  await test.step("its places lie in their areas", () => {
    const { start, meadow, lookout, diggings, den, hilltop } = PLACES;
    assert.deepEqual(
      [start, meadow, lookout, diggings, den, hilltop].map((place) => map.areaAt(place)),
      [AREAS.camp, AREAS.meadow, AREAS.wall, AREAS.diggings, AREAS.den, AREAS.valley],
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
