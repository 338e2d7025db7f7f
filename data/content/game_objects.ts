import type { Range, Spawn } from "./spawns.ts";

export const GameObjectType = {
  DOOR: 0,
  BUTTON: 1,
  QUEST_GIVER: 2,
  CHEST: 3,
  GENERIC: 5,
  TRAP: 6,
  CHAIR: 7,
  SPELL_FOCUS: 8,
  BOOK: 9,
  GOOBER: 10,
  LIFT: 11,
  SHIP: 15,
} as const;
/** A type from here on crashes the client. */
export const GAME_OBJECT_TYPES = 31;

/** `gameobject_template`. */
export interface GameObjectTemplate {
  readonly entry: number;
  readonly type: number;
  readonly name: string;
  readonly displayId: number;
  readonly factionTemplate: number;
  readonly flags: number;
  readonly scale: number;
  /** 24 numbers, whose meaning depends on the type. */
  readonly data: readonly number[];
  /** What a chest holds, in copper. */
  readonly lootMoney?: Range;
}

const { DOOR, BUTTON, QUEST_GIVER, CHEST, GENERIC, TRAP, CHAIR, SPELL_FOCUS, BOOK, GOOBER } = GameObjectType;

/** Where in `data` each type keeps a figure. */
const FIGURES = {
  startsOpen: { [DOOR]: 0, [BUTTON]: 0 },
  lock: { [DOOR]: 1, [BUTTON]: 1, [QUEST_GIVER]: 0, [CHEST]: 0, [TRAP]: 0, [GOOBER]: 0 },
  /** In 65,536ths of a second. */
  closeTime: { [DOOR]: 2, [BUTTON]: 2, [GOOBER]: 3 },
  linkedTrap: { [BUTTON]: 3, [CHEST]: 7, [SPELL_FOCUS]: 2, [GOOBER]: 12 },
  quest: { [CHEST]: 8, [GENERIC]: 5, [SPELL_FOCUS]: 4, [GOOBER]: 1 },
  isConsumed: { [CHEST]: 3, [GOOBER]: 5 },
  cooldownSeconds: { [TRAP]: 5, [GOOBER]: 6 },
  spell: { [TRAP]: 3, [GOOBER]: 10 },
  page: { [BOOK]: 0, [GOOBER]: 7 },
  loot: { [CHEST]: 1 },
  restockSeconds: { [CHEST]: 2 },
  diameter: { [TRAP]: 2 },
  charges: { [TRAP]: 4 },
  isStealthed: { [TRAP]: 9 },
  isInvisible: { [TRAP]: 11 },
  seats: { [CHAIR]: 0 },
  seatHeight: { [CHAIR]: 1 },
  focus: { [SPELL_FOCUS]: 0 },
  focusYards: { [SPELL_FOCUS]: 1 },
} as const;

/** 0 where the type has no such figure. */
export function figureOf(
  { type, data }: Pick<GameObjectTemplate, "type" | "data">,
  name: keyof typeof FIGURES,
): number {
  const indexes: Readonly<Record<number, number>> = FIGURES[name];
  return data[indexes[type]] ?? 0;
}

/** `gameobject`. */
export interface GameObjectSpawn extends Spawn {
  /** A quaternion; all zeros leave it to the orientation. */
  readonly rotation: readonly number[];
}
