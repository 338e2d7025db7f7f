import { SqlFault } from "../syntax/fault.ts";
import type { Insert } from "../syntax/tree.ts";
import type { Value } from "../syntax/value.ts";
import type { Column } from "./column.ts";
import type { Stored } from "./column_type.ts";
import { evaluate } from "./expression.ts";
import { Scope } from "./scope.ts";
import { newScope, plan } from "./select.ts";
import type { Session } from "./session.ts";
import { SCHEMA_REMEDY, type Table } from "./table.ts";
import { type Setter, Writer } from "./writer.ts";

export function insert(statement: Insert, session: Session): void {
  const inserter = new Inserter(statement, session),
    { rows } = statement,
    scope = new Scope(inserter.writer.scope.context);
  if ("kind" in rows) {
    for (const values of plan(rows, scope).rows()) inserter.add(values);
    return;
  }
  for (const { at, values } of rows) {
    try {
      inserter.add(values.map((value) => value.kind === "default" ? undefined : evaluate(value, scope)));
    } catch (error) {
      if (error instanceof SqlFault) error.at = at;
      throw error;
    }
  }
}

export class Inserter {
  readonly writer: Writer;
  readonly #table: Table;
  readonly #width: number;
  /** For each of the table's columns, its place among the values, or -1. */
  readonly #places: number[];
  readonly #defaults = new Map<Column, Stored>();
  readonly #numbersZero: boolean;
  readonly #onDuplicate: Setter[] | undefined;

  constructor(private readonly statement: Omit<Insert, "rows">, private readonly session: Session) {
    const table = this.#table = session.database.table(statement.table), scope = newScope(session);
    const named = statement.columns?.length
      ? statement.columns.map((name) => table.column(name))
      : table.columns;
    const twice = named.find((column, at) => named.indexOf(column) !== at);
    if (twice) throw new SqlFault(`The column ${twice.name} is named twice`);
    this.#width = named.length;
    this.#places = table.columns.map((column) => named.indexOf(column));
    this.#numbersZero = !session.hasMode(/NO_AUTO_VALUE_ON_ZERO/);
    scope.context.proposed = { ...scope.open(table, table.name) };
    this.writer = new Writer(scope, statement.ignores);
    this.#onDuplicate = statement.onDuplicate && this.writer.setters(statement.onDuplicate);
  }

  /** Undefined stands for DEFAULT. */
  add(values: readonly (Value | undefined)[]): void {
    const table = this.#table, { columns } = table, row = table.isLive.push(false) - 1;
    if (values.length !== this.#width && (values.length > 0 || this.statement.columns?.length)) {
      throw new SqlFault(
        `A row has ${values.length} values for ${this.#width} columns of ${table.name}`,
        SCHEMA_REMEDY,
      );
    }
    for (let at = 0; at < columns.length; at++) {
      const place = this.#places[at], stored = this.#cell(columns[at], place < 0 ? undefined : values[place]);
      columns[at].cells.push(this.session.database.counted(stored));
    }
    this.#admit(row);
    this.writer.isPastUndoing = !table.canUndo;
  }

  #cell(column: Column, value: Value | undefined): Stored {
    const { writer } = this;
    if (column.definition.isCounter) {
      const given = value === undefined || value === null ? null : column.fitted(value, writer.object);
      return given === null || (given === 0 && this.#numbersZero) ? this.#nextId(column) : given;
    }
    if (value !== undefined) return column.fitted(value, writer.object);
    if (!this.#defaults.has(column)) this.#defaults.set(column, writer.defaultOf(column));
    return this.#defaults.get(column)!;
  }

  #nextId(column: Column): Stored {
    const { keys, nextId } = this.#table;
    if (keys.some(({ parts }) => parts[0].column === column)) {
      return column.fitted(nextId, this.writer.object);
    }
    throw new SqlFault(
      `AUTO_INCREMENT is supported only where ${column.name} starts a key`,
      "Give it a value.",
    );
  }

  #admit(row: number): void {
    const table = this.#table, { replaces, ignores } = this.statement;
    let clash = table.clashOf(row);
    for (; clash && replaces; clash = table.clashOf(row)) table.isLive[clash.row] = false;
    if (!clash) table.enter(row);
    else if (this.#onDuplicate) this.#update(clash.row, row, this.#onDuplicate);
    else if (!ignores) throw table.duplicate(clash);
  }

  #update(row: number, proposed: number, setters: readonly Setter[]): void {
    const { writer, writer: { scope } } = this;
    scope.moveTo([row]);
    scope.context.proposed!.row = proposed;
    writer.apply(writer.changeOf(scope.cursors[0], setters));
    this.#table.checkUnique(row);
  }
}
