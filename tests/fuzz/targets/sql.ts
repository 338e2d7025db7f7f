/** Files of SQL, split, parsed and run: statements from a grammar, and the cases held against MariaDB, spoilt. */
import { applySql } from "../../../data/import/apply.ts";
import { Database } from "../../../data/import/engine/database.ts";
import { utf8 } from "../../../lib/bytes.ts";
import { UserError } from "../../../lib/errors.ts";
import type { Random } from "../../../lib/random.ts";
import { CASES } from "../../import/cases.ts";
import { inPieces, spoilt } from "../inputs/bytes.ts";
import { anyStatement, SCHEMA } from "../inputs/sql_grammar.ts";
import { several, spoiltText } from "../inputs/values.ts";
import type { Target } from "../trial.ts";

const tokensOf = (sql: string): string[] => sql.match(/\w+|'[^']*'|\s+|[^]/g) ?? [];
const TOKENS = [
  ...new Set(CASES.flatMap(({ sql }) => tokensOf(sql))),
  "/*",
  "/*!",
  "*/",
  "-- ",
  "#",
  "\nDELIMITER ",
];

export const target: Target = {
  quickCases: 250,
  async play(trial): Promise<void> {
    const { random } = trial, isGenerated = random.chance(70);
    const first = isGenerated ? SCHEMA : spoiltSql(random, random.pick(CASES).sql);
    // An import ends at its first fault, and so uses no table that a statement has left half changed.
    const files = [first, ...several(random, 0, isGenerated ? 8 : 0, () => anyFile(random))];
    const database = new Database();
    for (const [index, sql] of files.entries()) {
      const bytes = sql !== SCHEMA && random.chance(3) ? spoilt(random, utf8(sql)) : utf8(sql);
      const apply = () => applySql(database, "a.sql", inPieces(random, bytes), () => {}).then(() => true);
      if (sql === SCHEMA) await apply();
      else if (!await trial.feed(files.slice(0, index + 1).reverse(), apply, UserError)) return;
    }
  },
};

function anyFile(random: Random): string {
  const sql = `${random.chance(50) ? "SET sql_mode = '';\n" : ""}${anyStatement(random)};`;
  return random.chance(8) ? spoiltSql(random, sql) : sql;
}

function spoiltSql(random: Random, sql: string): string {
  if (random.chance(25)) return spoiltText(random, sql, TOKENS);
  const tokens = tokensOf(sql), at = random.int(0, tokens.length - 1);
  const isAlike = (other: string): boolean => /^['\d]/.test(other) === /^['\d]/.test(tokens[at]);
  return tokens.with(at, ` ${random.pick(random.pick([tokens, TOKENS]).filter(isAlike))} `).join("");
}
