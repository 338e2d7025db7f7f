/** A client's tables with as many rows as 1.12.1 has, and invented values. */
import { readFileSync } from "node:fs";
import { PLAIN_TABLES } from "../../data/client/dbc/catalogue.ts";
import type { DbcTable } from "../../data/client/dbc/file.ts";
import { SPELLS } from "../../data/client/dbc/spells.ts";
import { spellOf } from "../../data/client/spells.ts";
import { type ClientTables, emptyTables } from "../../data/client/tables.ts";
import { byId } from "../../data/client/tables_file.ts";
import { Random } from "../../lib/random.ts";
import { sharedPath } from "./needs.ts";

/** Retail's ids have gaps, and the content may name any of them. */
const DISPLAY_IDS = 30_000;
const PERCENT_FILLED = 20;
const SPELL_NAME_FIELD = 120, SPELL_DESCRIPTION_FIELD = 138, SPELL_EFFECT_FIELD = 61;

export function standInTables(): ClientTables {
  const random = new Random(1),
    lines = readFileSync(sharedPath("protocol/dbc-headers.tsv"), "utf8").split("\n");
  const counts = new Map(lines.map((line) => line.split("\t")).map(([file, count]) => [file, Number(count)]));
  counts.set(PLAIN_TABLES.creatureDisplays.file, DISPLAY_IDS);
  const words = (count: number): string =>
    Array.from({ length: count }, () => random.int(1e5, 1e7).toString(36)).join(" ");
  function rowsOf<Row>(table: DbcTable<Row>): Row[] {
    const isSpell = table.file === SPELLS.file,
      some = (): number => random.chance(PERCENT_FILLED) ? random.int(1, 30) : 0;
    return Array.from({ length: counts.get(table.file) ?? 0 }, (_, index) =>
      table.row.read({
        word: (at) =>
          at === 0 ? index + 1 : isSpell && at === SPELL_EFFECT_FIELD ? random.int(1, 30) : some(),
        float: () => some() / 4,
        text: (at) =>
          !isSpell || at === SPELL_NAME_FIELD ? words(3) : at === SPELL_DESCRIPTION_FIELD ? words(20) : "",
      }));
  }
  const plain = Object.entries(PLAIN_TABLES).map((
    [name, table],
  ) => [name, byId(rowsOf<{ id: number }>(table as DbcTable<never>))]);
  const tables: ClientTables = { ...emptyTables(), ...Object.fromEntries(plain) };
  return { ...tables, spells: byId(rowsOf(SPELLS).map((record) => spellOf(record, tables))) };
}
