/** CREATE TABLE and ALTER TABLE. Both are a list of alterations, of an empty table or of one that is there. */
import type { QueryParser } from "./query_parser.ts";
import type {
  Alteration,
  ColumnDefinition,
  CreateTable,
  KeyDefinition,
  TableOptions,
  TextOptions,
} from "./tree.ts";

const KEY_WORDS = ["CONSTRAINT", "PRIMARY", "UNIQUE", "FULLTEXT", "KEY", "INDEX", "FOREIGN", "CHECK"];
/** They say how rows are stored, and nothing of what they hold. */
const STORAGE_OPTIONS =
  ("COMMENT ROW_FORMAT PACK_KEYS CHECKSUM PAGE_CHECKSUM TRANSACTIONAL DELAY_KEY_WRITE " +
    "AVG_ROW_LENGTH MIN_ROWS MAX_ROWS KEY_BLOCK_SIZE STATS_PERSISTENT ALGORITHM LOCK").split(" ");

export function parseCreateTable(sql: QueryParser, isTemporary: boolean, replaces: boolean): CreateTable {
  const ifExists = ifNotExists(sql) ? "keep" : replaces ? "replace" : "fail";
  const head = { kind: "createTable", isTemporary, ifExists, table: sql.name() } as const;
  if (sql.accept("LIKE")) return { ...head, parts: [], like: sql.name() };
  const parts = sql.at("(") && !sql.isAtQuery ? sql.tuple(() => addition(sql)).flat() : [];
  parts.push({ kind: "options", options: tableOptions(sql) });
  return { ...head, parts, query: sql.accept("AS") || sql.isAtQuery ? sql.query() : undefined };
}

export function parseAlterations(sql: QueryParser): Alteration[] {
  return sql.list(() => alteration(sql)).flat();
}

export function parseKeyParts(sql: QueryParser): KeyDefinition["parts"] {
  if (sql.accept("USING")) sql.takeText();
  const parts = sql.bracketed(() =>
    sql.list(() => {
      const part = { name: sql.name(), length: sql.at("(") ? sql.bracketed(() => sql.count()) : undefined };
      sql.acceptOne("ASC", "DESC");
      return part;
    })
  );
  while (sql.acceptOne("USING", "COMMENT")) sql.takeText();
  return parts;
}

export function ifExists(sql: QueryParser): boolean {
  return sql.accept("IF", "EXISTS");
}

export function ifNotExists(sql: QueryParser): boolean {
  return sql.accept("IF", "NOT", "EXISTS");
}

export function tableOptions(sql: QueryParser): TableOptions {
  const options: TableOptions = {};
  for (;;) {
    sql.accept("DEFAULT");
    if (textOption(sql, options)) continue;
    const name = sql.acceptOne("ENGINE", "AUTO_INCREMENT", ...STORAGE_OPTIONS);
    if (!name) return options;
    sql.accept("=");
    if (name === "ENGINE") options.engine = sql.takeText().toLowerCase();
    else if (name === "AUTO_INCREMENT") options.nextId = sql.count();
    else sql.advance();
  }
}

function alteration(sql: QueryParser): Alteration | Alteration[] {
  if (sql.accept("ADD")) {
    sql.accept("COLUMN");
    return sql.at("(") ? sql.tuple(() => addition(sql)).flat() : addition(sql);
  }
  const verb = sql.acceptOne("CHANGE", "MODIFY");
  if (verb) {
    sql.accept("COLUMN");
    const isOptional = ifExists(sql), old = sql.name();
    return column(sql, verb === "CHANGE" ? sql.name() : old, isOptional, old);
  }
  if (sql.accept("DROP")) return removal(sql);
  if (sql.accept("RENAME")) return renaming(sql);
  if (sql.accept("ALTER")) return newDefault(sql);
  // Rows are loaded in the order of their key, whatever this says.
  if (sql.ordering().order.length > 0) return [];
  if (sql.accept("DISABLE", "KEYS") || sql.accept("ENABLE", "KEYS") || sql.accept("FORCE")) return [];
  return { kind: sql.accept("CONVERT", "TO") ? "convert" : "options", options: tableOptions(sql) };
}

