/** Imported tables, read row by row, with a count of all that could not be used. */

type Cell = number | string | null;

/** What an import left in the database. Names match in any letter case. */
export interface Tables {
  table(
    name: string,
  ): { readonly columns: readonly { readonly name: string }[]; readonly rowCount: number } | undefined;
  read(table: string, columns: readonly string[], visit: (cells: readonly Cell[]) => void): Promise<void>;
}

/** Notes for the database's authors, which are a good part of its bytes. */
const NOTES = /^(comments?|note)$/i;

/** It is used again for the next row. A column that the table lacks reads as 0 or as empty, and is counted. */
export class Row {
  cells: readonly Cell[] = [];
  /** By the caller's spelling, so that names are lower-cased once. */
  readonly #found = new Map<string, number>();

  constructor(
    private readonly columns: readonly string[],
    private readonly onMissing: (column: string) => void,
  ) {}

  has(column: string): boolean {
    return this.columns.includes(column.toLowerCase());
  }

  number(column: string): number {
    return Number(this.#cell(column) ?? 0);
  }

  text(column: string): string {
    // A zero byte would end the text early in every packet that holds it.
    return String(this.#cell(column) ?? "").replaceAll("\0", "");
  }

  /** The numbers that are not 0, under the names that `columns` gives them. */
  stated<Name extends string>(columns: Readonly<Record<Name, string>>): Partial<Record<Name, number>> {
    const stated: Partial<Record<Name, number>> = {};
    for (const name in columns) if (this.number(columns[name])) stated[name] = this.number(columns[name]);
    return stated;
  }

  range(min: string, max: string): [number, number] {
    const one = this.number(min), other = this.number(max);
    return [Math.min(one, other), Math.max(one, other)];
  }

  #cell(column: string): Cell | undefined {
    let index = this.#found.get(column);
    if (index === undefined) {
      this.#found.set(column, index = this.columns.indexOf(column.toLowerCase()));
      if (index < 0) this.onMissing(column);
    }
    return index < 0 ? undefined : this.cells[index];
  }
}

export class Source {
  readonly leftOut = new Map<string, number>();

  constructor(private readonly tables: Tables) {}

  has(table: string): boolean {
    return this.tables.table(table) !== undefined;
  }

  /** Returns undefined, so that a reader can return it in place of a row. */
  leaveOut(what: string): undefined {
    this.leftOut.set(what, (this.leftOut.get(what) ?? 0) + 1);
  }

  /** `only` spares a wide table's other columns. */
  async each(table: string, visit: (row: Row) => void, only?: readonly string[]): Promise<void> {
    const isWanted = (name: string): boolean =>
      only?.some((each) => each.toLowerCase() === name) ?? !NOTES.test(name);
    const columns = this.tables.table(table)?.columns.map(({ name }) => name.toLowerCase()).filter(isWanted);
    if (!columns) return void this.leftOut.set(`missing table ${table}`, 1);
    const row = new Row(columns, (column) => this.leftOut.set(`missing column ${table}.${column}`, 1));
    await this.tables.read(table, columns, (cells) => {
      row.cells = cells;
      visit(row);
    });
  }

  async byKey<T>(
    table: string,
    key: string,
    read: (row: Row) => T | undefined,
    only?: readonly string[],
  ): Promise<Map<number, T>> {
    const all = new Map<number, T>();
    await this.each(table, (row) => {
      const value = read(row);
      if (value !== undefined) all.set(row.number(key), value);
    }, only);
    return all;
  }

  async grouped<T>(table: string, key: string, read: (row: Row) => T | undefined): Promise<Map<number, T[]>> {
    const groups = new Map<number, T[]>();
    await this.each(table, (row) => {
      const value = read(row);
      if (value !== undefined) groups.getOrInsertComputed(row.number(key), () => []).push(value);
    });
    return groups;
  }

  async list<T>(table: string, read: (row: Row) => T | undefined): Promise<T[]> {
    const all: T[] = [];
    await this.each(table, (row) => {
      const value = read(row);
      if (value !== undefined) all.push(value);
    });
    return all;
  }
}

const NONE: readonly never[] = [];

/** Reads numbered columns, from 1 to `count`, and keeps those that hold something. */
export function series<T>(count: number, read: (n: number) => T | 0 | false): readonly T[] {
  const found: T[] = [];
  for (let n = 1; n <= count; n++) {
    const value = read(n);
    if (value) found.push(value);
  }
  return found.length > 0 ? found.slice() : NONE; // a copy has no spare room
}
