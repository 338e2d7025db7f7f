/** MySQL's kinds of value. They round and print differently, so 2.5, 2.5e0 and '2.5' are kept apart. */
import type { Decimal } from "./decimal.ts";

/** Floating point. One that was read from a FLOAT column prints with six digits. */
export class Real {
  constructor(readonly number: number, readonly isSingle: boolean = false) {}
}

/** 0x41 or b'01': a number among numbers, and text among text. */
export class Bits {
  constructor(readonly bytes: Uint8Array) {}
}

/** A `number` is always a whole one, and a `bigint` is always too large for that. */
export type Integer = number | bigint;
export type Numeric = Integer | Decimal | Real;
export type Present = Numeric | Bits | string;
export type Value = Present | null;

export function narrowed(whole: bigint): Integer {
  const small = Number(whole);
  return Number.isSafeInteger(small) ? small : whole;
}
