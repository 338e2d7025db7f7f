import { KnownSpell, Power } from "../../client/spell_codes.ts";
import type { CharacterClass, Race } from "../../client/tables.ts";
import type { Graveyard, PlayerStart } from "../../content/players.ts";
import { AREAS, CLASSES, COMMON, FACTIONS, ITEMS, RACES, SPELLS } from "../ids.ts";
import { PLACES, START, STARTER_MAP } from "../places.ts";
import { HUMAN_MAGE_LEVELS, HUMAN_WARRIOR_LEVELS } from "./levels.ts";

const SKILLS = {
  swords: 43,
  axes: 44,
  maces: 54,
  defence: 95,
  staves: 136,
  unarmed: 162,
  daggers: 173,
  mail: 413,
  leather: 414,
  cloth: 415,
  shield: 433,
} as const;
const EVERYONES_SKILLS = [COMMON.skill, SKILLS.defence, SKILLS.unarmed, SKILLS.daggers, SKILLS.cloth];
const RATIONS = 4;
const SPELL_BUTTON = 0, ITEM_BUTTON = 0x80;
const FIRST_ITEM_BUTTON = 10;

export const RACE_ROWS: readonly Race[] = [{
  id: RACES.human,
  name: "Human",
  factionTemplate: FACTIONS.human,
  maleDisplayId: 49,
  femaleDisplayId: 50,
  baseLanguage: COMMON.language,
  cinematic: 0,
}];

export const CLASS_ROWS: readonly CharacterClass[] = [
  { id: CLASSES.warrior, name: "Warrior", powerType: Power.RAGE, spellFamily: 4 },
  { id: CLASSES.mage, name: "Mage", powerType: Power.MANA, spellFamily: 3 },
];

interface Kit extends Pick<PlayerStart, "class" | "spells" | "skills" | "levels"> {
  readonly gear: readonly number[];
}

export const PLAYER_STARTS: readonly PlayerStart[] = [
  human({
    class: CLASSES.warrior,
    gear: [ITEMS.sword, ITEMS.shield, ITEMS.shirt, ITEMS.trousers, ITEMS.boots],
    spells: [SPELLS.hewingBlow, SPELLS.musterCry],
    skills: [SKILLS.swords, SKILLS.axes, SKILLS.maces, SKILLS.leather, SKILLS.mail, SKILLS.shield],
    levels: HUMAN_WARRIOR_LEVELS,
  }),
  human({
    class: CLASSES.mage,
    gear: [ITEMS.staff, ITEMS.robe, ITEMS.trousers, ITEMS.slippers],
    spells: [SPELLS.rimeWard, SPELLS.cinderDart, SPELLS.sparkSnap, SPELLS.knitFlesh],
    skills: [SKILLS.staves],
    levels: HUMAN_MAGE_LEVELS,
  }),
];

export const GRAVEYARDS: readonly Graveyard[] = [
  {
    id: 9001,
    name: "Tansy Barrows",
    map: STARTER_MAP,
    ...PLACES.graveyard,
    orientation: 0,
    zones: [AREAS.valley],
  },
];

function human({ gear, spells, skills, ...rest }: Kit): PlayerStart {
  const food = [ITEMS.bread, ITEMS.water];
  return {
    ...rest,
    race: RACES.human,
    place: { map: STARTER_MAP, ...START },
    zone: AREAS.valley,
    items: [...gear.map((item) => ({ item, count: 1 })), ...food.map((item) => ({ item, count: RATIONS }))],
    spells: [...spells, KnownSpell.ATTACK, COMMON.spell],
    skills: [...EVERYONES_SKILLS, ...skills],
    actionButtons: [
      ...[KnownSpell.ATTACK, ...spells].map((action, button) => ({ button, action, type: SPELL_BUTTON })),
      ...food.map((action, i) => ({ button: FIRST_ITEM_BUTTON + i, action, type: ITEM_BUTTON })),
    ],
  };
}
