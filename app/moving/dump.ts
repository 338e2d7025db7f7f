/** The two databases of a CMaNGOS realm, read from their dumps into memory. */
import { applySql, type Note } from "../../data/import/apply.ts";
import type { Column } from "../../data/import/engine/column.ts";
import { toNumber, toText } from "../../data/import/engine/convert.ts";
import { Database } from "../../data/import/engine/database.ts";
import type { Table } from "../../data/import/engine/table.ts";
import { Reading } from "../../data/import/sources/reading.ts";
import { stepsOf } from "../../data/import/sources/steps.ts";
import type { Clock } from "../../lib/clock.ts";
import { UserError } from "../../lib/errors.ts";
import { isWorthReading } from "./unread_tables.ts";

const UPDATE_FIRST =
  "It must be of today's CMaNGOS Classic: apply the core's sql/updates to it, and dump it again.";

export class Row {
  constructor(private readonly columnOf: (name: string) => Column, private readonly index: number) {}

  /** NULL is 0. */
  number(column: string): number {
    return toNumber(this.columnOf(column).read(this.index) ?? 0);
  }

  text(column: string): string {
    return toText(this.columnOf(column).read(this.index) ?? "");
  }

  /** Of a text such as "0 0 512 ". */
  numbers(column: string): number[] {
    return this.text(column).split(" ").filter(Boolean).map((word) => parseInt(word) || 0);
  }

  /** Of a column in seconds since 1970. */
  unixMs(column: string): number {
    return 1000 * this.number(column);
  }
}

export class Dump {
  /** Tables that were asked for and are not there. */
  readonly missing = new Set<string>();
  readonly #read = new Set<Table>();
  readonly #groupings = new Map<string, Map<number, Row[]>>();

  /** @param skipped Tables with rows that were passed over. */
  constructor(
    readonly file: string,
    private readonly database: Database,
    readonly skipped: ReadonlySet<string>,
  ) {}

  has(table: string): boolean {
    return this.database.find(table) !== undefined;
  }

  rows(name: string): Row[] {
    const table = this.database.find(name), columns = new Map<string, Column>();
    if (!table) return (this.missing.add(name), []);
    this.#read.add(table);
    const find = (column: string): Column =>
      table.find(column) ?? this.#refuse(`column ${column} in ${name}`);
    const columnOf = (column: string): Column => columns.getOrInsertComputed(column, find);
    return table.liveRows().map((index) => new Row(columnOf, index));
  }

  where(table: string, column: string, value: number): readonly Row[] {
    const group = (): Map<number, Row[]> => Map.groupBy(this.rows(table), (row) => row.number(column));
    return this.#groupings.getOrInsertComputed(`${table} ${column}`, group).get(value) ?? [];
  }

  /** By name, how many rows each table has that nothing has asked for. */
  unread(): [table: string, rows: number][] {
    return [...this.database.tables].filter(([, table]) => !this.#read.has(table))
      .map(([name, table]) => [name, table.liveRows().length]);
  }

  require(...tables: readonly string[]): void {
    for (const table of tables) if (!this.has(table)) this.#refuse(`table ${table}`);
  }

  #refuse(what: string): never {
    throw new UserError(`${this.file} has no ${what}. ${UPDATE_FIRST}`);
  }
}

export interface Dumps {
  readonly realmd: Dump;
  readonly characters: Dump;
}

/** The files are told apart by their tables. */
export async function readDumps(files: readonly string[], note: Note, clock: Clock): Promise<Dumps> {
  const steps = await stepsOf({ files }, note), dumps: Dump[] = [];
  const reading = new Reading(steps, note, clock);
  for (const { file } of steps) {
    const database = new Database(), skipped = new Set<string>();
    const chunks = reading.chunksOf(file);
    await applySql(
      database,
      file.name,
      chunks,
      note,
      (table) => isWorthReading(table) || !skipped.add(table),
    );
    dumps.push(new Dump(file.name, database, skipped));
  }
  const realmd = theOneWith(dumps, "account", "realmd"),
    characters = theOneWith(dumps, "characters", "characters");
  characters.require("item_instance", "character_inventory");
  return { realmd, characters };
}

function theOneWith(dumps: readonly Dump[], table: string, database: string): Dump {
  const found = dumps.filter((dump) => dump.has(table));
  if (found.length === 1) return found[0];
  throw new UserError(
    `${found.length === 0 ? "Neither file has" : "Both files have"} the table ${table}, of CMaNGOS's ` +
      `${database} database. Give one dump of classicrealmd and one of classiccharacters.`,
  );
}
