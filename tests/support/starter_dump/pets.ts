import type { Content } from "../../../data/content/content.ts";
import { keyed, numbered, type Tables } from "./cells.ts";

export function petTables(content: Content): Tables {
  return {
    pet_levelstats: [...content.petLevels].flatMap(([creature_entry, levels]) =>
      levels.map(({ level, health: hp, mana, armor, stats: [str, agi, sta, inte, spi] }) => (
        { creature_entry, level, hp, mana, armor, str, agi, sta, inte, spi }
      ))
    ),
    petcreateinfo_spell: keyed(content.petFirstSpells, (entry, spells) => ({
      entry,
      ...numbered(4, (index, n) => ({ [`Spell${n}`]: spells[index] ?? 0 })),
    })),
    pet_name_generation: [...content.petNameParts].flatMap(([entry, parts]) =>
      parts.map(({ text, isEnding }) => ({ entry, word: text, half: Number(isEnding) }))
    ),
    spell_pet_auras: [...content.petAuras].flatMap(([spell, rows]) => rows.map((row) => ({ spell, ...row }))),
  };
}
