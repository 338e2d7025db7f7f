import assert from "node:assert/strict";
import { concatBytes, utf8 } from "../../lib/bytes.ts";
import { openClientData } from "../../data/client/open.ts";
import { AREAS } from "../../data/starter/ids.ts";
import { f32, u16, u32, zeros } from "../support/made_client/bytes.ts";
import { dbcFiles } from "../support/made_client/dbc.ts";
import { writeFiles } from "../support/made_client/mod.ts";
import { valleyTables } from "../support/made_client/valley.ts";
import { tally, Workshop } from "./support.ts";

const TABLES = valleyTables(), HEIGHTS = 129 * 129 + 128 * 128, NO_AREA = 0xFFFF;
const bitOf = (area: number) => TABLES.areas.get(area)!.explorationBit;
const filled = (count: number, value: number) => new Array(count).fill(value);

function mapFile(version: string, ...sections: Uint8Array[]): Uint8Array {
  let next = 40;
  const places = sections.flatMap(({ length }) => [length && (next += length) - length, length]);
  return concatBytes(utf8(`MAPS${version}`), u32(...places), ...sections);
}

const section = (name: string, ...parts: Uint8Array[]) => concatBytes(utf8(name), ...parts);
const ONE_AREA = section("AREA", u16(1, bitOf(AREAS.den)));
/** Squares from column 2 and row 1, two across and one down. */
const POND = Uint8Array.of(2, 1, 3, 2);

Deno.test("CMaNGOS's files give tables and land, in both formats and every packing", async () => {
  using shop = new Workshop("cmangos");
  const areas = section("AREA", u16(0, 0, NO_AREA, bitOf(AREAS.camp), ...filled(254, NO_AREA)));
  writeFiles(
    shop.source,
    new Map([
      ...[...dbcFiles(TABLES)].map(([name, bytes]) => [`DBC/${name.toLowerCase()}`, bytes] as const),
      [
        "maps/0003232.map",
        mapFile(
          "z1.4",
          areas,
          section("MHGT", u32(2), f32(10, 20), u16(...filled(HEIGHTS, 0xFFFF))),
          section("MLIQ", Uint8Array.of(3, 0x12), u16(2), POND, f32(25)),
          u16(0, 0, 1, ...filled(253, 0)),
        ),
      ],
      [
        "maps/0003233.map",
        mapFile(
          "z1.3",
          ONE_AREA,
          section("MHGT", u32(4), f32(0, 255), new Uint8Array(HEIGHTS).fill(7)),
          section("MLIQ", u16(3, 0x08), POND, f32(25)),
          zeros(512),
        ),
      ],
      [
        "maps/0003332.map",
        mapFile(
          "z1.4",
          ONE_AREA,
          section("MHGT", u32(0), f32(0, 9), f32(...filled(HEIGHTS, 3))),
          section(
            "MLIQ",
            zeros(4),
            POND,
            f32(0),
            zeros(512),
            new Uint8Array(256).fill(1),
            f32(-500, 8, 0, 0, 0, 0),
          ),
          zeros(0),
        ),
      ],
      [
        "maps/0003333.map",
        mapFile("z1.4", ONE_AREA, section("MHGT", u32(1), f32(-4, -4)), zeros(0), zeros(0)),
      ],
      [
        "maps/0003434.map",
        mapFile("z1.4", ONE_AREA, section("MHGT", u32(0), f32(0, 9), zeros(40)), zeros(0), zeros(0)),
      ],
    ]),
  );
  const { parts, missing, faults } = await shop.extract(["dbc", "maps"]);
  assert.deepEqual([parts.maps, missing], [tally(4, 0, 1), ["cameras\\flyby.m2"]]);
  assert.match(faults.join(), /0003434\.map is damaged at offset 104/);

  const { tables, geography } = await openClientData(shop.output), map = geography.map(0);
  const square = (row: number, column: number) => ({
    x: -(row + 0.5) * 25 / 6,
    y: -(column + 0.5) * 25 / 6,
    z: 30,
  });
  assert.deepEqual(tables.spells, TABLES.spells);
  const places = [
    square(0, 0),
    square(0, 9),
    square(1, 17),
    square(0, 128),
    square(128, 0),
    square(128, 128),
  ];
  assert.deepEqual(places.map((at) => map.groundHeight(at)), [20, 20, undefined, 7, 3, -4]);
  assert.deepEqual(places.map((at) => map.areaAt(at)), [0, AREAS.camp, 0, AREAS.den, AREAS.den, AREAS.den]);
  assert.deepEqual(
    [square(1, 3), square(1, 4), square(2, 2), square(1, 130), square(129, 2), square(129, 3)].map((at) =>
      map.liquidAt(at)
    ),
    [
      { kind: "ocean", level: 25, isDeep: true },
      undefined,
      undefined,
      { kind: "water", level: 25, isDeep: false },
      undefined,
      { kind: "magma", level: 8, isDeep: false },
    ],
  );

  writeFiles(shop.source, new Map([["maps/0003232.map", mapFile("s1.4")]]));
  await assert.rejects(shop.extract(["maps"]), {
    message: /0003232\.map declares the format "s1\.4" at offset 4/,
  });
});
