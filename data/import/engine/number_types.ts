/** What MySQL makes of a value that goes into a numeric column. */
import { Decimal } from "../syntax/decimal.ts";
import { Bits, type Integer, narrowed, type Present, Real } from "../syntax/value.ts";
import type { ColumnType, Misfit } from "./column_type.ts";
import { leadingNumber, roundHalfEven, toDecimal, toNumber, toWhole } from "./convert.ts";

const LARGEST_FLOAT = 3.4028234663852886e38;

function digitsOf(text: string, misfit: Misfit): string {
  const { digits, isAll } = leadingNumber(text);
  if (!isAll) misfit("is not a number");
  return digits;
}

function clamped<N extends Integer>(number: N, min: N, max: N, misfit: Misfit): N {
  if (number >= min && number <= max) return number;
  misfit("is out of range");
  return number < min ? min : max;
}

export function integerType(bits: number, isUnsigned: boolean): ColumnType {
  const span = 1n << BigInt(bits),
    min = narrowed(isUnsigned ? 0n : -span / 2n),
    max = narrowed(BigInt(min) + span - 1n);
  const signedBits = bits + Number(isUnsigned);
  return {
    postgres: signedBits <= 16
      ? "smallint"
      : signedBits <= 32
      ? "integer"
      : signedBits <= 64
      ? "bigint"
      : "numeric",
    zero: 0,
    store: (value, misfit) =>
      clamped(typeof value === "number" ? value : wholeOf(value, misfit), min, max, misfit),
  };
}

function wholeOf(value: Present, misfit: Misfit): Integer {
  if (value instanceof Real) return narrowed(BigInt(roundHalfEven(value.number)));
  return narrowed(toWhole(typeof value === "string" ? Decimal.parse(digitsOf(value, misfit)) : value));
}

/** It takes a text's bytes as its bits, which is how `mysqldump` writes one. */
export function bitType(bits: number): ColumnType {
  const type = integerType(bits, true), encoder = new TextEncoder();
  return {
    ...type,
    store: (value, misfit) =>
      type.store(typeof value === "string" ? new Bits(encoder.encode(value)) : value, misfit),
  };
}

export function realType(
  isSingle: boolean,
  isUnsigned: boolean,
  [digits, places]: readonly number[],
): ColumnType {
  const step = 10 ** places, largest = isSingle ? LARGEST_FLOAT : Number.MAX_VALUE;
  const max = places === undefined ? largest : Math.min(largest, 10 ** (digits - places) - 1 / step);
  return {
    postgres: isSingle ? "real" : "double precision",
    zero: 0,
    store(value: Present, misfit: Misfit): number {
      const given = typeof value === "string" ? Number(digitsOf(value, misfit)) : toNumber(value);
      const whole = Math.floor(given), isFree = places === undefined || !Number.isFinite(given);
      const rounded = isFree ? given : whole + roundHalfEven((given - whole) * step) / step;
      const number = clamped(rounded, isUnsigned ? 0 : -max, max, misfit);
      return (isSingle ? Math.fround(number) : number) || 0;
    },
    load: (stored) => new Real(stored as number, isSingle),
  };
}

/** It is stored as the number that prints as its digits, or as those digits where there is no such number. */
export function decimalType(isUnsigned: boolean, [digits = 10, places = 0]: readonly number[]): ColumnType {
  const max = 10n ** BigInt(digits) - 1n;
  return {
    postgres: "numeric",
    zero: 0,
    store(value: Present, misfit: Misfit): Present {
      const given = typeof value === "string" ? Decimal.parse(digitsOf(value, misfit)) : toDecimal(value);
      const units = clamped(given.rounded(places).units, isUnsigned ? 0n : -max, max, misfit);
      const padded = new Decimal(units, places).toString(),
        text = places ? padded.replace(/\.?0+$/, "") : padded;
      return String(Number(text)) === text ? Number(text) : text;
    },
    load: (stored) => Decimal.parse(String(stored)).rounded(places),
  };
}
