/** INSERT, REPLACE, UPDATE and DELETE, each from after its first word. */
import type { QueryParser } from "./query_parser.ts";
import type { Assignment, Delete, Insert, Update } from "./tree.ts";

export function parseInsert(sql: QueryParser, replaces: boolean): Insert {
  const ignores = modifiers(sql);
  sql.accept("INTO");
  const table = sql.name(), body = insertedRows(sql);
  const onDuplicate = !replaces && sql.accept("ON", "DUPLICATE", "KEY", "UPDATE")
    ? assignments(sql)
    : undefined;
  return { kind: "insert", table, ...body, replaces, ignores, onDuplicate };
}

export function parseUpdate(sql: QueryParser): Update {
  const ignores = modifiers(sql), sources = sql.sources();
  sql.expect("SET");
  const changes = assignments(sql);
  return {
    kind: "update",
    sources,
    assignments: changes,
    ignores,
    where: sql.clause("WHERE"),
    ...sql.ordering(),
  };
}

export function parseDelete(sql: QueryParser): Delete {
  modifiers(sql);
  const target = (): string => {
    const name = sql.name();
    sql.accept(".", "*");
    return name;
  };
  const named = sql.at("FROM") ? undefined : sql.list(target);
  sql.expect("FROM");
  let sources = sql.sources();
  const targets = named ?? sources.map(({ alias }) => alias);
  if (!named && sql.accept("USING")) sources = sql.sources();
  else if (!named && sources.length > 1) throw sql.unexpected("USING");
  return { kind: "delete", targets, sources, where: sql.clause("WHERE"), ...sql.ordering() };
}

/** Whether IGNORE is among them. The others only say when to run. */
function modifiers(sql: QueryParser): boolean {
  sql.acceptOne("LOW_PRIORITY", "HIGH_PRIORITY", "DELAYED", "QUICK");
  return sql.accept("IGNORE");
}

function insertedRows(sql: QueryParser): Pick<Insert, "columns" | "rows"> {
  if (sql.accept("SET")) {
    const at = sql.start, set = assignments(sql);
    return {
      columns: set.map(({ column }) => column.name),
      rows: [{ at, values: set.map(({ value }) => value) }],
    };
  }
  const columns = sql.at("(") && !sql.isAtQuery ? sql.tuple(() => sql.columnName().name) : undefined;
  if (sql.isAtQuery) return { columns, rows: sql.query() };
  if (!sql.acceptOne("VALUES", "VALUE")) throw sql.unexpected("VALUES or SELECT");
  return { columns, rows: sql.list(() => ({ at: sql.start, values: sql.tuple(() => sql.expression()) })) };
}

function assignments(sql: QueryParser): Assignment[] {
  return sql.list(() => {
    const column = sql.columnName();
    if (!sql.accept(":=")) sql.expect("=");
    return { column, value: sql.expression() };
  });
}
