/** One statement's bytes to its tree. */
import { parseDelete, parseInsert, parseUpdate } from "./parse_changes.ts";
import {
  ifExists,
  ifNotExists,
  parseAlterations,
  parseCreateTable,
  parseKeyParts,
  tableOptions,
} from "./parse_schema.ts";
import { QueryParser } from "./query_parser.ts";
import { literal, NOTHING, type Setting, type Statement } from "./tree.ts";

/** By first word, which has been taken. */
const RULES: Readonly<Record<string, (sql: QueryParser) => Statement>> = {
  INSERT: (sql) => parseInsert(sql, false),
  REPLACE: (sql) => parseInsert(sql, true),
  UPDATE: parseUpdate,
  DELETE: parseDelete,
  CREATE: create,
  DROP: drop,
  ALTER(sql: QueryParser): Statement {
    sql.expect("TABLE");
    return { kind: "alterTable", table: sql.name(), parts: parseAlterations(sql) };
  },
  RENAME(sql: QueryParser): Statement {
    sql.expect("TABLE");
    return block(sql.list(() => {
      const table = sql.name();
      sql.expect("TO");
      return { kind: "alterTable", table, parts: [{ kind: "rename", name: sql.name() }] };
    }));
  },
  TRUNCATE(sql: QueryParser): Statement {
    sql.accept("TABLE");
    return { kind: "truncate", name: sql.name() };
  },
  CALL(sql: QueryParser): Statement {
    const name = sql.name();
    sql.accept("(", ")");
    return { kind: "call", name };
  },
  SET: (sql) => ({ kind: "set", settings: sql.list(() => setting(sql)) }),
  USE: (sql) => ({ kind: "use", name: sql.name() }),
  BEGIN: (sql) => sql.kind === "end" || sql.accept("WORK") ? NOTHING : ended(sql, statements(sql), "END"),
  IF: (sql) => ended(sql, branches(sql), "END", "IF"),
  DECLARE: declare,
  START: (sql) => ended(sql, NOTHING, "TRANSACTION"),
  COMMIT: () => NOTHING,
  ROLLBACK: () => ({ kind: "rollback" }),
  LOCK: withoutEffect,
  UNLOCK: withoutEffect,
  OPTIMIZE: withoutEffect,
  ANALYZE: withoutEffect,
  FLUSH: withoutEffect,
  SHOW: withoutEffect,
};

export function parse(bytes: Uint8Array, decoder: TextDecoder): Statement {
  const sql = new QueryParser(bytes, decoder), parsed = sql.kind === "end" ? NOTHING : statement(sql);
  if (sql.kind !== "end") throw sql.unexpected("a semicolon");
  return parsed;
}

function statement(sql: QueryParser): Statement {
  if (sql.isAtQuery) return sql.query();
  if (!Object.hasOwn(RULES, sql.key)) {
    throw sql.unexpected("a statement such as INSERT, UPDATE or CREATE TABLE");
  }
  const rule = RULES[sql.key];
  sql.advance();
  return sql.nested(() => rule(sql));
}

function block(statements: Statement[]): Statement {
  return { kind: "block", statements };
}

function ended(sql: QueryParser, parsed: Statement, ...keys: string[]): Statement {
  sql.expect(...keys);
  return parsed;
}

/** It stops at another statement's first word, so that a missing semicolon cannot hide that one. */
function withoutEffect(sql: QueryParser): Statement {
  while (sql.kind !== "end" && !sql.at(";") && !Object.hasOwn(RULES, sql.key)) sql.advance();
  return NOTHING;
}

function create(sql: QueryParser): Statement {
  const replaces = sql.accept("OR", "REPLACE"), isTemporary = sql.accept("TEMPORARY");
  if (sql.accept("TABLE")) return parseCreateTable(sql, isTemporary, replaces);
  if (sql.acceptOne("DATABASE", "SCHEMA")) {
    ifNotExists(sql);
    sql.name();
    tableOptions(sql);
    return NOTHING;
  }
  const isUnique = sql.accept("UNIQUE");
  if (sql.accept("INDEX")) {
    const isOptional = ifNotExists(sql), name = sql.name();
    sql.expect("ON");
    const table = sql.name(), key = { name, isUnique, parts: parseKeyParts(sql) };
    return { kind: "alterTable", table, parts: [{ kind: "key", key, isOptional }] };
  }
  if (sql.accept("DEFINER", "=")) {
    sql.takeText();
    if (sql.kind === "variable") sql.advance();
  }
  if (!sql.accept("PROCEDURE")) throw sql.unexpected("TABLE, INDEX, DATABASE or PROCEDURE");
  const name = sql.name();
  sql.expect("(", ")");
  return { kind: "createProcedure", name, body: statement(sql) };
}

function drop(sql: QueryParser): Statement {
  sql.accept("TEMPORARY");
  const what = sql.acceptOne("TABLE", "TABLES", "PROCEDURE", "INDEX", "DATABASE", "SCHEMA");
  if (!what) throw sql.unexpected("TABLE, INDEX, DATABASE or PROCEDURE");
  const isOptional = ifExists(sql);
  if (what === "PROCEDURE") return { kind: "dropProcedure", name: sql.name(), isOptional };
  if (what === "DATABASE" || what === "SCHEMA") return { kind: "dropDatabase", name: sql.name() };
  if (what !== "INDEX") return block(sql.list(() => ({ kind: "dropTable", name: sql.name(), isOptional })));
  const old = sql.name();
  sql.expect("ON");
  return { kind: "alterTable", table: sql.name(), parts: [{ kind: "dropKey", old, isOptional }] };
}

function setting(sql: QueryParser): Setting {
  if (sql.accept("NAMES") || sql.accept("CHARACTER", "SET")) {
    const value = literal(sql.takeText());
    if (sql.accept("COLLATE")) sql.takeText();
    return { scope: "setting", name: "character_set_client", value };
  }
  sql.acceptOne("SESSION", "LOCAL", "GLOBAL");
  const scope = sql.kind === "variable" || sql.kind === "setting" ? sql.kind : "name", name = sql.takeText();
  if (!sql.accept(":=")) sql.expect("=");
  return { scope, name, value: sql.accept("ON") ? literal("ON") : sql.expression() };
}

function statements(sql: QueryParser): Statement {
  const all: Statement[] = [];
  while (!["END", "ELSE", "ELSEIF"].includes(sql.key)) all.push(ended(sql, statement(sql), ";"));
  return block(all);
}

function branches(sql: QueryParser): Statement {
  const condition = sql.expression();
  sql.expect("THEN");
  const then = statements(sql);
  if (sql.accept("ELSEIF")) {
    return {
      kind: "if",
      condition,
      then,
      otherwise: sql.nested(() => branches(sql)),
    };
  }
  return { kind: "if", condition, then, otherwise: sql.accept("ELSE") ? statements(sql) : NOTHING };
}

/** A handler never runs, since an error ends the import rather than leave an update half applied. */
function declare(sql: QueryParser): Statement {
  if (sql.acceptOne("CONTINUE", "EXIT")) {
    sql.expect("HANDLER", "FOR", "SQLEXCEPTION");
    statement(sql);
    return NOTHING;
  }
  const names = sql.list(() => sql.name());
  sql.takeText();
  if (sql.at("(")) sql.tuple(() => sql.count());
  const value = sql.clause("DEFAULT") ?? literal(null);
  return { kind: "declare", settings: names.map((name) => ({ scope: "name", name, value })) };
}
