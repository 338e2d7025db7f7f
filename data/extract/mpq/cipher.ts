/** The hash and the cipher of MPQ archives, which share one table. */
import { utf8 } from "../../../lib/bytes.ts";

export const HashKind = { SLOT: 0, NAME_A: 1, NAME_B: 2, KEY: 3 } as const;
const CIPHER_ROW = 0x400;
const TABLE = makeTable();

function makeTable(): Uint32Array {
  const table = new Uint32Array(0x500);
  let seed = 0x10_0001;
  function next(): number {
    seed = (seed * 125 + 3) % 0x2A_AAAB;
    return seed & 0xFFFF;
  }
  for (let column = 0; column < 0x100; column++) {
    for (let at = column; at < table.length; at += 0x100) table[at] = next() << 16 | next();
  }
  return table;
}

/** Letter case does not count, nor does the kind of slash. */
export function hashOf(name: string, kind: number): number {
  let hash = 0x7FED_7FED, seed = 0xEEEE_EEEE;
  for (const byte of utf8(name.replace(/[a-z]+/g, (run) => run.toUpperCase()).replaceAll("/", "\\"))) {
    hash = TABLE[kind * 0x100 + byte] ^ (hash + seed);
    seed = (byte + hash + seed + (seed << 5) + 3) | 0;
  }
  return hash >>> 0;
}

/** In place. Bytes after the last whole word are stored as they are. */
export function decrypt(bytes: Uint8Array, firstKey: number): void {
  mask(bytes, firstKey, false);
}

export function encrypt(bytes: Uint8Array, firstKey: number): void {
  mask(bytes, firstKey, true);
}

function mask(bytes: Uint8Array, firstKey: number, isPlain: boolean): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let key = firstKey | 0, seed = 0xEEEE_EEEE;
  for (let at = 0; at + 4 <= bytes.length; at += 4) {
    seed = (seed + TABLE[CIPHER_ROW + (key & 0xFF)]) | 0;
    const given = view.getInt32(at, true), masked = given ^ (key + seed);
    view.setInt32(at, masked, true);
    key = ((~key << 21) + 0x1111_1111) | (key >>> 11);
    seed = ((isPlain ? given : masked) + seed + (seed << 5) + 3) | 0;
  }
}
