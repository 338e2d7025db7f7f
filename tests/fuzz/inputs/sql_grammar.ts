/** SQL from a grammar, about the tables of `SCHEMA`. In a rule, `{name}` is another rule and `{name,}` a list of it. */
import { OPERATIONS } from "../../../data/import/engine/operations.ts";
import { FORMS } from "../../../data/import/engine/predicates.ts";
import type { Random } from "../../../lib/random.ts";
import { oddNumber, oddText, several } from "./values.ts";

export const SCHEMA = `
CREATE TABLE t (a int PRIMARY KEY AUTO_INCREMENT, b varchar(20), c float DEFAULT 0.5);
CREATE TABLE u (a bigint unsigned, b text, c decimal(10,2), UNIQUE KEY k (a));
INSERT INTO t VALUES (1, 'x', 1.5), (2, NULL, -3), (3, '7 up', 1e30);
INSERT INTO u VALUES (1, 'É', 0.25), (18446744073709551615, '', NULL);`;

const words = (text: string): string[] => text.split(" ");
const FUNCTIONS = Object.entries({ ...OPERATIONS, ...FORMS }).filter(([name]) => /^\w+$/.test(name))
  .flatMap(([name, { takes: [fewest, most] }]) =>
    [fewest, Math.min(most, fewest + 1)].map((count) => `${name}(${Array(count).fill("{e}").join(", ")})`)
  );

