/** Operators and functions that look at NULL themselves, or at how text is compared. */
import type { Present, Value } from "../syntax/value.ts";
import { type Collation, compare, isTrue, order, toText } from "./convert.ts";
import { isLike, joinTexts } from "./operations.ts";

export type Evaluate = () => Value;

export interface Form {
  readonly takes: readonly [number, number];
  build(operands: readonly Evaluate[], collation: Collation): Evaluate;
}

/** The right side of IN. Nearly all are lists of ids, which a set answers at once. */
export class Members {
  readonly #whole = new Set<number>();
  readonly #others: Present[] = [];
  readonly #all: Present[];

  constructor(private readonly values: readonly Value[], private readonly collation: Collation) {
    this.#all = values.filter((value) => value !== null);
    for (const value of this.#all) {
      if (typeof value === "number") this.#whole.add(value);
      else this.#others.push(value);
    }
  }

  has(value: Value): Value {
    if (value === null) return this.values.length === 0 ? 0 : null;
    if (typeof value === "number" && this.#whole.has(value)) return 1;
    for (const each of typeof value === "number" ? this.#others : this.#all) {
      if (compare(value, each, this.collation) === 0) return 1;
    }
    return this.#all.length < this.values.length ? null : 0;
  }
}

function binary(holds: (one: Present, other: Present, collation: Collation) => boolean): Form {
  return {
    takes: [2, 2],
    build: ([left, right], collation) => () => {
      const one = left(), other = right();
      return one === null || other === null ? null : Number(holds(one, other, collation));
    },
  };
}

/** AND, which a false operand decides, and OR, which a true one does. */
function logical(decisive: boolean): Form {
  return {
    takes: [1, Infinity],
    build: (operands) => () => {
      let result: Value = Number(!decisive);
      for (const operand of operands) {
        const value = operand();
        if (value === null) result = null;
        else if (isTrue(value) === decisive) return Number(decisive);
      }
      return result;
    },
  };
}

function firstPresent(operands: readonly Evaluate[]): Evaluate {
  return () => operands.reduce<Value>((found, operand) => found ?? operand(), null);
}

function choice(operands: readonly Evaluate[]): Evaluate {
  return () => {
    for (let at = 0; at < operands.length - 1; at += 2) if (isTrue(operands[at]())) return operands[at + 1]();
    return operands[operands.length - 1]();
  };
}

/** In LIKE, trailing spaces count. */
function padded(value: Present, collation: Collation): string {
  return collation(`${toText(value)}.`);
}

export const FORMS: Readonly<Record<string, Form>> = {
  "=": binary((a, b, collation) => compare(a, b, collation) === 0),
  "<>": binary((a, b, collation) => compare(a, b, collation) !== 0),
  "<": binary((a, b, collation) => compare(a, b, collation) < 0),
  "<=": binary((a, b, collation) => compare(a, b, collation) <= 0),
  ">": binary((a, b, collation) => compare(a, b, collation) > 0),
  ">=": binary((a, b, collation) => compare(a, b, collation) >= 0),
  LIKE: binary((a, b, collation) =>
    isLike(padded(a, collation).slice(0, -1), padded(b, collation).slice(0, -1))
  ),
  "<=>": { takes: [2, 2], build: ([a, b], collation) => () => Number(order(a(), b(), collation) === 0) },
  AND: logical(false),
  OR: logical(true),
  IF: { takes: [3, 3], build: choice },
  CASE: { takes: [3, Infinity], build: choice },
  IFNULL: { takes: [2, 2], build: firstPresent },
  COALESCE: { takes: [1, Infinity], build: firstPresent },
  ISNULL: { takes: [1, 1], build: ([operand]) => () => Number(operand() === null) },
  NULLIF: {
    takes: [2, 2],
    build: ([a, b], collation) => () => {
      const value = a();
      return order(value, b(), collation) === 0 ? null : value;
    },
  },
  CONCAT_WS: {
    takes: [2, Infinity],
    build: (operands) => () => {
      const [separator, ...values] = operands.map((operand) => operand());
      if (separator === null) return null;
      return joinTexts(values.filter((value) => value !== null).map(toText), toText(separator));
    },
  },
};
