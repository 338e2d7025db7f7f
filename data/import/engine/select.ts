import { SqlFault } from "../syntax/fault.ts";
import type { Expression, Ordering, Query, Select, SelectItem, Union } from "../syntax/tree.ts";
import type { Value } from "../syntax/value.ts";
import { type Collation, identityOf, isTrue, loosely, order } from "./convert.ts";
import { collationOf, compile } from "./expression.ts";
import { Join } from "./join.ts";
import { type Match, type Plan, Scope } from "./scope.ts";
import type { Session } from "./session.ts";

interface Output {
  readonly name: string;
  readonly value: Expression;
}

/** The outermost scope of a statement. */
export function newScope(session: Session): Scope {
  return new Scope({ session, rowsExamined: 0, plan });
}

export function plan(query: Query, outer: Scope): Plan {
  return query.kind === "select"
    ? planSelect(query, new Scope(outer.context, outer))
    : planUnion(query, outer);
}

/** Compiles ORDER BY and LIMIT, for items on which `visit` puts the scope's cursors. */
export function arranger<T>(ordering: Ordering, scope: Scope, visit: (item: T) => void): (items: T[]) => T[] {
  const keys = ordering.order.map(({ by }) => compile(by, scope));
  return (items) =>
    arranged(items, ordering, scope, (item) => {
      visit(item);
      return keys.map((key) => key());
    });
}

function arranged<T>(items: T[], ordering: Ordering, scope: Scope, keysOf: (item: T) => Value[]): T[] {
  const { order: terms, limit: { offset, count } = { offset: 0, count: Infinity } } = ordering;
  if (terms.length === 0) return items.slice(offset, offset + count);
  const collations = terms.map(({ by }) => collationOf([by], scope));
  const keyed = items.map((item) => ({ item, keys: keysOf(item) })).sort((one, other) => {
    for (let term = 0; term < terms.length; term++) {
      const sign = order(one.keys[term], other.keys[term], collations[term]);
      if (sign !== 0) return terms[term].isDescending ? -sign : sign;
    }
    return 0;
  });
  return keyed.slice(offset, offset + count).map(({ item }) => item);
}

function planSelect(select: Select, scope: Scope): Plan {
  const join = new Join(select, scope), outputs = select.items.flatMap((item) => outputsOf(item, scope));
  const meant = (expression: Expression): Expression =>
    outputs[positionOf(expression, outputs)]?.value ?? expression;
  const groupKeys = select.groupBy.map((each) => compile(meant(each), scope));
  const groupCollations = select.groupBy.map((each) => collationOf([meant(each)], scope));
  const collations = outputs.map(({ value }) => collationOf([value], scope));
  scope.group = [];
  const values = outputs.map(({ value }) => compile(value, scope));
  const having = select.having && compile(withAliases(select.having, outputs, scope.context.session), scope);
  const visit = (group: Match[]): void => scope.moveTo((scope.group = group)[0] ?? []);
  const valuesOf = (group: Match[], wanted: readonly (() => Value)[]): Value[] => {
    visit(group);
    return wanted.map((value) => value());
  };
  const terms = select.order.length > 0
    ? select.order
    : select.groupBy.map((by) => ({ by, isDescending: false }));
  const arrange = arranger(
    { ...select, order: terms.map((term) => ({ ...term, by: meant(term.by) })) },
    scope,
    visit,
  );
  const grouped = (matches: Match[]): Match[][] => {
    if (groupKeys.length > 0) {
      return [
        ...Map.groupBy(matches, (each) => identityOf(valuesOf([each], groupKeys), groupCollations)).values(),
      ];
    }
    return scope.hasAggregate ? [matches] : matches.map((match) => [match]);
  };
  return {
    columns: outputs.map(({ name, value }) => ({
      name,
      source: value.kind === "column" ? scope.findHere(value)?.column : undefined,
    })),
    collations,
    isCorrelated: scope.isCorrelated,
    rows(): Value[][] {
      const groups = grouped(join.matches()).filter((group) =>
        !having || isTrue(valuesOf(group, [having])[0])
      );
      const kept = select.isDistinct
        ? distinct(groups, collations, (group) => valuesOf(group, values))
        : groups;
      return arrange(kept).map((group) => valuesOf(group, values));
    },
  };
}

function planUnion(union: Union, outer: Scope): Plan {
  const parts = union.parts.map((part) => plan(part, outer)), { columns } = parts[0];
  const positions = union.order.map(({ by }) => positionOf(by, columns));
  if (parts.some((part) => part.columns.length !== columns.length)) {
    throw new SqlFault("The parts of a UNION have different numbers of columns");
  }
  if (positions.some((at) => !columns[at])) {
    throw new SqlFault("A UNION can be ordered only by its own columns");
  }
  const collations = columns.map((_, at) =>
    parts.map((part) => part.collations[at]).find((each) => each !== loosely) ?? loosely
  );
  return {
    columns: parts.length > 1 ? columns.map(({ name }) => ({ name })) : columns,
    collations,
    isCorrelated: parts.some(({ isCorrelated }) => isCorrelated),
    rows(): Value[][] {
      const results = parts.map((part) => part.rows());
      const merged = distinct(results.splice(0, union.distinctParts).flat(), collations, (row) => row);
      const rows = merged.concat(results.flat());
      return arranged(rows, union, outer, (row) => positions.map((at) => row[at]));
    },
  };
}

function outputsOf(item: SelectItem, scope: Scope): Output[] {
  if ("value" in item) return [item];
  const cursors = item.allOf === undefined ? scope.cursors : [scope.cursorNamed(item.allOf) ?? []].flat();
  if (cursors.length === 0) throw new SqlFault("The * stands for no table");
  if (!item.allOf && cursors.some(({ merged }) => merged.length > 0)) {
    throw new SqlFault("SELECT * is not supported together with USING", "Name the columns.");
  }
  return cursors.flatMap(({ alias, table }) =>
    table.columns.map(({ name }): Output => ({ name, value: { kind: "column", table: alias, name } }))
  );
}

/** ORDER BY and GROUP BY may give an output's name, or its place from 1. */
function positionOf(expression: Expression, outputs: readonly { readonly name: string }[]): number {
  if (expression.kind === "value" && typeof expression.value === "number") return expression.value - 1;
  if (expression.kind !== "column" || expression.table !== undefined) return -1;
  return outputs.findIndex(({ name }) => name.toLowerCase() === expression.name.toLowerCase());
}

function withAliases(expression: Expression, outputs: readonly Output[], session: Session): Expression {
  session.countPart();
  if (expression.kind === "column") return outputs[positionOf(expression, outputs)]?.value ?? expression;
  if (expression.kind !== "call") return expression;
  return { ...expression, operands: expression.operands.map((each) => withAliases(each, outputs, session)) };
}

function distinct<T>(
  items: readonly T[],
  collations: readonly Collation[],
  valuesOf: (item: T) => Value[],
): T[] {
  const alike = Map.groupBy(items, (item) => identityOf(valuesOf(item), collations));
  return [...alike.values()].map(([first]) => first);
}
