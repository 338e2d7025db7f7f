import { spellFromTemplate } from "../../client/spell_template.ts";
import type { ClientTables, Spell } from "../../client/tables.ts";
import type { SpellRank } from "../players.ts";
import type { Source } from "./source.ts";

/** The client's spells, with the rows of `spell_template` laid over them where the content has that table. */
export async function loadSpells(source: Source, tables: ClientTables): Promise<ReadonlyMap<number, Spell>> {
  if (!source.has("spell_template")) return tables.spells;
  return new Map([
    ...tables.spells,
    ...await source.byKey("spell_template", "Id", (row) => spellFromTemplate(row, tables)),
  ]);
}

export function loadSpellRanks(source: Source): Promise<Map<number, SpellRank>> {
  return source.byKey("spell_chain", "spell_id", (row) => ({
    rank: row.number("rank"),
    first: row.number("first_spell"),
    previous: row.number("prev_spell"),
    required: row.number("req_spell"),
  }));
}
