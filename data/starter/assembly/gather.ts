/** One kind of row, from every hub. */
import type { Hub } from "../builders/hubs.ts";
import { HUBS } from "../hubs/mod.ts";

export function gather<Kind extends keyof Hub>(kind: Kind): NonNullable<Hub[Kind]>[number][] {
  return HUBS.flatMap((hub): readonly NonNullable<Hub[Kind]>[number][] => hub[kind] ?? []);
}

/** A table of what those rows have that have it. */
export function byEntry<Row extends { readonly entry: number }, Value>(
  rows: readonly Row[],
  valueOf: (row: Row) => Value | undefined,
): Map<number, Value> {
  return new Map(rows.flatMap((row) => {
    const value = valueOf(row);
    return value === undefined ? [] : [[row.entry, value]];
  }));
}
