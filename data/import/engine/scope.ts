/** What the names in an expression stand for. */
import { SqlFault } from "../syntax/fault.ts";
import type { ColumnName, Query } from "../syntax/tree.ts";
import type { Value } from "../syntax/value.ts";
import type { Column, Objection } from "./column.ts";
import type { Collation } from "./convert.ts";
import type { Session } from "./session.ts";
import { SCHEMA_REMEDY, type Table } from "./table.ts";

/** One table of a statement, and the row of it that expressions see now. */
export interface Cursor {
  readonly alias: string;
  readonly table: Table;
  row: number;
  /** Its columns that USING has merged with another table's. */
  readonly merged: Column[];
}

/** A row of each of a scope's cursors. */
export type Match = readonly number[];

export interface Plan {
  /** `source` is the column that one merely repeats. */
  readonly columns: readonly { readonly name: string; readonly source?: Column }[];
  /** How the texts of each column are told apart. */
  readonly collations: readonly Collation[];
  readonly isCorrelated: boolean;
  rows(): Value[][];
}

/** What all scopes of one statement share. */
export interface Context {
  readonly session: Session;
  rowsExamined: number;
  /** A statement that writes has one. */
  object?: Objection;
  /** The row that an INSERT could not add. */
  proposed?: Cursor;
  plan(query: Query, outer: Scope): Plan;
}

export interface Found {
  readonly cursor: Cursor;
  readonly column: Column;
}

export class Scope {
  readonly cursors: Cursor[] = [];
  isCorrelated = false;
  /** The last of its cursors that was used since this was reset. */
  reach = -1;
  /** The matches that aggregates go over. Undefined where there can be no aggregate. */
  group: readonly Match[] | undefined;
  hasAggregate = false;

  constructor(readonly context: Context, private readonly outer?: Scope) {}

  open(table: Table, alias: string): Cursor {
    if (this.cursorNamed(alias)) throw new SqlFault(`The name ${alias} stands for two tables`);
    const cursor = { alias, table, row: -1, merged: [] };
    this.cursors.push(cursor);
    return cursor;
  }

  cursorNamed(alias: string): Cursor | undefined {
    return this.cursors.find((cursor) => cursor.alias.toLowerCase() === alias.toLowerCase());
  }

  /** Among its own tables alone. */
  findHere({ table, name }: ColumnName): Found | undefined {
    const found = (table === undefined ? this.cursors : [this.cursorNamed(table) ?? []].flat()).flatMap(
      (cursor) => {
        const column = cursor.table.find(name);
        return column && (table !== undefined || !cursor.merged.includes(column)) ? { cursor, column } : [];
      },
    );
    if (found.length > 1) throw new SqlFault(`The column ${name} is in more than one of the tables`);
    return found[0];
  }

  resolve(name: ColumnName, innermost: Scope = this): Found {
    const found = this.findHere(name);
    if (found) {
      this.reach = Math.max(this.reach, this.cursors.indexOf(found.cursor));
      return found;
    }
    this.isCorrelated = true;
    if (this.outer) return this.outer.resolve(name, innermost);
    const tables = innermost.cursors.map(({ table }) => table.name).join(" or ");
    const written = name.table === undefined ? name.name : `${name.table}.${name.name}`;
    throw new SqlFault(
      `There is no column ${written}${tables && ` in ${tables}`}`,
      tables ? SCHEMA_REMEDY : undefined,
    );
  }

  moveTo(match: Match): void {
    for (let level = 0; level < this.cursors.length; level++) this.cursors[level].row = match[level] ?? -1;
  }
}
