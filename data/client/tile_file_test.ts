import assert from "node:assert/strict";
import { UserError } from "../../lib/errors.ts";
import { remainingBytes } from "../../lib/layout.ts";
import { boxTriangles, COLLISION_FORMAT, collisionOn } from "./collision.ts";
import { MemoryFiles } from "./files.ts";
import { NAV_FORMAT } from "./nav/format.ts";
import { TERRAIN_FORMAT } from "./terrain.ts";
import { encodeTile, readTile, tileFileName, type TileFormat } from "./tile_file.ts";

const TILE = { row: 31, column: 31 };
const BOX = collisionOn(boxTriangles({ minX: 1, maxX: 2, minY: 1, maxY: 2 }, 0, 1), TILE);
const SOUND = encodeTile(COLLISION_FORMAT, BOX);

function read(format: TileFormat<unknown>, bytes: Uint8Array) {
  const files = new MemoryFiles();
  files.write(tileFileName(format, 0, TILE), bytes);
  return readTile(files, format, 0, TILE);
}

function assertRefused(format: TileFormat<unknown>, bytes: Uint8Array, fault: RegExp) {
  assert.throws(
    () => read(format, bytes),
    (error) => error instanceof UserError && fault.test(error.message),
  );
}

Deno.test("a tile reads back as it was written", () => {
  assert.deepEqual(read(COLLISION_FORMAT, SOUND), BOX);
});

Deno.test("a file that is cut off or changed at any byte is refused by name", () => {
  for (let at = 0; at < SOUND.length; at++) {
    assertRefused(
      COLLISION_FORMAT,
      SOUND.subarray(0, at),
      /^maps\/0\/31_31\.collision (ends early|is cut off)/,
    );
    assertRefused(COLLISION_FORMAT, SOUND.with(at, SOUND[at] ^ 0x10), /^maps\/0\/31_31\.collision /);
  }
});

Deno.test("a newer file, or one of another kind, says so", () => {
  assertRefused(COLLISION_FORMAT, SOUND.with(4, 3), /format version 3, which is newer.*Update Mangosaur/);
  assertRefused(TERRAIN_FORMAT, SOUND, /is no terrain file/);
});

Deno.test("counts and numbers are checked, even under a sound checksum", () => {
  const cases: [TileFormat<unknown>, number[], RegExp][] = [
    [COLLISION_FORMAT, [0xFFFFFFFF], /ends early/],
    [COLLISION_FORMAT, [1, 0x7FC00000, 0], /not finite/],
    [COLLISION_FORMAT, [3, 0, 0, 0, 3, 0, 0, 1, 0, 0], /corner missing/],
    [COLLISION_FORMAT, [3, 0, 0, 0, 3, 0, 0, 0, 1, 0, 0], /part of nothing/],
    [TERRAIN_FORMAT, [1, 0], /1 numbers in place of 16641/],
    [NAV_FORMAT, [17], /17 patches/],
    [NAV_FORMAT, [1, 4, 0], /without a header/],
    [NAV_FORMAT, [1, 100, ...new Array(25).fill(9)], /wrong size/],
  ];
  for (const [format, words, fault] of cases) {
    const body = new Uint8Array(new Uint32Array(words).buffer);
    assertRefused(format, encodeTile({ ...format, body: remainingBytes }, body), fault);
  }
});
