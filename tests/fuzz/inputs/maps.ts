/** Sound files of land and models, to be spoilt. */
import { concatBytes, utf8 } from "../../../lib/bytes.ts";
import type { Random } from "../../../lib/random.ts";
import { f32, u16, u32, zeros } from "../../support/made_client/bytes.ts";
import { adtFile, type Land, wdtFile } from "../../support/made_client/land.ts";
import { modelFiles, wmoFiles } from "../../support/made_client/valley.ts";

const HEIGHTS = 129 * 129 + 128 * 128;
const MAX_SWOLLEN_BYTES = 1 << 19;
const LAND: Land = {
  height: (x, y) => (x + y) / 50,
  area: () => 1,
  isHole: (x) => x > 500,
  liquid: (x, y) => x + y > 950 ? { flag: x > y ? 4 : 8, level: 30 } : undefined,
};
const HUT = { file: "Hut.wmo", at: { x: 50, y: 50, z: 0 }, angles: [0, 30, 0], propSet: 1 };

/** By their last name, in lower case. */
export const CLIENT_FILES: ReadonlyMap<string, Uint8Array> = new Map([
  ...[...modelFiles(), ...wmoFiles()].map(([path, bytes]) =>
    [path.toLowerCase().split("/").at(-1)!, bytes] as const
  ),
  ["cellar.wdt", wdtFile([], HUT)],
  ["land.adt", adtFile(31, 31, LAND, [HUT], [{ ...HUT, file: "Bench.mdx" }])],
]);

const knownHeaders = new WeakMap<Uint8Array, number[]>();

/** Where four capitals stand, as they do before each chunk. Of a name that recurs, the first and the last. */
export function headersOf(file: Uint8Array): number[] {
  function find(): number[] {
    const names = Map.groupBy(new TextDecoder("latin1").decode(file).matchAll(/[A-Z]{4}/g), ([name]) => name);
    return [0, 200, ...[...names.values()].flatMap((all) => [all[0].index, all.at(-1)!.index])];
  }
  return knownHeaders.getOrInsertComputed(file, find);
}

/** Some chunks hold their bytes thousands of times over, or have lost the zeros that end their names. */
export function swollen(random: Random, sound: Uint8Array): Uint8Array {
  const view = new DataView(sound.buffer, sound.byteOffset), parts: Uint8Array[] = [];
  let at = 0;
  while (at + 8 <= sound.length && parts.length < 36) {
    let body = sound.subarray(at + 8, at + 8 + view.getUint32(at + 4, true));
    const name = sound.subarray(at, at + 4),
      count = Math.min(2 ** 13, MAX_SWOLLEN_BYTES / (body.length + 1) | 0);
    at += 8 + body.length;
    if (random.chance(10)) body = body.map((byte) => byte || 0x7F);
    if (random.chance(40)) body = concatBytes(...Array(random.int(1, count || 1)).fill(body));
    parts.push(name, u32(body.length), body);
  }
  return concatBytes(...parts, sound.subarray(at));
}

export function anyCmangosMap(random: Random): Uint8Array {
  const [packing, bytesEach] = random.pick([[0, 4], [1, 0], [2, 2], [4, 1]]), isOneArea = random.int(0, 1);
  const sections = [
    concatBytes(utf8("AREA"), u16(isOneArea, 1), zeros(isOneArea ? 0 : 512)),
    concatBytes(utf8("MHGT"), u32(packing), f32(10, 20), zeros(bytesEach * HEIGHTS).fill(0x41)),
    concatBytes(
      utf8("MLIQ"),
      Uint8Array.of(random.int(0, 3), 8, 8, 0, 2, 1, 9, 9),
      f32(25),
      zeros(1100).fill(8),
    ),
    zeros(512),
  ];
  let next = 40;
  const places = sections.flatMap(({ length }) => [(next += length) - length, length]);
  return concatBytes(utf8(random.pick(["MAPSz1.3", "MAPSz1.4"])), u32(...places), ...sections);
}
