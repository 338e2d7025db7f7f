/** The numbers and texts at which parsers tend to break. */
import type { Random } from "../../../lib/random.ts";

const EDGE_BITS = [7, 8, 15, 16, 20, 24, 27, 31, 32];
/** Infinity, NaN, the largest and the smallest, as the bits of a float. */
const ODD_FLOATS = [0x7F80_0000, 0xFF80_0000, 0x7FC0_0000, 0x7F7F_FFFF, 0xFF7F_FFFF, 1];
const ODD_TEXTS = [
  ...[
    "",
    " ",
    "\0",
    "\n",
    "\r\n",
    "\t",
    "\x1b[2J",
    "|",
    "||",
    "\\",
    "'",
    '"',
    "`",
    "%s",
    "{x}",
    "$&",
    "../..",
  ],
  ...["__proto__", "constructor", "toString", "length", "null", "NaN", "-0", "1e999", "0x10", "-1", "1.5"],
  ...["é", "ß", "İ", "ǆ", "Жук", "名前", "😀", "\ud800", "\u202e", "\ufeff", "\u2028", "9".repeat(30)],
];

/** 32 bits, without a sign. */
export function oddWord(random: Random): number {
  return random.pick([
    () => random.int(0, 3),
    () => random.int(0, 300),
    () => 2 ** random.pick(EDGE_BITS) + random.int(-2, 1),
    () => 2 ** random.int(0, 31),
    () => random.pick(ODD_FLOATS),
    () => random.u32(),
  ])() >>> 0;
}

export function oddNumber(random: Random): number {
  if (random.chance(60)) return oddWord(random);
  return random.pick([-1, -0, 0.5, -(2 ** 31), 2 ** 32, 2 ** 53, -(2 ** 53), 1e21, 1e308, -1e308, 5e-324]);
}

export function oddText(random: Random): string {
  const text = random.pick(ODD_TEXTS) + (random.chance(25) ? random.pick(ODD_TEXTS) : "");
  return random.chance(10) ? (text || "x").repeat(random.pick([13, 65, 256])).slice(0, 600) : text;
}

export function several<T>(random: Random, fewest: number, most: number, make: () => T): T[] {
  return Array.from({ length: random.int(fewest, most) }, make);
}

/** Cuts, repeats and inserts pieces, some of them from `pieces`. */
export function spoiltText(random: Random, sound: string, pieces: readonly string[] = ODD_TEXTS): string {
  return several(random, 1, 3, () => 0).reduce((text) => {
    const from = random.int(0, text.length), to = from + random.int(0, 8);
    const middle = random.pick([
      () => "",
      () => text.slice(from, to).repeat(random.pick([2, 3, 40])),
      () => random.pick(pieces),
      () => random.pick(pieces) + text.slice(from, to),
      () => oddText(random),
    ])();
    return text.slice(0, from) + middle + text.slice(to);
  }, sound);
}
