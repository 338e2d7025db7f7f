/** What the nine classes add to the world's tables. */
import type { CharacterClass, ClientRow, Spell } from "../../client/tables.ts";
import { CreatureType, type Trainer } from "../../content/creatures.ts";
import type { SpellRules } from "../../content/spell_rules.ts";
import { Form, type PlayerClass } from "../builders/classes.ts";
import { lesson } from "../builders/trades.ts";
import { DRUID } from "./druid.ts";
import { HUNTER } from "./hunter.ts";
import { MAGE } from "./mage.ts";
import { PALADIN } from "./paladin.ts";
import { PRIEST } from "./priest.ts";
import { ROGUE } from "./rogue.ts";
import { SHAMAN } from "./shaman.ts";
import { WARLOCK } from "./warlock.ts";
import { WARRIOR } from "./warrior.ts";

export const PLAYER_CLASSES: readonly PlayerClass[] = [
  WARRIOR,
  PALADIN,
  HUNTER,
  ROGUE,
  PRIEST,
  SHAMAN,
  MAGE,
  WARLOCK,
  DRUID,
];

/** In copper, for each level squared. */
const LESSON_PRICE = 2;
const OF_A_CLASS = 0;

export const CLASS_ROWS: readonly CharacterClass[] = PLAYER_CLASSES.map((
  { id, name, powerType, spellFamily },
) => ({ id, name, powerType, spellFamily }));

export const CLASS_SPELLS: readonly Spell[] = PLAYER_CLASSES.flatMap((
  { spells, petSpells = [], triggered = [], talents, spellFamily },
) =>
  [...spells, ...petSpells, ...triggered, ...talents.choices].map((each) => ({
    ...each,
    family: spellFamily,
  }))
);

export const CLASS_SPELL_RULES: ReadonlyMap<number, SpellRules> = new Map(
  PLAYER_CLASSES.flatMap(({ id, rivals = [], threats = {} }): [number, SpellRules][] => [
    ...rivals.map((rival): [number, SpellRules] => [rival, { groups: [{ id, isPerCaster: true }] }]),
    ...Object.entries(threats).map((
      [spell, flat],
    ): [number, SpellRules] => [Number(spell), { threat: { flat, multiplier: 1 } }]),
  ]),
);

/** A class has one tab, with the class's id. */
export const TALENT_TAB_ROWS: readonly ClientRow<"talentTabs">[] = PLAYER_CLASSES.map(({ id, talents }) => ({
  id,
  name: talents.tab,
  classMask: 1 << id - 1,
  order: 0,
}));

export const TALENT_ROWS: readonly ClientRow<"talents">[] = PLAYER_CLASSES.flatMap(({ id: tab, talents }) =>
  talents.choices.map(({ id }, column) => ({
    id,
    tab,
    row: 0,
    column,
    ranks: [id],
    requiredTalent: 0,
    requiredRank: 0,
    requiredSpell: 0,
  }))
);

export function trainerOf({ id, spells, petSpells = [] }: PlayerClass, greeting: string): Trainer {
  const lessons = [...spells, ...petSpells].filter(({ spellLevel }) => spellLevel > 1)
    .map(({ id, spellLevel: level }) => ({ ...lesson(id, LESSON_PRICE * level * level), level }));
  return { type: OF_A_CLASS, class: id, greeting, lessons };
}

/** A stance leaves its bearer able to cast what it otherwise can. */
const MERE_STANCE = 0x1;

export const FORM_ROWS: readonly ClientRow<"shapeshiftForms">[] = [
  { id: Form.CAT, name: "Cat Shape", flags: 0, creatureType: CreatureType.BEAST },
  { id: Form.BEAR, name: "Bear Shape", flags: 0, creatureType: CreatureType.BEAST },
  { id: Form.BOLD, name: "Bold Stance", flags: MERE_STANCE, creatureType: 0 },
  { id: Form.WARY, name: "Wary Stance", flags: MERE_STANCE, creatureType: 0 },
];
