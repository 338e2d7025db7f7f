/** What INSERT, UPDATE and ALTER share: making values fit, as strictly as MySQL would at that point. */
import type { Assignment, Expression } from "../syntax/tree.ts";
import type { Value } from "../syntax/value.ts";
import type { Column, Objection } from "./column.ts";
import type { Stored } from "./column_type.ts";
import { compile } from "./expression.ts";
import type { Cursor, Found, Scope } from "./scope.ts";
import type { Table } from "./table.ts";

export interface Setter extends Found {
  stored(): Stored;
}

/** New cells for one row. */
export interface Change {
  readonly table: Table;
  readonly row: number;
  readonly columns: Column[];
  cells: Stored[];
}

export class Writer {
  /** Whether a table that cannot undo has been changed, after which MySQL no longer refuses a value. */
  isPastUndoing = false;
  readonly object: Objection;
  readonly #fallbacks = new Map<Expression, () => Value>();

  constructor(readonly scope: Scope, readonly ignores: boolean) {
    const { session } = scope.context;
    this.object = scope.context.object = ignores
      ? (cause) => session.warn(cause)
      : session.objection(() => this.isPastUndoing);
  }

  defaultOf(column: Column): Stored {
    const { fallback, isRequired, type } = column.definition;
    const value = fallback &&
      this.#fallbacks.getOrInsertComputed(fallback, () => compile(fallback, this.scope));
    if (value) return column.fitted(value(), this.object);
    if (!isRequired) return null;
    if (type !== "enum") this.object(`The column ${column.name} has no default, and is given no value`);
    return column.type.zero;
  }

  setters(assignments: readonly Assignment[]): Setter[] {
    return assignments.map(({ column, value }) => {
      const found = this.scope.resolve(column);
      return { ...found, stored: this.#storer(found.column, value) };
    });
  }

  /** Each assignment sees those before it. The table is left as it was. */
  changeOf(cursor: Cursor, setters: readonly Setter[]): Change {
    const { table, row } = cursor, columns = [...new Set(setters.map(({ column }) => column))];
    const change = { table, row, columns, cells: columns.map((column) => column.cells[row]) };
    for (const { column, stored } of setters) {
      column.cells[row] = this.scope.context.session.database.counted(stored());
    }
    exchange(change);
    if (columns.some((column, at) => column.cells[row] !== change.cells[at])) this.#noteChange(change);
    return change;
  }

  /** With IGNORE, a change that would double a key is dropped. Otherwise the caller checks keys. */
  apply(change: Change): void {
    exchange(change);
    if (this.ignores && change.table.clashOf(change.row)) exchange(change);
    else change.table.enter(change.row, change.columns);
  }

  #noteChange({ table, columns, cells }: Change): void {
    this.isPastUndoing ||= !table.canUndo;
    for (const column of table.columns) {
      if (!column.definition.isStamped || columns.includes(column)) continue;
      columns.push(column);
      cells.push(column.fitted(this.scope.context.session.now, this.object));
    }
  }

  #storer(column: Column, value: Expression): () => Stored {
    if (value.kind === "default") return () => this.defaultOf(column);
    const compiled = compile(value, this.scope);
    return () => column.fitted(compiled(), this.object);
  }
}

/** Swaps the change's cells with the table's. */
function exchange({ row, columns, cells }: Change): void {
  columns.forEach((column, at) => [column.cells[row], cells[at]] = [cells[at], column.cells[row]]);
}
