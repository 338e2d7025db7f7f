import type { PetTables } from "../pets.ts";
import { STAT_COLUMNS } from "./players.ts";
import { series, Source } from "./source.ts";

export async function loadPetTables(source: Source): Promise<PetTables> {
  return {
    petLevels: await source.grouped("pet_levelstats", "creature_entry", (row) => ({
      level: row.number("level"),
      health: row.number("hp"),
      mana: row.number("mana"),
      armor: row.number("armor"),
      stats: STAT_COLUMNS.map((column) => row.number(column)),
    })),
    petFirstSpells: await source.byKey(
      "petcreateinfo_spell",
      "entry",
      (row) => series(4, (n) => row.number(`Spell${n}`)),
    ),
    petNameParts: await source.grouped("pet_name_generation", "entry", (row) => ({
      text: row.text("word"),
      isEnding: row.number("half") !== 0,
    })),
    petAuras: await source.grouped(
      "spell_pet_auras",
      "spell",
      (row) => ({ pet: row.number("pet"), aura: row.number("aura") }),
    ),
  };
}
