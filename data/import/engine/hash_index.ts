import type { Value } from "../syntax/value.ts";
import type { Column } from "./column.ts";
import { toNumber, toText } from "./convert.ts";

const FNV_PRIME = 16777619;
/** Hashes stay small integers, which a Map holds without boxing. */
const HASH_MASK = 0x3fffffff;
const NO_ROWS: readonly number[] = [];

/**
 * Finds the rows that may hold given values. Nothing is ever taken out, so a caller checks each row that it gets,
 * and may get one twice.
 */
export class HashIndex {
  readonly #rows = new Map<number, number | number[]>();

  /** @param lengths Of each text, how many characters count. */
  constructor(readonly columns: readonly Column[], readonly lengths: readonly (number | undefined)[] = []) {}

  /** What of a row the index goes by. */
  keyOf(row: number): Value[] {
    return this.columns.map((column, part) => {
      const value = column.read(row);
      return typeof value === "string" ? value.slice(0, this.lengths[part]) : value;
    });
  }

  add(row: number): void {
    const hash = this.#hash(this.keyOf(row)), found = this.#rows.get(hash);
    if (typeof found === "object") found.push(row);
    else if (found !== row) this.#rows.set(hash, found === undefined ? row : [found, row]);
  }

  candidates(key: readonly Value[]): readonly number[] {
    const found = this.#rows.get(this.#hash(key));
    return typeof found === "number" ? [found] : found ?? NO_ROWS;
  }

  #hash(key: readonly Value[]): number {
    let hash = 0;
    for (let part = 0; part < key.length; part++) {
      const value = key[part] ?? 0, { collation } = this.columns[part].type;
      const text = collation ? collation(toText(value)) : "";
      hash = Math.imul(hash ^ (collation ? text.length : toNumber(value)), FNV_PRIME);
      for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV_PRIME);
      hash ^= hash >>> 15;
    }
    return hash & HASH_MASK;
  }
}
