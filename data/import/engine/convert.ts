/** How MySQL turns one kind of value into another, and compares two. */
import { clamp } from "../../../lib/math.ts";
import { Decimal } from "../syntax/decimal.ts";
import { SqlFault } from "../syntax/fault.ts";
import {
  Bits,
  type Integer,
  narrowed,
  type Numeric,
  type Present,
  Real,
  type Value,
} from "../syntax/value.ts";

const FLOAT_DIGITS = 6;
/** A floating-point number prints without an exponent where that lies in this range. */
const PLAIN_EXPONENTS = { from: -15, to: 14 };
const LEADING_NUMBER = /^\s*([-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?)\s*/i;

/** Gives what stands for a text where texts are compared. */
export type Collation = (text: string) => string;

export const exactly: Collation = (text) => {
  let end = text.length;
  while (text[end - 1] === " ") end--;
  return text.slice(0, end);
};

/** `utf8_general_ci`: letter case, accents and trailing spaces do not count. */
export const loosely: Collation = (text) => exactly(text).replace(/[^ -~]/gu, baseLetter).toUpperCase();

function baseLetter(letter: string): string {
  if (letter === "ß") return "S";
  // Of the letters with marks, only these scripts' lose them, and Й is a letter of its own.
  const base = /[\u00c0-\u0418\u0450-\u04ff\u1e00-\u1fff]/.test(letter) ? letter.normalize("NFD")[0] : letter;
  return base.toUpperCase().length === base.length ? base : `\0${base.codePointAt(0)}`;
}

export function isInteger(value: Value): value is Integer {
  return typeof value === "number" || typeof value === "bigint";
}

/** The number that a text starts with, and whether that is all there is to it. */
export function leadingNumber(text: string): { digits: string; isAll: boolean } {
  const match = LEADING_NUMBER.exec(text);
  return { digits: match?.[1] ?? "0", isAll: match?.[0].length === text.length };
}

export function toNumeric(value: Present): Numeric {
  if (typeof value === "string") {
    return new Real(clamp(Number(leadingNumber(value).digits), -Number.MAX_VALUE, Number.MAX_VALUE));
  }
  return value instanceof Bits ? narrowed(BigInt(`0x0${value.bytes.subarray(-8).toHex()}`)) : value;
}

export function toNumber(value: Present): number {
  if (typeof value === "number") return value;
  const numeric = toNumeric(value);
  return numeric instanceof Real
    ? numeric.number
    : numeric instanceof Decimal
    ? numeric.toNumber()
    : Number(numeric);
}

export function toDecimal(value: Present): Decimal {
  const numeric = toNumeric(value);
  if (numeric instanceof Decimal) return numeric;
  return numeric instanceof Real
    ? Decimal.parse(String(finite(numeric.number)))
    : new Decimal(BigInt(numeric), 0);
}

export function toWhole(value: Present): bigint {
  return isInteger(value) ? BigInt(value) : toDecimal(value).rounded(0).units;
}

export function toText(value: Present): string {
  if (value instanceof Bits) return textOfBytes(value.bytes);
  if (!(value instanceof Real)) return String(value);
  const number = value.isSingle ? Number(value.number.toPrecision(FLOAT_DIGITS)) : value.number;
  const scientific = number.toExponential().replace("e+", "e"), exponent = Number(scientific.split("e")[1]);
  const isPlain = exponent >= PLAIN_EXPONENTS.from && exponent <= PLAIN_EXPONENTS.to;
  return isPlain ? Decimal.parse(scientific).toString() : scientific;
}

export function isTrue(value: Value): boolean {
  return value !== null && toNumber(value) !== 0;
}

export function finite(number: number): number {
  if (!Number.isFinite(number)) throw new SqlFault("A floating-point number is out of range");
  return number;
}

/** What C's `rint` does, which is how MySQL rounds floating-point numbers. */
export function roundHalfEven(number: number): number {
  const rounded = Math.round(number);
  return rounded - number === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

/** Negative, zero or positive. A text beside a number counts as a number. */
export function compare(one: Present, other: Present, collation: Collation = loosely): number {
  if (typeof one === "number" && typeof other === "number") return one - other;
  if (isTextual(one) && isTextual(other)) {
    const left = collation(toText(one)), right = collation(toText(other));
    return left < right ? -1 : Number(left > right);
  }
  const left = toNumeric(one), right = toNumeric(other);
  if (left instanceof Real || right instanceof Real) return toNumber(left) - toNumber(right);
  return toDecimal(left).compare(toDecimal(right));
}

/** For sorting, where NULL comes first. */
export function order(one: Value, other: Value, collation?: Collation): number {
  return one === null || other === null
    ? Number(one !== null) - Number(other !== null)
    : compare(one, other, collation);
}

/** The same for rows that DISTINCT and GROUP BY take to be the same. */
export function identityOf(values: readonly Value[], collations: readonly Collation[]): string {
  return JSON.stringify(values.map((value, at) => {
    if (value === null) return null;
    if (isTextual(value)) return collations[at](toText(value));
    // Masks of 64 bits differ in digits that a double drops.
    return typeof value === "bigint" ? [String(value)] : toNumber(value);
  }));
}

function isTextual(value: Present): value is string | Bits {
  return typeof value === "string" || value instanceof Bits;
}

function textOfBytes(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new SqlFault("Binary data that is not UTF-8 text cannot be imported", "Leave this table out.");
  }
}
