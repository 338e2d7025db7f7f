import assert from "node:assert/strict";
import {
  appendFileSync,
  existsSync,
  readFileSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { pathLength, type Point } from "../../lib/geometry.ts";
import { Random } from "../../lib/random.ts";
import { openClientData } from "../../data/client/open.ts";
import { PARTS } from "../../data/extract/job.ts";
import { startZonesFirst } from "../../data/extract/nav/order.ts";
import { AREAS } from "../../data/starter/ids.ts";
import { marked } from "../../data/starter/land/interiors.ts";
import { CELLARS } from "../../data/starter/land/maltings.ts";
import { onGround, PLACES, STARTER_MAP } from "../../data/starter/places.ts";
import { prepareStarterData } from "../../data/starter/prepare.ts";
import { makeClient, needsSmpq } from "../support/made_client/mod.ts";
import { DUNGEON_MAP, PLATEAU, TILE_COUNT, valleyTables } from "../support/made_client/valley.ts";
import { tally, Workshop } from "./support.ts";

const GERMAN = 3;
const near = (actual: number | undefined, expected: number) =>
  assert.ok(Math.abs(actual! - expected) < 0.01, `${actual} for ${expected}`);
const from = ({ x, y, z }: Point, north: number, west: number, up = 0) => ({
  x: x + north,
  y: y + west,
  z: z + up,
});

Deno.test("a client that holds the valley", needsSmpq, async (test) => {
  using shop = new Workshop();
  makeClient(shop.source, { locale: GERMAN });
  const first = await shop.extract(["dbc", "cameras", "maps"]);
  const { tables, geography } = await openClientData(shop.output), map = geography.map(STARTER_MAP);
  const { hut, hole, pond, sea } = PLATEAU, tile = (name: string) => join(shop.output, "maps", name);

  await test.step("what is missing is reported, and nothing else", () => {
    assert.deepEqual([first.missing, first.faults, first.parts.maps], [
      ["world\\made\\lost.m2"],
      [],
      tally(TILE_COUNT, 0),
    ]);
  });

  await test.step("its tables are those of the latest patch", () => {
    const { cameraPaths, spellCastTimes, spellDurations, spellRanges, spellRadii } = tables;
    assert.deepEqual(tables, {
      ...valleyTables(),
      cameraPaths,
      spellCastTimes,
      spellDurations,
      spellRanges,
      spellRadii,
    });
  });

  await test.step("a camera's flight is turned and moved to its place", () => {
    const points = tables.cameraPaths.get(2)!.points.map(({ timeMs, x, y, z }) =>
      [timeMs, x, y, z].map(Math.round)
    );
    assert.deepEqual(points, [[0, 10, 21, 60], [5000, 10, 121, 50]]);
  });

  await test.step("heights, areas, floors and sight are the valley's", async () => {
    await prepareStarterData(join(shop.folder, "starter"));
    const valley = (await openClientData(join(shop.folder, "starter"))).geography.map(STARTER_MAP),
      random = new Random(3);
    const places = [[{ x: 0, y: 0, z: 0 }, 420], [PLACES.southOfWall, 80], [PLACES.hilltop, 20]] as const;
    for (const [centre, reach] of places) {
      const some = () =>
        from(centre, random.int(-reach, reach) + 0.37, random.int(-reach, reach) + 0.21, random.int(0, 60));
      for (let i = 0; i < 1000; i++) {
        const one = some(), other = some();
        near(map.groundHeight(one), valley.groundHeight(one)!);
        assert.equal(map.areaAt(one), valley.areaAt(one));
        assert.equal(map.isInSight(one, other, "all"), valley.isInSight(one, other));
      }
    }
  });

  await test.step("a wall stops a spell, and a prop does not", () => {
    assert.equal(map.isInSight(PLACES.southOfWall, PLACES.northOfWall), false);
    const eye = from(PLACES.hilltop, 0, 0, 2), beyond = from(eye, 30, 0);
    assert.deepEqual([map.isInSight(eye, beyond), map.isInSight(eye, beyond, "all")], [true, false]);
  });

  await test.step("a hole has no ground, and water has a surface", () => {
    assert.equal(map.groundHeight(hole), undefined);
    for (const [north, west] of [[9, 0], [-9, 0], [0, 9], [0, -9]]) {
      assert.ok(map.groundHeight(from(hole, north, west))! > 120);
    }
    assert.deepEqual(map.liquidAt(from(pond, 7, -7, -5)), { kind: "water", level: 140, isDeep: false });
    assert.deepEqual(map.liquidAt(from(sea, 0, 0, 30)), { kind: "ocean", level: 150, isDeep: true });
    for (const dry of [from(pond, 14, 0), from(pond, 0, -14), from(pond, 0, 0, -60), PLACES.start]) {
      assert.equal(map.liquidAt(dry), undefined);
    }
  });

  await test.step("a room is indoors, with its own area, pool and furniture", () => {
    const porch = from(hut, 15, 0), roof = from(hut, 0, 0, 7), beneath = from(hut, 0, 0, -8);
    assert.deepEqual([hut, porch, roof, beneath].map((at) => map.isIndoors(at)), [true, false, false, false]);
    assert.deepEqual([hut, porch, beneath].map((at) => map.areaAt(at)), [
      AREAS.den,
      AREAS.camp,
      AREAS.valley,
    ]);
    const magma = map.liquidAt(from(hut, -6, -6));
    assert.equal(magma?.kind, "magma");
    near(magma.level, 140.5);
    near(map.groundHeight(from(hut, -6, -6)), 140);
    for (const dry of [from(hut, -2, -6), from(roof, -6, -6)]) assert.equal(map.liquidAt(dry), undefined);
    for (const [north, height] of [[-6, 141], [-3, 140], [0, 141]]) {
      near(map.groundHeight(from(hut, north, 7.5)), height);
    }
    assert.equal(map.isInSight(from(hut, 0, 0, 2), from(porch, 0, 0, 2)), true);
  });

  await test.step("meshes are taken up as they appear: round the wall, and through a door", async () => {
    assert.equal(map.findRoute(PLACES.southOfWall, PLACES.northOfWall).status, "no_mesh");
    assert.deepEqual((await shop.extract(["nav"])).parts, { nav: tally(TILE_COUNT, 0) });
    const round = map.findRoute(PLACES.southOfWall, PLACES.northOfWall);
    assert.ok(
      round.status === "complete" && pathLength(round.points) > 148 && pathLength(round.points) < 170,
    );
    const cellar = geography.map(DUNGEON_MAP),
      inside = { x: -6, y: 6, z: 0 },
      outside = { x: -13, y: 6, z: 0 };
    const door = cellar.findRoute(inside, outside);
    assert.ok(door.status === "complete" && door.points.some(({ y }) => Math.abs(y) < 1.5));
    assert.deepEqual([cellar.isIndoors(inside), cellar.isInSight(inside, from(outside, 0, 0, 2))], [
      true,
      false,
    ]);
    near(cellar.groundHeight({ x: 3, y: -7.5, z: 0 }), 1);
  });

  await test.step("the starter dungeon can be walked from end to end", () => {
    const [entry, end] = ["e", "L"].map((mark) => onGround(marked(CELLARS, mark)[0]));
    const cellars = geography.map(CELLARS.map!);
    assert.deepEqual([cellars.findRoute(entry, end).status, cellars.areaAt(end)], ["complete", CELLARS.area]);
  });

  await test.step("a second run does only what is lost, and reports the same gaps", async () => {
    const mesh = readFileSync(tile("36/31_31.nav"));
    rmSync(tile("36/31_31.nav"));
    truncateSync(tile("0/31_32.terrain"), 100);
    writeFileSync(tile("0/31_31.nav.1.part"), "half");
    appendFileSync(join(shop.output, "extract.journal"), '{"version":1,"st');
    const { parts, missing } = await shop.extract(PARTS);
    assert.deepEqual(parts, {
      dbc: tally(0, 42),
      cameras: tally(0, 1),
      maps: tally(1, TILE_COUNT - 1),
      nav: tally(1, TILE_COUNT - 1),
    });
    assert.deepEqual([missing, existsSync(tile("0/31_31.nav.1.part"))], [first.missing, false]);
    assert.deepEqual(readFileSync(tile("36/31_31.nav")), mesh);
  });

  await test.step("a new copy of the client is read again, and keeps the meshes", async () => {
    utimesSync(join(shop.source, "data", "wmo.MPQ"), 1, 1);
    assert.deepEqual((await shop.extract(["maps", "nav"], [0])).parts, {
      maps: tally(4, 0),
      nav: tally(0, 4),
    });
  });

  await test.step("a tile whose mesh cannot be built is skipped, and the others are not", async () => {
    writeFileSync(tile("36/5_5.collision"), "no tile at all");
    rmSync(tile("36/32_32.nav"));
    const { parts, faults } = await shop.extract(["nav"]);
    assert.deepEqual(parts, { nav: tally(1, TILE_COUNT - 1, 1) });
    assert.match(faults.join(), /5_5\.nav could not be built.*5_5\.collision/);
  });
});

Deno.test("the meshes of Northshire and the Valley of Trials come before those far off, and dungeons last", () => {
  const [dungeon, far, northshire, trials] = [[36, 32, 32], [0, 58, 32], [0, 48, 32], [1, 33, 39]]
    .map(([map, row, column]) => ({ map, row, column }));
  assert.deepEqual(startZonesFirst([dungeon, far, trials, northshire]), [northshire, trials, far, dungeon]);
});
