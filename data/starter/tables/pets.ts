/** What pets eat, how they grow, and what they know at first. */
import type { ClientTables } from "../../client/tables.ts";
import { byId } from "../../client/tables_file.ts";
import { ANY_BEAST, type PetLevel, type PetTables, TAMEABLE } from "../../content/pets.ts";
import { type Creature, Family } from "../builders/creatures.ts";
import { CREATURES, SPELLS } from "../ids.ts";

export const Food = { MEAT: 1, FRUIT: 6 } as const;
/** Retail's line for what any beast can learn. */
export const BEAST_SKILL = 270;
const HIGHEST_LEVEL = 10;

const DIETS: readonly (readonly [family: number, name: string, ...foods: number[]])[] = [
  [Family.WOLF, "Wolf", Food.MEAT],
  [Family.SPIDER, "Spider", Food.MEAT],
  [Family.BEAR, "Bear", Food.MEAT, Food.FRUIT],
  [Family.BOAR, "Boar", Food.MEAT, Food.FRUIT],
  [Family.CRAB, "Crab", Food.FRUIT],
  [Family.STRIDER, "Strider", Food.FRUIT],
];

export function petClientTables(): Pick<ClientTables, "creatureFamilies" | "stablePrices"> {
  return {
    creatureFamilies: byId(DIETS.map(([id, name, ...foods]) => ({
      id,
      name,
      minScale: 0,
      minScaleLevel: 0,
      maxScale: 0,
      maxScaleLevel: 0,
      skills: [BEAST_SKILL],
      foodMask: foods.reduce((mask, food) => mask | 1 << food - 1, 0),
    }))),
    stablePrices: byId([{ id: 1, price: 100 }, { id: 2, price: 1000 }]),
  };
}

export function petTables(creatures: readonly Creature[]): PetTables {
  const tameable = creatures.filter(({ typeFlags }) => typeFlags === TAMEABLE);
  const parts = (isEnding: boolean, ...texts: string[]): { text: string; isEnding: boolean }[] =>
    texts.map((text) => ({ text, isEnding }));
  return {
    petLevels: new Map([
      [ANY_BEAST, byLevel((level) => ({ health: 30 + 17 * level, mana: 0, armor: 25 * level }))],
      [
        CREATURES.pitClerk,
        byLevel((level) => ({ health: 25 + 10 * level, mana: 40 + 12 * level, armor: 10 * level })),
      ],
    ]),
    petFirstSpells: new Map([
      ...tameable.map(({ entry }): [number, number[]] => [entry, [SPELLS.nip, SPELLS.hackles]]),
      [CREATURES.pitClerk, [SPELLS.hotMemo]],
    ]),
    petNameParts: new Map([
      [CREATURES.pitClerk, [
        ...parts(false, "Blot", "Quib", "Smudg", "Dock"),
        ...parts(true, "wick", "et", "ins", "ory"),
      ]],
    ]),
    petAuras: new Map(),
  };
}

function byLevel(figures: (level: number) => Pick<PetLevel, "health" | "mana" | "armor">): PetLevel[] {
  return Array.from({ length: HIGHEST_LEVEL }, (_, index) => {
    const level = index + 1;
    return { level, ...figures(level), stats: Array(5).fill(20 + level) };
  });
}