/** Past `MAX_DEPTH` a rule takes its first choice, which leads to no deeper one. */
const RULES: Readonly<Record<string, readonly string[]>> = {
  statement: [
    "SELECT {e}",
    "{query}",
    "SELECT {e,} FROM {table}",
    "INSERT {ignore} INTO {table} VALUES {row,} {duplicate}",
    "INSERT {ignore} INTO {table} ({column}) VALUES ({constant}) {duplicate}",
    "INSERT {ignore} INTO {table} ({column}) {query}",
    "REPLACE INTO {table} SET {column} = {constant}",
    "UPDATE {ignore} {table} SET {assignment,} {where} {ordering}",
    "UPDATE {ignore} {sources} SET t.{column} = {e} {where}",
    "DELETE FROM {table} {where} {ordering}",
    "DELETE t FROM {sources} {where}",
    "ALTER TABLE {table} {alteration}",
    "ALTER TABLE {table} {alteration,}",
    "CREATE OR REPLACE TABLE {table} (a {type} {attribute}, b {type} {attribute}, c {type}) {option}",
    "CREATE TABLE IF NOT EXISTS v {copy}",
    "CREATE UNIQUE INDEX {name} ON {table} ({part,})",
    "SET @v = {constant}",
    "SET {setting}",
    "{rare}",
  ],
  rare: [
    ...["TRUNCATE {table}", "DROP TABLE IF EXISTS {table}", "RENAME TABLE {table} TO {name}", "USE {name}"],
    ...["DROP INDEX {name} ON {table}", "LOCK TABLES t WRITE", "/*!40101 {statement} */"],
    "DELIMITER //\nCREATE PROCEDURE p() BEGIN DECLARE x INT DEFAULT {constant}; {step}; END//\nDELIMITER ;\nCALL p()",
  ],
  step: [
    "SET x = x + 1",
    "{statement}",
    "IF {constant} THEN {step}; ELSEIF x THEN {step}; ELSE CALL p(); END IF",
  ],
  setting: ["sql_mode = ''", "sql_mode = {constant}", "NAMES {charset}", "@@unique_checks = {constant}"],
  query: [
    "SELECT {column} FROM {table}",
    "SELECT {distinct} {e} FROM {table} {where} {ordering}",
    "SELECT {aggregate}({distinct} {e}) FROM {table} {where} {grouping}",
    "SELECT t.{column} FROM {sources} {where}",
    "SELECT * FROM ({query}) x",
    "({query}) UNION {distinct} ({query}) {ordering}",
  ],
  sources: [
    "t, u",
    "t {join} u USING ({column})",
    "t {join} u ON t.{column} = u.{column}",
    "t {join} ({query}) x",
  ],
  join: ["JOIN", "LEFT JOIN"],
  where: ["", "WHERE {e}", "WHERE {column} = {e}", "WHERE {column} IN ({constant,})"],
  grouping: ["", "GROUP BY {e}", "GROUP BY {column} HAVING {e}"],
  ordering: ["", "", "ORDER BY {e} DESC", "ORDER BY {size} LIMIT {size}", "LIMIT {size}, {size}"],
  duplicate: ["", "ON DUPLICATE KEY UPDATE {assignment}", "ON DUPLICATE KEY UPDATE b = VALUES({column})"],
  assignment: ["{column} = {e}", "{column} = {constant}", "{column} = DEFAULT"],
  row: ["({constant}, {constant}, {constant})", "(NULL, {constant}, DEFAULT)", "()"],
  copy: ["LIKE {table}", "AS {query}", "SELECT {e} a, {e} b, {e} c FROM {table}", "(a {type}) {query}"],
  alteration: [
    ...["MODIFY {column} {type} {attribute}", "CHANGE {column} {name} {type} {attribute}", "DROP {column}"],
    ...["ADD {name} {type} {attribute}", "ADD {key} ({part,})", "DROP PRIMARY KEY", "DROP KEY {name}"],
    ...[
      "RENAME COLUMN {column} TO {name}",
      "RENAME KEY k TO {name}",
      "ALTER {column} SET DEFAULT ({constant})",
    ],
    ...["CONVERT TO CHARACTER SET {charset}", "{option}"],
  ],
  type: [
    ...words("int tinyint bigint float double text tinyblob date datetime bit decimal varchar(9)"),
    ...words("char({size}) float({size}) decimal({size}) bit({size}) enum({text,}) enum() timestamp"),
    ...words("float({size},{size}) double({size},{size}) decimal({size},{size}) {name}"),
  ],
  attribute: [
    ...[
      "",
      "",
      "UNSIGNED",
      "NOT NULL",
      "DEFAULT {literal}",
      "DEFAULT ({e})",
      "AUTO_INCREMENT UNIQUE",
      "FIRST",
    ],
    ...[
      "PRIMARY KEY",
      "CHARACTER SET {charset}",
      "COLLATE {charset}_bin",
      "ON UPDATE NOW()",
      "AFTER {column}",
    ],
  ],
  option: ["", "ENGINE=MyISAM", "AUTO_INCREMENT={size}", "DEFAULT CHARSET={charset}"],
  part: ["{column}", "{column}({size})"],
  e: ["{column}", "{column}", "{literal}", "{literal}", "{around}", "{around}", "{function}"],
  constant: ["{literal}", "{literal}", "({literal} {operator} {literal})", "(SELECT {e} FROM t LIMIT 1)"],
  around: [
    ...["(-{e})", "({e} {operator} {e})", "({e} {operator} {e})", "(~{e})", "(NOT {e})", "({e} IS NOT TRUE)"],
    ...["({e} BETWEEN {e} AND {e})", "({e} IN ({e,}))", "(({e}, {e}) IN (({e}, {e}), ({e}, {e})))"],
    ...[
      "CASE {e} WHEN {e} THEN {e} WHEN {e} THEN {e} END",
      "CAST({e} AS {cast})",
      "(@v := {e})",
      "(SELECT {e})",
    ],
    ...["({e} IN ({query}))", "EXISTS ({query})", "(SELECT MAX(a) FROM t WHERE a = {e})", "{name}({e})"],
  ],
  function: FUNCTIONS,
  literal: [
    ...words("1 0 2 -1 NULL {number} {number} {text} {text} @v @@sql_mode NOW() 2.5 0.000 1e308 1e-320 0xFF"),
    ...words("x'' b'101' 18446744073709551616 -9223372036854775808 '1e999' '-1e999' '.5' '5.' '%_%' '+1'"),
    ...["'2006-09-26 12:00:00'", "20060231", "9".repeat(399), `0.${"0".repeat(390)}1`],
  ],
  operator: words("+ - * / DIV % | & ^ << >> = <> < <=> AND OR XOR LIKE"),
  size: words("1 0 2 5 10 30 65 66 255 309 400 4294967296 99999999999999999999999"),
  name: words("d d v k a t PRIMARY constructor __proto__ `toString`"),
  table: words("t t t u u v"),
  column: words("a b c"),
  charset: words("utf8 latin1 binary ascii utf8mb4 constructor"),
  aggregate: words("COUNT SUM MIN MAX AVG"),
  cast: words("SIGNED UNSIGNED CHAR"),
  key: ["KEY", "UNIQUE", "PRIMARY KEY"],
  distinct: ["", "DISTINCT"],
  ignore: ["", "IGNORE"],
};
const MAX_DEPTH = 7;

export function anyStatement(random: Random): string {
  return random.chance(3) ? deeplyNested(random) : expanded(random, "{statement}", 0);
}

function expanded(random: Random, text: string, depth: number): string {
  return text.replace(
    /\{(\w+)(,?)\}/g,
    (_, rule: string, isList: string) =>
      several(random, 1, isList ? 3 : 1, () => {
        if (rule === "number") return String(oddNumber(random));
        if (rule === "text") return `'${oddText(random).replace(/['\\]/g, "\\$&")}'`;
        return expanded(random, depth < MAX_DEPTH ? random.pick(RULES[rule]) : RULES[rule][0], depth + 1);
      }).join(", "),
  );
}

/** One form within itself, at one of its places. Whatever is done twice there is done 2^depth times. */
function deeplyNested(random: Random): string {
  const pieces = random.pick([...RULES.around, ...FUNCTIONS]).replace("{e,}", "{e}").split("{e}");
  const at = random.int(1, pieces.length - 1), depth = random.pick([12, 30, 45, 60, 90, 3000]);
  const [before, after] = [pieces.slice(0, at), pieces.slice(at)].map((half) =>
    expanded(random, half.join("{literal}"), MAX_DEPTH - 2).repeat(depth)
  );
  return `SELECT ${before}a${after} FROM t`;
}
