import { MAX_COLUMNS } from "../limits.ts";
import { checkLimit, SqlFault } from "../syntax/fault.ts";
import type { Alteration, ColumnDefinition, KeyDefinition, TableOptions } from "../syntax/tree.ts";
import { Column, typeOf } from "./column.ts";
import type { Stored } from "./column_type.ts";
import { newScope } from "./select.ts";
import type { Session } from "./session.ts";
import { type Key, PRIMARY, SCHEMA_REMEDY, type Table } from "./table.ts";
import { Writer } from "./writer.ts";

/** MySQL does not go by the written order: keys see the finished columns, and columns the table's options. */
const PHASES = [["options", "dropKey", "dropColumn"], ["column", "renameColumn", "fallback"], [
  "key",
  "renameKey",
  "convert",
  "rename",
]];

export function alter(table: Table, parts: readonly Alteration[], session: Session): void {
  const alterer = new Alterer(table, session);
  for (const kinds of PHASES) for (const part of parts) if (kinds.includes(part.kind)) alterer.apply(part);
  alterer.finish();
}

class Alterer {
  /** Old names stay good for the whole statement, so that two columns can swap theirs. */
  readonly #before: Map<string, Column>;
  readonly #writer: Writer;
  #needsIndexing = false;

  constructor(private readonly table: Table, private readonly session: Session) {
    this.#before = new Map(table.columns.map((column) => [column.name.toLowerCase(), column]));
    this.#writer = new Writer(newScope(session), false);
  }

  apply(part: Alteration): void {
    if (part.isOptional && !this.#applies(part)) return;
    switch (part.kind) {
      case "column":
        return this.#place(
          part.old ? this.#redefine(this.#old(part.old), part.column) : this.#add(part.column),
          part.after,
        );
      case "dropColumn":
        return this.#dropColumn(this.#old(part.old));
      case "renameColumn":
        return this.#amend(part.old, { name: part.name });
      case "fallback":
        return this.#amend(part.old, { fallback: part.fallback });
      case "key":
        return this.#addKey(part.key);
      case "dropKey":
        return this.#setKeys(this.table.keys.toSpliced(this.table.keys.indexOf(this.#key(part.old)), 1));
      case "renameKey":
        this.#key(part.old).name = part.name;
        return;
      case "rename":
        return this.#rename(part.name);
      default:
        return this.#setOptions(part.options, part.kind === "convert");
    }
  }

  finish(): void {
    const { table } = this, twice = table.columns.find((column) => table.find(column.name) !== column);
    if (twice) {
      throw new SqlFault(`The table ${table.name} has a column ${twice.name} already`, SCHEMA_REMEDY);
    }
    if (table.columns.length === 0) throw new SqlFault(`The table ${table.name} would have no column`);
    for (const { column } of this.#findKey(PRIMARY)?.parts ?? []) {
      if (!column.definition.isRequired) this.#redefine(column, { ...column.definition, isRequired: true });
    }
    if (this.#needsIndexing) table.rebuildIndexes();
  }

  #applies(part: Alteration): boolean {
    if (part.kind === "key") return !this.#findKey(part.key.name ?? "");
    if (part.kind === "dropKey") return Boolean(this.#findKey(part.old));
    if ("old" in part && part.old) return this.#before.has(part.old.toLowerCase());
    return part.kind === "column" && !this.table.find(part.column.name);
  }

  #old(name: string): Column {
    return this.#before.get(name.toLowerCase()) ?? this.table.column(name);
  }

  #amend(name: string, changes: Partial<ColumnDefinition>): void {
    const column = this.#old(name);
    column.definition = { ...column.definition, ...changes };
  }

  #add(definition: ColumnDefinition): Column {
    const { table } = this, column = new Column(definition, typeOf(definition, table.options));
    checkLimit(table.columns.push(column), MAX_COLUMNS, "columns in a table");
    const filler = definition.isRequired && !definition.fallback
      ? column.type.zero
      : this.#writer.defaultOf(column);
    this.#fill(column, () => this.session.database.counted(definition.isCounter ? table.nextId++ : filler));
    this.#needsIndexing ||= Boolean(definition.isCounter);
    return column;
  }

  #redefine(column: Column, definition: ColumnDefinition): Column {
    const { table } = this, old = new Column(column.definition, column.type);
    const numbers = definition.isCounter && !old.definition.isCounter;
    old.cells = column.cells;
    column.definition = definition;
    column.type = typeOf(definition, table.options);
    this.#fill(column, (row) => {
      const value = old.read(row),
        stored = column.fitted(numbers ? value || table.nextId : value, this.#writer.object);
      if (numbers) table.nextId = Math.max(table.nextId, Math.round(Number(stored)) + 1);
      return stored;
    });
    this.#needsIndexing = true;
    return column;
  }

  #fill(column: Column, cellOf: (row: number) => Stored): void {
    column.cells = this.table.isLive.map((isLive, row) => isLive ? cellOf(row) : column.type.zero);
  }

  #place(column: Column, after: string | null | undefined): void {
    if (after === undefined) return;
    const { table } = this;
    table.columns = table.columns.filter((each) => each !== column);
    table.columns.splice(after === null ? 0 : table.columns.indexOf(table.column(after)) + 1, 0, column);
  }

  #dropColumn(column: Column): void {
    const { table } = this;
    table.columns = table.columns.filter((each) => each !== column);
    const keys = table.keys.map((key) => ({
      ...key,
      parts: key.parts.filter((part) => part.column !== column),
    }));
    this.#setKeys(keys.filter(({ parts }) => parts.length > 0));
  }

  #findKey(name: string): Key | undefined {
    return this.table.keys.find((key) => key.name.toLowerCase() === name.toLowerCase());
  }

  #key(name: string): Key {
    const key = this.#findKey(name);
    if (!key) throw new SqlFault(`The table ${this.table.name} has no key ${name}`, SCHEMA_REMEDY);
    return key;
  }

  #addKey({ name: given, isUnique, parts }: KeyDefinition): void {
    const { table } = this;
    if (given && this.#findKey(given)) {
      throw new SqlFault(`The table ${table.name} has a key ${given} already`, SCHEMA_REMEDY);
    }
    let name = given ?? parts[0].name;
    for (let number = 2; this.#findKey(name); number++) name = `${parts[0].name}_${number}`;
    const columns = parts.map(({ name, length }) => ({ column: table.column(name), length }));
    this.#setKeys([...table.keys, { name, isUnique, parts: columns }]);
  }

  #setKeys(keys: Key[]): void {
    this.table.keys = keys;
    this.#needsIndexing = true;
  }

  #setOptions({ nextId, ...options }: TableOptions, converts: boolean): void {
    const { table } = this,
      reset = options.charset || options.collation ? { charset: undefined, collation: undefined } : {};
    table.options = { ...table.options, ...reset, ...options };
    // Indexing raises it past the largest that is in use.
    if (nextId !== undefined) [table.nextId, this.#needsIndexing] = [Math.max(nextId, 1), true];
    if (converts) {
      for (const column of table.columns) this.#redefine(column, { ...column.definition, ...reset });
    }
  }

  #rename(name: string): void {
    const { table, session: { database } } = this;
    database.drop(table.name);
    table.name = name;
    database.add(table);
  }
}
