import { Decimal } from "../syntax/decimal.ts";
import type { Alteration, ColumnDefinition, CreateTable } from "../syntax/tree.ts";
import { Real, type Value } from "../syntax/value.ts";
import { alter } from "./alter.ts";
import { isInteger } from "./convert.ts";
import { Inserter } from "./insert.ts";
import { newScope, plan } from "./select.ts";
import type { Session } from "./session.ts";
import { Table } from "./table.ts";

export function createTable(statement: CreateTable, session: Session): void {
  const { database } = session, { table: name, ifExists, like, query } = statement;
  if (ifExists === "keep" && database.find(name)) return;
  const table = new Table(name), parts = [...like ? partsOf(database.table(like)) : statement.parts];
  const selected = query && plan(query, newScope(session)), rows = selected?.rows() ?? [];
  const declared = parts.flatMap((part) => part.kind === "column" ? part.column.name.toLowerCase() : []);
  selected?.columns.forEach(({ name, source }, at) => {
    const definition = source?.definition ?? definitionFor(rows.map((row) => row[at]));
    const column = {
      ...definition,
      name,
      isCounter: false,
      isRequired: source && definition.isRequired && rows.every((row) => row[at] !== null),
    };
    if (!declared.includes(name.toLowerCase())) parts.push({ kind: "column", column });
  });
  table.isTemporary = statement.isTemporary;
  alter(table, parts, session);
  if (ifExists === "replace") database.drop(name);
  database.add(table);
  const columns = selected?.columns.map(({ name }) => name);
  const inserter = new Inserter(
    { kind: "insert", table: name, columns, replaces: false, ignores: false },
    session,
  );
  for (const values of rows) inserter.add(values);
}

function partsOf({ options, columns, keys }: Table): Alteration[] {
  return [
    { kind: "options", options },
    ...columns.map(({ definition }): Alteration => ({ kind: "column", column: definition })),
    ...keys.map((key): Alteration => {
      const parts = key.parts.map(({ column: { name }, length }) => ({ name, length }));
      return { kind: "key", key: { ...key, parts } };
    }),
  ];
}

/** The widest type of the kind that a computed column turned out to hold. */
function definitionFor(all: readonly Value[]): ColumnDefinition {
  const values = all.filter((value) => value !== null), plain = { name: "", sizes: [], choices: [] };
  if (values.length > 0 && values.every(isInteger)) return { ...plain, type: "bigint" };
  const isNumber = (value: Value): boolean =>
    isInteger(value) || value instanceof Decimal || value instanceof Real;
  if (values.length === 0 || !values.every(isNumber)) return { ...plain, type: "longtext" };
  if (values.some((value) => value instanceof Real)) return { ...plain, type: "double" };
  const places = values.reduce<number>(
    (most, value) => Math.max(most, value instanceof Decimal ? value.shown : 0),
    0,
  );
  return { ...plain, type: "decimal", sizes: [65, places] };
}
