import { excerpt, SqlFault } from "../syntax/fault.ts";
import type { TableOptions } from "../syntax/tree.ts";
import type { Column } from "./column.ts";
import { compare, toNumber, toText } from "./convert.ts";
import { HashIndex } from "./hash_index.ts";

export const PRIMARY = "PRIMARY";
export const SCHEMA_REMEDY =
  "Give the files in the order in which MySQL would load them, the schema or full dump first.";

export interface Key {
  name: string;
  readonly isUnique: boolean;
  readonly parts: readonly { readonly column: Column; readonly length?: number }[];
}

export interface Clash {
  readonly key: Key;
  readonly row: number;
}

export class Table {
  columns: Column[] = [];
  keys: Key[] = [];
  options: TableOptions = {};
  isTemporary = false;
  /** The next number of its AUTO_INCREMENT column. */
  nextId = 1;
  /** By row. A deleted row keeps its place, and so does one that was proposed and not taken. */
  isLive: boolean[] = [];
  #counter: Column | undefined;
  #unique = new Map<Key, HashIndex>();
  /** Made for whichever column a statement first looks rows up by. */
  #lookups = new Map<Column, HashIndex>();

  constructor(public name: string) {}

  /** In strict mode, only a table that can undo a statement refuses a bad value after its first row. */
  get canUndo(): boolean {
    return !/^(myisam|memory|heap)$/.test(this.options.engine ?? "");
  }

  find(name: string): Column | undefined {
    return this.columns.find((column) => column.isNamed(name));
  }

  column(name: string): Column {
    const column = this.find(name);
    if (column) return column;
    throw new SqlFault(`The table ${this.name} has no column ${name}`, SCHEMA_REMEDY);
  }

  liveRows(): number[] {
    const rows: number[] = [];
    for (let row = 0; row < this.isLive.length; row++) if (this.isLive[row]) rows.push(row);
    return rows;
  }

  lookup(column: Column): HashIndex {
    if (!this.#lookups.has(column)) {
      const index = new HashIndex([column]);
      for (const row of this.liveRows()) index.add(row);
      this.#lookups.set(column, index);
    }
    return this.#lookups.get(column)!;
  }

  /** Makes a row live and findable: a new one, or one whose `changed` cells were written. */
  enter(row: number, changed?: readonly Column[]): void {
    this.isLive[row] = true;
    for (const indexes of [this.#unique, this.#lookups]) {
      for (const index of indexes.values()) {
        if (!changed || index.columns.some((column) => changed.includes(column))) index.add(row);
      }
    }
    if (this.#counter) {
      this.nextId = Math.max(this.nextId, Math.round(toNumber(this.#counter.read(row) ?? 0)) + 1);
    }
  }

  /** Another live row with the same unique key. */
  clashOf(row: number): Clash | undefined {
    for (const [key, index] of this.#unique) {
      const values = index.keyOf(row);
      if (values.includes(null)) continue;
      const isSame = (other: number): boolean =>
        index.keyOf(other).every((value, part) =>
          value !== null && compare(value, values[part]!, index.columns[part].type.collation) === 0
        );
      const other = index.candidates(values).find((each) =>
        each !== row && this.isLive[each] && isSame(each)
      );
      if (other !== undefined) return { key, row: other };
    }
  }

  checkUnique(row: number): void {
    const clash = this.clashOf(row);
    if (clash) throw this.duplicate(clash);
  }

  duplicate({ key, row }: Clash): SqlFault {
    const entry = key.parts.map(({ column }) => toText(column.read(row)!)).join("-");
    return new SqlFault(
      `The table ${this.name} already has "${excerpt(entry)}" for its key ${key.name}`,
      "MySQL refuses this too. See that no file is given twice, or is already part of the dump.",
    );
  }

  /** After keys have changed, or what they are made of. */
  rebuildIndexes(): void {
    const unique = this.keys.filter(({ isUnique }) => isUnique);
    unique.sort((one, other) => Number(other.name === PRIMARY) - Number(one.name === PRIMARY));
    this.#counter = this.columns.find(({ definition }) => definition.isCounter);
    this.#lookups = new Map();
    this.#unique = new Map(unique.map((key) => {
      return [
        key,
        new HashIndex(key.parts.map(({ column }) => column), key.parts.map(({ length }) => length)),
      ];
    }));
    for (const row of this.liveRows()) {
      this.checkUnique(row);
      this.enter(row);
    }
  }

  truncate(): void {
    for (const column of this.columns) column.cells = [];
    this.isLive = [];
    this.nextId = 1;
    this.rebuildIndexes();
  }
}
