/** Operators and functions that give NULL as soon as one operand is NULL. */
import { MAX_TEXT_LENGTH } from "../limits.ts";
import type { Decimal, Rounding } from "../syntax/decimal.ts";
import { checkLimit } from "../syntax/fault.ts";
import { narrowed, type Present, Real, type Value } from "../syntax/value.ts";
import {
  compare,
  finite,
  isInteger,
  isTrue,
  roundHalfEven,
  toDecimal,
  toNumber,
  toNumeric,
  toText,
  toWhole,
} from "./convert.ts";

const WORD_BITS = 64;

export interface Operation {
  /** The fewest and the most operands. */
  readonly takes: readonly [number, number];
  apply(...operands: Present[]): Value;
}

function taking(fewest: number, most: number, apply: Operation["apply"]): Operation {
  return { takes: [fewest, most], apply };
}

/** Whole numbers stay whole, decimals stay exact, and anything else is floating point. */
function arithmetic(
  inexact: (one: number, other: number) => number,
  exact: (one: Decimal, other: Decimal) => Decimal,
  staysWhole: boolean = true,
): Operation {
  return taking(2, 2, (one, other) => {
    if (staysWhole && typeof one === "number" && typeof other === "number") {
      const quick = inexact(one, other);
      if (Number.isSafeInteger(quick)) return quick || 0;
    }
    const left = toNumeric(one), right = toNumeric(other);
    if (left instanceof Real || right instanceof Real) {
      return new Real(finite(inexact(toNumber(left), toNumber(right))));
    }
    const result = exact(toDecimal(left), toDecimal(right));
    return staysWhole && isInteger(left) && isInteger(right) ? narrowed(result.units) : result;
  });
}

function unsigned(value: Present): bigint {
  return BigInt.asUintN(WORD_BITS, toWhole(value));
}

function bitwise(combine: (one: bigint, other: bigint) => bigint): Operation {
  return taking(2, 2, (one, other) => narrowed(unsigned(combine(unsigned(one), unsigned(other)))));
}

function rounding(mode: Rounding, inexact: (number: number) => number, most: number): Operation {
  return taking(1, most, (value, places = 0) => {
    const numeric = toNumeric(value), scale = Number(toWhole(places)), step = 10 ** scale;
    if (numeric instanceof Real) return new Real(finite(inexact(numeric.number * step) / step));
    const result = toDecimal(numeric).rounded(isInteger(numeric) ? Math.min(scale, 0) : scale, mode);
    return result.scale === 0 ? narrowed(result.units) : result;
  });
}

function textual(fewest: number, most: number, apply: (...texts: string[]) => Value): Operation {
  return taking(fewest, most, (...operands) => apply(...operands.map(toText)));
}

export function joinTexts(texts: readonly string[], separator: string): string {
  const length = texts.reduce((sum, text) => sum + text.length + separator.length, 0);
  checkLimit(length, MAX_TEXT_LENGTH, "characters in a text");
  return texts.join(separator);
}

function substring(text: Present, position: Present, length: Present = MAX_TEXT_LENGTH): string {
  const letters = [...toText(text)],
    at = Number(toWhole(position)),
    from = at < 0 ? letters.length + at : at - 1;
  return from < 0 ? "" : letters.slice(from, from + Math.max(0, Number(toWhole(length)))).join("");
}

const MINUS = arithmetic((a, b) => a - b, (a, b) => a.plus(b.negated()));

/** These give NULL, or fail, where the second operand is zero. */
export const DIVISIONS = ["/", "DIV", "%"];

export const OPERATIONS: Readonly<Record<string, Operation>> = {
  "+": arithmetic((a, b) => a + b, (a, b) => a.plus(b)),
  "-": MINUS,
  "*": arithmetic((a, b) => a * b, (a, b) => a.times(b)),
  "/": arithmetic((a, b) => a / b, (a, b) => a.over(b), false),
  "%": arithmetic((a, b) => a % b, (a, b) => a.modulo(b)),
  DIV: taking(2, 2, (a, b) => narrowed(toDecimal(a).over(toDecimal(b)).rounded(0, "towardZero").units)),
  NEGATE: taking(1, 1, (value) => MINUS.apply(0, value)),
  "|": bitwise((a, b) => a | b),
  "&": bitwise((a, b) => a & b),
  "^": bitwise((a, b) => a ^ b),
  "<<": bitwise((a, b) => b < WORD_BITS ? a << b : 0n),
  ">>": bitwise((a, b) => b < WORD_BITS ? a >> b : 0n),
  "~": taking(1, 1, (value) => narrowed(unsigned(~toWhole(value)))),
  NOT: taking(1, 1, (value) => Number(!isTrue(value))),
  XOR: taking(2, 2, (a, b) => Number(isTrue(a) !== isTrue(b))),
  "AS SIGNED": taking(1, 1, (value) => narrowed(BigInt.asIntN(WORD_BITS, toWhole(value)))),
  "AS UNSIGNED": taking(1, 1, (value) => narrowed(unsigned(value))),
  "AS CHAR": taking(1, 1, toText),
  BINARY: taking(1, 1, toText),
  ABS: taking(1, 1, (value) => toNumber(value) < 0 ? MINUS.apply(0, value) : toNumeric(value)),
  ROUND: rounding("nearest", roundHalfEven, 2),
  TRUNCATE: rounding("towardZero", Math.trunc, 2),
  FLOOR: rounding("down", Math.floor, 1),
  CEIL: rounding("up", Math.ceil, 1),
  CEILING: rounding("up", Math.ceil, 1),
  POW: taking(2, 2, (base, power) => new Real(finite(toNumber(base) ** toNumber(power)))),
  PI: taking(0, 0, () => new Real(Math.PI)),
  LEAST: taking(2, Infinity, (...all) => all.reduce((a, b) => compare(a, b) <= 0 ? a : b)),
  GREATEST: taking(2, Infinity, (...all) => all.reduce((a, b) => compare(a, b) >= 0 ? a : b)),
  CONCAT: textual(1, Infinity, (...texts) => joinTexts(texts, "")),
  REPLACE: textual(3, 3, (text, from, to) => from ? joinTexts(text.split(from), to) : text),
  LOWER: textual(1, 1, (text) => text.toLowerCase()),
  UPPER: textual(1, 1, (text) => text.replace(/[^ß]+/g, (run) => run.toUpperCase())),
  TRIM: textual(1, 1, (text) => text.replace(/^ +|(?<! ) +$/g, "")),
  LENGTH: textual(1, 1, (text) => new TextEncoder().encode(text).length),
  CHAR_LENGTH: textual(1, 1, (text) => [...text].length),
  SUBSTRING: taking(2, 3, substring),
  SUBSTR: taking(2, 3, substring),
  LEFT: taking(2, 2, (text, length) => substring(text, 1, length)),
};

/** LIKE, in time that is at worst the product of the two lengths, which a regular expression's is not. */
export function isLike(text: string, pattern: string): boolean {
  const letters = [...text], parts = pattern.match(/\\?[^]/gu) ?? [];
  let at = 0, part = 0, retryAt = 0, retryPart = -1;
  while (at < letters.length) {
    const wanted = parts[part];
    if (wanted === "%") [retryAt, retryPart] = [at, ++part];
    else if (wanted === "_" || wanted?.replace(/^\\(?=[^])/, "") === letters[at]) {
      [at, part] = [at + 1, part + 1];
    } else if (retryPart < 0) return false;
    else [at, part] = [++retryAt, retryPart];
  }
  return parts.slice(part).every((each) => each === "%");
}
