import { excerpt, SqlFault } from "../syntax/fault.ts";
import type { Query, Setting, Statement } from "../syntax/tree.ts";
import type { Value } from "../syntax/value.ts";
import { alter } from "./alter.ts";
import { remove, update } from "./change.ts";
import { isTrue, toText } from "./convert.ts";
import { createTable } from "./create.ts";
import { evaluate } from "./expression.ts";
import { insert } from "./insert.ts";
import { newScope, plan } from "./select.ts";
import type { Session } from "./session.ts";

export function execute(statement: Statement, session: Session): void {
  const { database } = session;
  switch (statement.kind) {
    case "insert":
      return insert(statement, session);
    case "update":
      return update(statement, session);
    case "delete":
      return remove(statement, session);
    case "select":
    case "union":
      return show(statement, session);
    case "createTable":
      return createTable(statement, session);
    case "alterTable":
      return alter(database.table(statement.table), statement.parts, session);
    case "dropTable":
      return database.drop(statement.isOptional ? statement.name : database.table(statement.name).name);
    case "truncate":
      return database.table(statement.name).truncate();
    case "use":
      return enter(statement.name, session);
    case "dropDatabase":
      enter(statement.name, session);
      return database.tables.clear();
    case "set":
    case "declare":
      return assign(statement.settings, statement.kind === "declare", session);
    case "block":
      return statement.statements.forEach((each) => execute(each, session));
    case "if":
      return execute(
        isTrue(evaluate(statement.condition, newScope(session))) ? statement.then : statement.otherwise,
        session,
      );
    case "createProcedure":
      return void database.procedures.set(statement.name.toLowerCase(), statement.body);
    case "dropProcedure":
      return void database.procedures.delete(statement.name.toLowerCase());
    case "call":
      return callProcedure(statement.name, session);
    case "rollback":
      throw new SqlFault("ROLLBACK is not supported", "Remove it, and what it would undo.");
  }
}

/** Updates use a bare SELECT to tell the operator how they fared. */
function show(query: Query, session: Session): void {
  const [first, ...more] = plan(query, newScope(session)).rows();
  const cells = first?.map((value) => excerpt(toText(value ?? "NULL"))).join(", ") ?? "no row";
  session.note(`A SELECT gives ${cells}${more.length > 0 ? `, and ${more.length} more rows` : ""}`);
}

function enter(name: string, session: Session): void {
  if ((session.databaseName ??= name) === name) return;
  throw new SqlFault(
    `This file has more than one database: ${session.databaseName} and ${name}`,
    "Dump each database to a file of its own.",
  );
}

/** All values are worked out before any is assigned. */
function assign(settings: readonly Setting[], declares: boolean, session: Session): void {
  const values = settings.map((setting) => valueOf(setting, session));
  settings.forEach(({ scope, name, value }, at) => {
    const key = name.toLowerCase();
    if (scope === "variable") session.variables.set(key, values[at]);
    else if (scope === "name" && (declares || session.locals?.has(key))) session.locals?.set(key, values[at]);
    else session.set(name, values[at]);
    if (key === "sql_mode") session.hasRestoredMode = value.kind === "variable";
  });
}

function valueOf({ scope, name, value }: Setting, session: Session): Value {
  const isSetting = scope !== "variable" && !session.locals?.has(name.toLowerCase());
  if (isSetting && value.kind === "default") return null;
  // A setting's value needs no quotes.
  const isWord = isSetting && value.kind === "column" && !session.locals?.has(value.name.toLowerCase());
  return isWord ? value.name : evaluate(value, newScope(session));
}

function callProcedure(name: string, session: Session): void {
  const body = session.database.procedures.get(name.toLowerCase());
  if (!body) throw new SqlFault(`There is no procedure ${name}`);
  if (session.locals) throw new SqlFault("A procedure that calls another is not supported");
  session.locals = new Map();
  try {
    execute(body, session);
  } catch (error) {
    throw error instanceof SqlFault
      ? new SqlFault(`In the procedure ${name}: ${error.message}`, error.remedy)
      : error;
  }
  session.locals = undefined;
}
