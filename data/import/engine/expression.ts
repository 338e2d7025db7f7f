/** Turns an expression into a function of the rows that its scope's cursors are on. */
import { excerpt, SqlFault } from "../syntax/fault.ts";
import type { ColumnName, Expression, Query } from "../syntax/tree.ts";
import type { Present, Value } from "../syntax/value.ts";
import { type Collation, compare, exactly, identityOf, isTrue, loosely } from "./convert.ts";
import { DIVISIONS, OPERATIONS } from "./operations.ts";
import { type Evaluate, FORMS, Members } from "./predicates.ts";
import type { Scope } from "./scope.ts";

type Node<Kind> = Expression & { readonly kind: Kind };

export function compile(expression: Expression, scope: Scope): Evaluate {
  const { session, proposed } = scope.context;
  session.countPart();
  switch (expression.kind) {
    case "value":
      return () => expression.value;
    case "column":
      return column(expression, scope);
    case "setting":
      return () => session.setting(expression.name);
    case "variable": {
      const name = expression.name.toLowerCase();
      return () => session.variables.get(name) ?? null;
    }
    case "assign": {
      const name = expression.name.toLowerCase(), value = compile(expression.value, scope);
      return () => session.variables.set(name, value()).get(name)!;
    }
    case "call":
      return expression.name === "IN" ? inList(expression, scope) : operation(expression, scope);
    case "aggregate":
      return aggregate(expression, scope);
    case "in": {
      const operand = compile(expression.operand, scope),
        collation = collationOf([expression.operand], scope);
      const members = subquery(
        expression.query,
        scope,
        (rows) => new Members(rows.map(onlyValue), collation),
      );
      return () => members().has(operand());
    }
    case "exists":
      return subquery(expression.query, scope, (rows) => Number(rows.length > 0));
    case "scalar":
      return subquery(expression.query, scope, (rows) => {
        if (rows.length > 1) throw new SqlFault("A subquery gives more than one row");
        return rows.length === 0 ? null : onlyValue(rows[0]);
      });
    case "proposed": {
      const source = proposed?.table.column(expression.name);
      return () => source?.read(proposed!.row) ?? null;
    }
    default:
      throw new SqlFault(
        `${expression.kind === "tuple" ? "A list in brackets" : "DEFAULT"} is not understood here`,
      );
  }
}

/** For an expression that is needed once. Most are the literals of a dump. */
export function evaluate(expression: Expression, scope: Scope): Value {
  return expression.kind === "value" ? expression.value : compile(expression, scope)();
}

/** That of a column among the operands, where it is not the usual one. */
export function collationOf(operands: readonly Expression[], scope: Scope): Collation {
  for (const operand of operands) {
    if (operand.kind === "call" && operand.name === "BINARY") return exactly;
    const collation = operand.kind === "column" && scope.findHere(operand)?.column.type.collation;
    if (collation && collation !== loosely) return collation;
  }
  return loosely;
}

function column(name: ColumnName, scope: Scope): Evaluate {
  const { locals } = scope.context.session, key = name.name.toLowerCase();
  if (name.table === undefined && locals?.has(key)) return () => locals.get(key)!;
  const { cursor, column } = scope.resolve(name);
  return () => column.read(cursor.row);
}

function operation({ name, operands }: Node<"call">, scope: Scope): Evaluate {
  const { context } = scope, form = FORMS[name], plain = OPERATIONS[name];
  if (name === "NOW") return () => context.session.now;
  if (!form && !plain) throw new SqlFault(`The function ${excerpt(name)} is not supported`);
  const [fewest, most] = (form ?? plain).takes;
  if (operands.length < fewest || operands.length > most) {
    throw new SqlFault(`${name} does not take ${operands.length} operands`);
  }
  const compiled = operands.map((operand) => compile(operand, scope)), divides = DIVISIONS.includes(name);
  if (form) return form.build(compiled, collationOf(operands, scope));
  return () => {
    const values = compiled.map((operand) => operand());
    if (values.includes(null)) return null;
    if (!divides || isTrue(values[1])) return plain.apply(...values as Present[]);
    context.object?.("There is a division by zero");
    return null;
  };
}

function inList({ operands: [first, ...rest] }: Node<"call">, scope: Scope): Evaluate {
  const operand = compile(first, scope), collation = collationOf([first], scope);
  const listed = rest.map((each) => compile(each, scope));
  const members = cachedIf(rest.every(isFixed), () => new Members(listed.map((each) => each()), collation));
  return () => members().has(operand());
}

function isFixed(expression: Expression): boolean {
  if (expression.kind === "call") return expression.operands.every(isFixed);
  return expression.kind === "value" || expression.kind === "variable";
}

function subquery<T>(query: Query, scope: Scope, digest: (rows: Value[][]) => T): () => T {
  const plan = scope.context.plan(query, scope);
  return cachedIf(!plan.isCorrelated, () => digest(plan.rows()));
}

function cachedIf<T>(isFixed: boolean, work: () => T): () => T {
  let cached: { result: T } | undefined;
  return isFixed ? () => (cached ??= { result: work() }).result : work;
}

function onlyValue(row: readonly Value[]): Value {
  if (row.length !== 1) throw new SqlFault("A subquery gives more than one column");
  return row[0];
}

function aggregate({ name, operand, isDistinct }: Node<"aggregate">, scope: Scope): Evaluate {
  if (!scope.group) throw new SqlFault(`${name} is not understood here`);
  scope.hasAggregate = true;
  const value = compile(operand, scope), collation = collationOf([operand], scope);
  return () => {
    const all = scope.group!.flatMap((match) => {
      scope.moveTo(match);
      return value() ?? [];
    });
    scope.moveTo(scope.group![0] ?? []);
    return summary(
      name,
      isDistinct ? [...new Map(all.map((each) => [identityOf([each], [collation]), each])).values()] : all,
      collation,
    );
  };
}

function summary(name: string, values: readonly Present[], collation: Collation): Value {
  if (name === "COUNT") return values.length;
  if (values.length === 0) return null;
  if (name === "MIN" || name === "MAX") {
    return values.reduce((a, b) => compare(a, b, collation) < 0 === (name === "MIN") ? a : b);
  }
  const sum = values.reduce((a, b) => OPERATIONS["+"].apply(a, b)!, 0);
  return name === "SUM" ? sum : OPERATIONS["/"].apply(sum, values.length);
}
