/** Rehearses classic-db's updates, to learn which rows they look for. */
import type { Database } from "../../../data/import/engine/database.ts";
import { toNumber } from "../../../data/import/engine/convert.ts";
import { execute } from "../../../data/import/engine/execute.ts";
import { evaluate } from "../../../data/import/engine/expression.ts";
import { newScope } from "../../../data/import/engine/select.ts";
import { Session } from "../../../data/import/engine/session.ts";
import { parse } from "../../../data/import/syntax/parse.ts";
import { Splitter } from "../../../data/import/syntax/splitter.ts";
import type { Expression, Statement } from "../../../data/import/syntax/tree.ts";
import { readSql } from "../corpus.ts";

/** By column name in lower case. */
export type Row = Record<string, number | string>;

export function rehearse(
  database: Database,
  sql: Uint8Array,
  run: (statement: Statement, session: Session) => void = execute,
): void {
  const splitter = new Splitter(), session = new Session(database, () => {});
  for (const { bytes } of [...splitter.take(sql), ...splitter.finish()]) {
    run(parse(bytes, session.decoder), session);
  }
}

/** By table, the values that the conditions of UPDATE and DELETE ask for. */
export function touchedRows(database: Database, updates: readonly string[]): Map<string, Row[]> {
  const touched = new Map<string, Row[]>();
  const run = (statement: Statement, session: Session): void => {
    if ((statement.kind === "update" || statement.kind === "delete") && statement.where) {
      const table = String(statement.sources[0].from).toLowerCase(), rows = touched.get(table) ?? [];
      touched.set(table, rows);
      if (statement.sources.length === 1) rows.push(...rowsMeeting(statement.where, session));
    }
    execute(statement, session);
  };
  for (const path of updates) rehearse(database, readSql(path), run);
  return touched;
}

function rowsMeeting(condition: Expression, session: Session): Row[] {
  if (condition.kind !== "call") return [];
  const { name, operands } = condition, [column, ...values] = operands;
  if (name === "OR") return operands.flatMap((each) => rowsMeeting(each, session));
  if (name === "AND") {
    const parts = operands.map((each) => rowsMeeting(each, session)).filter((rows) => rows.length > 0);
    const length = Math.max(0, ...parts.map((rows) => rows.length));
    return Array.from(
      { length },
      (_, at) => Object.assign({}, ...parts.map((rows) => rows[at % rows.length])),
    );
  }
  if (!["=", "IN", ">=", "<="].includes(name) || column.kind !== "column") return [];
  return values.filter(isConstant).flatMap<Row>((each) => {
    const value = evaluate(each, newScope(session));
    return value === null
      ? []
      : { [column.name.toLowerCase()]: typeof value === "string" && isNaN(+value) ? value : toNumber(value) };
  });
}

function isConstant(expression: Expression): boolean {
  return expression.kind === "call"
    ? expression.operands.every(isConstant)
    : ["value", "variable"].includes(expression.kind);
}
