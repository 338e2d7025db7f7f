/** PKWARE's DCL compression. `node-pkware` reads it too, but takes no limit, and never returns from some inputs. */
import { ByteWriter } from "../../../lib/bytes.ts";

/** The format's three fixed prefix codes, with a hex digit for the length of each symbol's code. */
const LITERALS = prefixCode(
  "bcccccccc87cc7ccccccccccccdccccc4a8caca87789767876777787788cb79b" +
    "c676657886b967667b66679899b8b9c8c566656665b756556a55558788abbccc" +
    "ddddddddddddddddddddddddddddddddddddddddddddddddcccccccccccccccc" +
    "ccccccccccccccccccccccccccccccccdcdddcdddcddddcdddcccddddddddddd",
);
const LENGTHS = prefixCode("3233444555566677");
const DISTANCES = prefixCode("2445555666666666666666777777777777777777777777778888888888888888");
/** For each symbol of `LENGTHS`, the shortest copy that it stands for. From the ninth on, more bits follow. */
const SHORTEST = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 24, 40, 72, 136, 264];
const LAST_EXACT_SYMBOL = 7;
const END_LENGTH = 519;
const WINDOW_BITS = [4, 5, 6];

/** Symbols by their code, which has a 1 put before it so that its length shows. */
type PrefixCode = readonly (number | undefined)[];

/** Shorter codes come first, and those of one length count up in the order of their symbols. */
function prefixCode(lengths: string): PrefixCode {
  const symbols: PrefixCode[number][] = new Array(1 << 14);
  for (let length = 1, code = 2; length < 14; length++, code *= 2) {
    [...lengths].forEach((digit, symbol) => {
      if (parseInt(digit, 16) === length) symbols[code++] = symbol;
    });
  }
  return symbols;
}

export function explode(packed: Uint8Array, maxBytes: number): Uint8Array {
  let at = 0;
  function bits(count: number): number {
    if (at + count > 8 * packed.length) throw new Error("its stream ends early");
    const value = (packed[at >> 3] | packed[(at >> 3) + 1] << 8) >> (at & 7) & (1 << count) - 1;
    at += count;
    return value;
  }
  /** Every run of bits starts with a code, and codes are stored inverted. */
  function symbolOf(symbols: PrefixCode): number {
    let code = 1;
    while (symbols[code] === undefined) code = 2 * code + (bits(1) ^ 1);
    return symbols[code]!;
  }
  const codesLiterals = bits(8), windowBits = bits(8), plain = new ByteWriter();
  if (codesLiterals > 1 || !WINDOW_BITS.includes(windowBits)) throw new Error("its stream has no header");
  while (plain.length <= maxBytes) {
    if (bits(1) === 0) {
      plain.u8(codesLiterals ? symbolOf(LITERALS) : bits(8));
      continue;
    }
    const symbol = symbolOf(LENGTHS),
      length = SHORTEST[symbol] + bits(Math.max(0, symbol - LAST_EXACT_SYMBOL));
    if (length === END_LENGTH) return plain.written();
    const lowBits = length === 2 ? 2 : windowBits,
      distance = (symbolOf(DISTANCES) << lowBits) + bits(lowBits) + 1;
    if (distance > plain.length) throw new Error("its stream copies from before its start");
    for (let to = plain.reserve(length); to < plain.length; to++) plain.data[to] = plain.data[to - distance];
  }
  throw new Error(`its stream gives more than ${maxBytes} bytes`);
}
