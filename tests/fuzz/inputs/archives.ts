/** Writes MPQ archives, with each part spoilt before it is encrypted: a spoilt cipher text is mere noise. */
import { deflateSync } from "node:zlib";
import { encrypt, HashKind, hashOf } from "../../../data/extract/mpq/cipher.ts";
import { BlockFlag } from "../../../data/extract/mpq/sectors.ts";
import { concatBytes, utf8 } from "../../../lib/bytes.ts";
import type { Random } from "../../../lib/random.ts";
import { u16, u32 } from "../../support/made_client/bytes.ts";

const HEADER_BYTES = 32, SLOTS = 8, ZLIB = 0x02, PKWARE = 0x08;
const { IMPLODED, COMPRESSED, ENCRYPTED, KEY_BY_PLACE, SINGLE_UNIT, EXISTS } = BlockFlag;

type Spoil = (part: Uint8Array) => Uint8Array;

export function archiveOf(random: Random, files: ReadonlyMap<string, Uint8Array>, spoil: Spoil): Uint8Array {
  const shift = random.int(0, 3), hashes = new Uint32Array(4 * SLOTS).fill(-1);
  const bodies: Uint8Array[] = [], blocks: number[] = [];
  let offset = HEADER_BYTES;
  for (const [name, bytes] of files) {
    const flags = EXISTS | random.pick([0, IMPLODED, COMPRESSED, COMPRESSED]) |
      random.pick([0, 0, 0, ENCRYPTED, ENCRYPTED | KEY_BY_PLACE]) | random.pick([0, 0, SINGLE_UNIT]);
    const nameKey = hashOf(name, HashKind.KEY);
    const key = flags & KEY_BY_PLACE ? (nameKey + offset) ^ bytes.length : nameKey;
    const seal = (part: Uint8Array, step: number): Uint8Array =>
      flags & ENCRYPTED ? encrypted(part, key + step) : part;
    const size = flags & SINGLE_UNIT ? bytes.length : 512 << shift;
    const sectors = Array.from(
      { length: Math.ceil(bytes.length / size) },
      (_, i) => seal(spoil(packed(random, bytes.subarray(i * size, (i + 1) * size), flags)), i),
    );
    if (flags & (IMPLODED | COMPRESSED) && !(flags & SINGLE_UNIT)) {
      let end = 4 * (sectors.length + 1);
      sectors.unshift(seal(spoil(u32(end, ...sectors.map(({ length }) => end += length))), -1));
    }
    let slot = hashOf(name, HashKind.SLOT) % SLOTS;
    while (hashes[4 * slot + 3] < files.size) slot = (slot + 1) % SLOTS;
    hashes.set([hashOf(name, HashKind.NAME_A), hashOf(name, HashKind.NAME_B), 0, bodies.length], 4 * slot);
    const body = concatBytes(...sectors);
    blocks.push(offset, body.length, bytes.length, flags);
    bodies.push(body);
    offset += body.length;
  }
  const hashTable = encrypted(spoil(u32(...hashes)), hashOf("(hash table)", HashKind.KEY));
  const blockTable = encrypted(spoil(u32(...blocks)), hashOf("(block table)", HashKind.KEY));
  const header = concatBytes(
    utf8("MPQ\x1A"),
    u32(HEADER_BYTES, 0),
    u16(0, shift),
    u32(offset, offset + hashTable.length, SLOTS, files.size),
  );
  return concatBytes(spoil(header), ...bodies, hashTable, blockTable);
}

function packed(random: Random, plain: Uint8Array, flags: number): Uint8Array {
  if (!(flags & (IMPLODED | COMPRESSED))) return plain;
  const methods = flags & IMPLODED ? PKWARE : random.pick([ZLIB, ZLIB, ZLIB, PKWARE, ZLIB | PKWARE]);
  let bytes: Uint8Array = methods & ZLIB ? deflateSync(plain) : plain;
  if (methods & PKWARE) bytes = imploded(bytes, random.int(4, 6));
  if (flags & COMPRESSED) bytes = concatBytes(Uint8Array.of(methods), bytes);
  return bytes.length < plain.length ? bytes : plain;
}

/** With plain literals, and copies only of the byte before, three or 518 times. Bits go in lowest first. */
export function imploded(plain: Uint8Array, windowBits: number): Uint8Array {
  const bitsOf = (byte: number): string => [...byte.toString(2).padStart(8, "0")].reverse().join("");
  const oneBack = `11${"0".repeat(windowBits)}`;
  let bits = bitsOf(0) + bitsOf(windowBits);
  for (let at = 0; at < plain.length;) {
    let run = 0;
    while (at > 0 && run < 518 && plain[at + run] === plain[at - 1]) run++;
    if (run === 518) bits += `10000000${bitsOf(254)}${oneBack}`;
    else bits += run >= 3 ? `111${oneBack}` : `0${bitsOf(plain[at])}`;
    at += run === 518 ? run : run >= 3 ? 3 : 1;
  }
  bits += `10000000${bitsOf(255)}`;
  return Uint8Array.from(bits.match(/.{1,8}/g)!, (byte) => parseInt([...byte].reverse().join(""), 2));
}

function encrypted(plain: Uint8Array, key: number): Uint8Array {
  const sealed = new Uint8Array(plain);
  encrypt(sealed, key);
  return sealed;
}
