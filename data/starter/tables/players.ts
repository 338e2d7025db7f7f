/** The races, and what each of them starts with in each class. */
import type { Pose } from "../../../lib/geometry.ts";
import { KnownSpell } from "../../client/spell_codes.ts";
import type { Race } from "../../client/tables.ts";
import type { LevelStats, PlayerStart } from "../../content/players.ts";
import type { PlayerClass } from "../builders/classes.ts";
import { PLAYER_CLASSES } from "../classes/mod.ts";
import { AREAS, COMMON, FACTIONS, ITEMS, ORCISH, RACES, SKILLS } from "../ids.ts";
import { HORDE_START, START, STARTER_MAP } from "../places.ts";
import type { Growth } from "./levels.ts";

interface Side {
  readonly tongue: typeof COMMON | typeof ORCISH;
  readonly start: Pose;
}

interface People {
  readonly key: keyof typeof RACES;
  readonly name: string;
  readonly side: Side;
  /** A man's; a woman's is the next. */
  readonly displayId: number;
  /** What it has over a human in strength, agility, stamina, intellect and spirit. */
  readonly lead: readonly number[];
}

const ALLIANCE: Side = { tongue: COMMON, start: START };
const HORDE: Side = { tongue: ORCISH, start: HORDE_START };

const PEOPLES: readonly People[] = [
  { key: "human", name: "Human", side: ALLIANCE, displayId: 49, lead: [0, 0, 0, 0, 0] },
  { key: "orc", name: "Orc", side: HORDE, displayId: 51, lead: [3, -3, 2, -3, 3] },
  { key: "dwarf", name: "Dwarf", side: ALLIANCE, displayId: 53, lead: [2, -4, 3, -1, -2] },
  { key: "nightElf", name: "Night Elf", side: ALLIANCE, displayId: 55, lead: [-3, 5, -1, 0, 0] },
  { key: "undead", name: "Undead", side: HORDE, displayId: 57, lead: [-1, -2, 1, -2, 4] },
  { key: "tauren", name: "Tauren", side: HORDE, displayId: 59, lead: [5, -5, 2, -5, 2] },
  { key: "gnome", name: "Gnome", side: ALLIANCE, displayId: 1563, lead: [-5, 3, -1, 3, 0] },
  { key: "troll", name: "Troll", side: HORDE, displayId: 1478, lead: [1, 2, 1, -4, 1] },
];

const EVERYONES_SKILLS = [SKILLS.defence, SKILLS.unarmed, SKILLS.daggers, SKILLS.cloth];
const FOOD = [ITEMS.bread, ITEMS.water];
const RATIONS = 4;
const SPELL_BUTTON = 0, ITEM_BUTTON = 0x80;
const FIRST_ITEM_BUTTON = 10;

export const ALLIANCE_RACES: number = maskOf(ALLIANCE);
export const HORDE_RACES: number = maskOf(HORDE);

export const RACE_ROWS: readonly Race[] = PEOPLES.map(({ key, name, side, displayId }) => ({
  id: RACES[key],
  name,
  factionTemplate: FACTIONS[key],
  maleDisplayId: displayId,
  femaleDisplayId: displayId + 1,
  baseLanguage: side.tongue.language,
  taxiMask: 0,
  cinematic: 0,
}));

export const PLAYER_STARTS: readonly PlayerStart[] = PEOPLES.flatMap((people) =>
  PLAYER_CLASSES.filter(({ races }) => races.includes(RACES[people.key])).map((each) => startOf(people, each))
);

function maskOf(side: Side): number {
  return PEOPLES.filter((each) => each.side === side).reduce(
    (mask, { key }) => mask | 1 << RACES[key] - 1,
    0,
  );
}

function startOf({ key, side: { tongue, start }, lead }: People, playerClass: PlayerClass): PlayerStart {
  const { id, gear, supplies = [], skills, growth } = playerClass;
  const spells = playerClass.spells.filter(({ spellLevel }) => spellLevel === 1).map(({ id }) => id);
  return {
    race: RACES[key],
    class: id,
    place: { map: STARTER_MAP, ...start },
    zone: AREAS.valley,
    items: [
      ...gear.map((item) => ({ item, count: 1 })),
      ...FOOD.map((item) => ({ item, count: RATIONS })),
      ...supplies,
    ],
    spells: [...spells, KnownSpell.ATTACK, KnownSpell.DUEL, tongue.spell],
    skills: [tongue.skill, ...EVERYONES_SKILLS, ...skills],
    actionButtons: [
      ...[KnownSpell.ATTACK, ...spells].map((action, button) => ({ button, action, type: SPELL_BUTTON })),
      ...FOOD.map((action, i) => ({ button: FIRST_ITEM_BUTTON + i, action, type: ITEM_BUTTON })),
    ],
    levels: levelsOf(growth, lead),
  };
}

function levelsOf(
  { strength, agility, stamina, intellect, spirit, health, mana }: Growth,
  lead: readonly number[],
): LevelStats[] {
  return health.map((baseHealth, i) => ({
    stats: [strength, agility, stamina, intellect, spirit].map((byLevel, stat) => byLevel[i] + lead[stat]),
    baseHealth,
    baseMana: mana[i],
  }));
}