function removal(sql: QueryParser): Alteration {
  if (sql.accept("PRIMARY", "KEY")) return { kind: "dropKey", old: "PRIMARY" };
  const kind = sql.acceptOne("KEY", "INDEX") ? "dropKey" : "dropColumn";
  sql.accept("COLUMN");
  return { kind, isOptional: ifExists(sql), old: sql.name() };
}

function renaming(sql: QueryParser): Alteration {
  const what = sql.acceptOne("COLUMN", "KEY", "INDEX"), old = what && sql.name();
  sql.acceptOne("TO", "AS");
  const name = sql.name();
  return old
    ? { kind: what === "COLUMN" ? "renameColumn" : "renameKey", old, name }
    : { kind: "rename", name };
}

function newDefault(sql: QueryParser): Alteration {
  sql.accept("COLUMN");
  const old = sql.name();
  if (sql.accept("DROP", "DEFAULT")) return { kind: "fallback", old };
  sql.expect("SET", "DEFAULT");
  return { kind: "fallback", old, fallback: sql.simpleExpression() };
}

function addition(sql: QueryParser): Alteration[] {
  if (KEY_WORDS.includes(sql.key)) return [key(sql)];
  const isOptional = ifNotExists(sql);
  return column(sql, sql.name(), isOptional);
}

function key(sql: QueryParser): Alteration {
  const constraint = sql.accept("CONSTRAINT") && !KEY_WORDS.includes(sql.key) ? sql.name() : undefined;
  if (sql.at("FOREIGN") || sql.at("CHECK")) throw sql.fault(`${sql.key} constraints are not supported`);
  const sort = sql.acceptOne("PRIMARY", "UNIQUE", "FULLTEXT");
  sql.acceptOne("KEY", "INDEX");
  const isOptional = ifNotExists(sql), given = sql.isAtName ? sql.name() : constraint;
  const name = sort === "PRIMARY" ? sort : given, isUnique = sort === "PRIMARY" || sort === "UNIQUE";
  return { kind: "key", isOptional, key: { name, isUnique, parts: parseKeyParts(sql) } };
}

/** The column, and any key that its definition declares. */
function column(sql: QueryParser, name: string, isOptional: boolean, old?: string): Alteration[] {
  if (sql.kind !== "word") throw sql.unexpected("a column's type");
  const type = sql.takeText().toLowerCase(), keys: Alteration[] = [];
  const definition: ColumnDefinition = { name, type, sizes: [], choices: [] };
  sql.accept("PRECISION");
  if (type === "enum" || type === "set") definition.choices = sql.tuple(() => sql.takeText());
  else if (sql.at("(")) definition.sizes = sql.tuple(() => sql.count());
  for (;;) {
    if (attribute(sql, definition)) continue;
    const sort = sql.acceptOne("PRIMARY", "UNIQUE", "KEY");
    if (!sort) break;
    sql.accept("KEY");
    keys.push({
      kind: "key",
      key: { name: sort === "UNIQUE" ? undefined : "PRIMARY", isUnique: true, parts: [{ name }] },
    });
  }
  const after = sql.accept("FIRST") ? null : sql.accept("AFTER") ? sql.name() : undefined;
  return [{ kind: "column", old, column: definition, after, isOptional }, ...keys];
}

function attribute(sql: QueryParser, column: ColumnDefinition): boolean {
  if (sql.acceptOne("UNSIGNED", "ZEROFILL")) column.isUnsigned = true;
  else if (sql.accept("NOT", "NULL")) column.isRequired = true;
  else if (sql.accept("DEFAULT")) column.fallback = sql.simpleExpression();
  else if (sql.accept("AUTO_INCREMENT")) column.isCounter = true;
  else if (sql.accept("BINARY")) column.collation = "binary";
  else if (sql.accept("COMMENT")) sql.takeText();
  else if (sql.accept("ON", "UPDATE")) column.isStamped = Boolean(sql.simpleExpression());
  else return sql.acceptOne("NULL", "SIGNED") !== undefined || textOption(sql, column);
  return true;
}

function textOption(sql: QueryParser, options: TextOptions): boolean {
  const isCharset = sql.accept("CHARSET") || sql.accept("CHARACTER", "SET");
  if (!isCharset && !sql.accept("COLLATE")) return false;
  sql.accept("=");
  options[isCharset ? "charset" : "collation"] = sql.takeText().toLowerCase();
  return true;
}
