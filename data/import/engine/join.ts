/** FROM and WHERE: nested loops over the tables as written, each narrowed by an index where a condition allows. */
import { MAX_ROWS_EXAMINED, MAX_ROWS_MATCHED } from "../limits.ts";
import { checkLimit } from "../syntax/fault.ts";
import { call, type Expression, type Selection, type Source } from "../syntax/tree.ts";
import { Column } from "./column.ts";
import { isTrue } from "./convert.ts";
import { compile } from "./expression.ts";
import type { Evaluate } from "./predicates.ts";
import { type Cursor, type Match, type Plan, Scope } from "./scope.ts";
import { Table } from "./table.ts";

/** With no more candidates than this, another index is not worth building. */
const FEW_ROWS = 64;

interface Level {
  readonly cursor: Cursor;
  readonly isOuter: boolean;
  /** What a row must meet to be joined, and then what WHERE asks of an outer join's result. */
  readonly on: Evaluate[];
  readonly after: Evaluate[];
  /** Each is a column that must hold one of some values, which the earlier levels decide. */
  readonly probes: { readonly column: Column; readonly values: readonly Evaluate[] }[];
}

export class Join {
  readonly #levels: Level[] = [];
  /** The conditions of a statement with no table. */
  readonly #bare: Evaluate[] = [];

  /** Opens the scope's cursors. */
  constructor({ sources, where }: Selection, private readonly scope: Scope) {
    const anywhere = sources.flatMap((source) => this.#open(source));
    for (const condition of [...anywhere, ...conjunctsOf(where)]) {
      const { value, reach } = this.#compile(condition), level = this.#levels[Math.max(reach, 0)];
      if (!level) this.#bare.push(value);
      else if (level.isOuter) level.after.push(value);
      else this.#restrict(level, condition, value);
    }
  }

  matches(): Match[] {
    const matches: Match[] = [];
    if (allHold(this.#bare)) this.#descend(0, matches);
    return matches;
  }

  /** Gives the conditions that may be tested at any level. */
  #open({ from, alias, isOuter, on, using = [] }: Source): Expression[] {
    const { scope } = this, { context } = scope;
    const earlier = using.map((name) => scope.resolve({ kind: "column", name }).cursor.alias);
    const table = typeof from === "string"
      ? context.session.database.table(from)
      : tableOf(alias, context.plan(from, new Scope(context)));
    const level = { cursor: scope.open(table, alias), isOuter, on: [], after: [], probes: [] };
    this.#levels.push(level);
    const conditions = conjunctsOf(on).concat(using.map((name, index) => {
      level.cursor.merged.push(table.column(name));
      return call("=", { kind: "column", table: earlier[index], name }, {
        kind: "column",
        table: alias,
        name,
      });
    }));
    if (!isOuter) return conditions;
    for (const condition of conditions) this.#restrict(level, condition, compile(condition, scope));
    return [];
  }

  #compile(expression: Expression): { value: Evaluate; reach: number } {
    this.scope.reach = -1;
    return { value: compile(expression, this.scope), reach: this.scope.reach };
  }

  #restrict(level: Level, condition: Expression, test: Evaluate): void {
    level.on.push(test);
    if (condition.kind !== "call" || (condition.name !== "=" && condition.name !== "IN")) return;
    const { name, operands } = condition, depth = this.#levels.indexOf(level);
    for (const [first, ...rest] of name === "=" ? [operands, operands.toReversed()] : [operands]) {
      const found = first.kind === "column" ? this.scope.findHere(first) : undefined;
      if (found?.cursor !== level.cursor) continue;
      const values = rest.map((each) => this.#compile(each));
      if (values.some(({ reach }) => reach >= depth)) continue;
      level.probes.push({ column: found.column, values: values.map(({ value }) => value) });
    }
  }

  #descend(depth: number, matches: Match[]): void {
    const level = this.#levels[depth], { context, cursors } = this.scope;
    if (!level) {
      return checkLimit(matches.push(cursors.map(({ row }) => row)), MAX_ROWS_MATCHED, "rows in a result");
    }
    const { cursor, on, after } = level, { isLive } = cursor.table, candidates = candidatesOf(level);
    const count = (candidates ?? isLive).length;
    checkLimit(context.rowsExamined += count, MAX_ROWS_EXAMINED, "rows that one statement looks at");
    let isJoined = false;
    for (let at = 0; at < count; at++) {
      cursor.row = candidates ? candidates[at] : at;
      if (!isLive[cursor.row] || !allHold(on)) continue;
      isJoined = true;
      if (allHold(after)) this.#descend(depth + 1, matches);
    }
    cursor.row = -1;
    if (level.isOuter && !isJoined && allHold(after)) this.#descend(depth + 1, matches);
  }
}

function allHold(conditions: readonly Evaluate[]): boolean {
  for (const condition of conditions) if (!isTrue(condition())) return false;
  return true;
}

function conjunctsOf(condition: Expression | undefined): Expression[] {
  if (condition?.kind === "call" && condition.name === "AND") return condition.operands.flatMap(conjunctsOf);
  return condition ? [condition] : [];
}

/** In the table's order. Undefined where all rows must be tried. */
function candidatesOf({ cursor: { table }, probes }: Level): readonly number[] | undefined {
  let best: readonly number[] | undefined;
  for (const { column, values } of probes) {
    const wanted = values.map((value) => value()).filter((value) => value !== null);
    // Many texts equal one number.
    if (column.type.collation && wanted.some((value) => typeof value !== "string")) continue;
    const index = table.lookup(column), rows = wanted.flatMap((value) => index.candidates([value]));
    if (!best || rows.length < best.length) best = rows;
    if (best.length <= FEW_ROWS) break;
  }
  return best && best.length > 1 ? [...new Set(best)].sort((one, other) => one - other) : best;
}

/** A subquery's result, as a table whose cells are plain values. */
function tableOf(name: string, plan: Plan): Table {
  const table = new Table(name), rows = plan.rows();
  table.isLive = rows.map(() => true);
  table.columns = plan.columns.map(({ name, source }, index) => {
    const definition = { type: "longtext", sizes: [], choices: [], ...source?.definition, name };
    // With no collation, equal texts are indexed alike, by the number that they start with.
    const column = new Column(definition, { postgres: "", zero: 0, store: (value) => value });
    column.cells = rows.map((row) => row[index]);
    return column;
  });
  return table;
}
