/** Spoils sound bytes a little, so that most of a file's structure still holds. */
import { concatBytes } from "../../../lib/bytes.ts";
import type { Random } from "../../../lib/random.ts";
import { oddWord, several } from "./values.ts";

const HEADER_BYTES = 140;
const MAX_REPEATED_BYTES = 1 << 16;

type Mutation = (random: Random, bytes: Uint8Array, at: number) => Uint8Array;

function withWord(bytes: Uint8Array, at: number, change: (old: number) => number): Uint8Array {
  if (at + 4 > bytes.length) return bytes;
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  view.setUint32(at, change(view.getUint32(at, true)), true);
  return bytes;
}

const IN_PLACE: readonly Mutation[] = [
  (random, bytes, at) => bytes.fill(bytes[at] ^ 1 << random.int(0, 7), at, at + 1),
  (random, bytes, at) => bytes.fill(oddWord(random), at, at + random.pick([1, 1, 1, 2, 16])),
  (random, bytes, at) => withWord(bytes, at, () => oddWord(random)),
  (random, bytes, at) => withWord(bytes, at & ~3, () => oddWord(random)),
  (random, bytes, at) => withWord(bytes, at & ~3, (old) => old + random.int(-16, 16)),
  (random, bytes, at) => withWord(bytes, at & ~3, () => random.int(0, bytes.length)),
  (random, bytes, at) => bytes.copyWithin(random.int(0, bytes.length), at, at + random.int(1, 32)),
];

const RESIZING: readonly Mutation[] = [
  (_, bytes, at) => bytes.subarray(0, at),
  (random, bytes, at) => concatBytes(bytes.subarray(0, at), bytes.subarray(at + random.int(1, 8))),
  (random, bytes, at) => concatBytes(bytes.subarray(0, at), noise(random, 8), bytes.subarray(at)),
  (random, bytes, at) => {
    const run = bytes.subarray(at, at + random.int(1, 64)), count = 2 ** random.int(1, 10);
    const copies = concatBytes(...Array(count).fill(run)).subarray(0, MAX_REPEATED_BYTES);
    return concatBytes(bytes.subarray(0, at), copies, bytes.subarray(at));
  },
];

/** Half of the changes fall soon after one of the `headers`, which are offsets. */
export function spoilt(random: Random, sound: Uint8Array, headers: readonly number[] = [0]): Uint8Array {
  return several(
    random,
    1,
    random.pick([1, 2, 6]),
    () => random.pick(random.chance(80) ? IN_PLACE : RESIZING),
  )
    .reduce((bytes: Uint8Array, mutate) => {
      const at = random.chance(50)
        ? random.pick(headers) + random.int(0, HEADER_BYTES)
        : random.int(0, bytes.length);
      return mutate(random, bytes, at % (bytes.length || 1));
    }, new Uint8Array(sound));
}

export function noise(random: Random, most: number): Uint8Array {
  return new Uint8Array(random.int(1, most)).map(() => random.u32());
}

/** As a network or a disk might hand them over. Each is a copy. */
export function inPieces(random: Random, bytes: Uint8Array): Uint8Array[] {
  const pieces: Uint8Array[] = [], most = Math.ceil(bytes.length / random.pick([1, 3, 40]));
  for (let at = 0; at < bytes.length;) pieces.push(bytes.slice(at, at += random.int(1, most)));
  return pieces;
}
