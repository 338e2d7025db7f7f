import { MAX_CELLS, MAX_TABLES, MAX_TOTAL_TEXT } from "../limits.ts";
import { checkLimit, SqlFault } from "../syntax/fault.ts";
import type { Statement } from "../syntax/tree.ts";
import type { Stored } from "./column_type.ts";
import { SCHEMA_REMEDY, type Table } from "./table.ts";

/** The MySQL database that the files would build, in memory. Names are kept in lower case as keys. */
export class Database {
  readonly tables = new Map<string, Table>();
  readonly procedures = new Map<string, Statement>();
  #cells = 0;
  #characters = 0;

  find(name: string): Table | undefined {
    return this.tables.get(name.toLowerCase());
  }

  table(name: string): Table {
    const table = this.find(name);
    if (!table) throw new SqlFault(`There is no table ${name}`, SCHEMA_REMEDY);
    return table;
  }

  add(table: Table): void {
    if (this.find(table.name)) throw new SqlFault(`There is a table ${table.name} already`, SCHEMA_REMEDY);
    checkLimit(this.tables.size + 1, MAX_TABLES, "tables");
    this.tables.set(table.name.toLowerCase(), table);
  }

  drop(name: string): void {
    this.tables.delete(name.toLowerCase());
  }

  /** Every cell that is written passes through here, so that too much is a message and not a crash. */
  counted(stored: Stored): Stored {
    checkLimit(++this.#cells, MAX_CELLS, "cells written");
    if (typeof stored === "string") {
      checkLimit(this.#characters += stored.length, MAX_TOTAL_TEXT, "characters written");
    }
    return stored;
  }
}
