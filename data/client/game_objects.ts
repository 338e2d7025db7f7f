/** What the numbers of a game object mean, which a client knows too. */
import { SpellEffectType } from "./spell_codes.ts";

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
  DUEL_FLAG: 16,
  BOBBER: 17,
  RITUAL: 18,
  MAILBOX: 19,
  SPELL_CASTER: 22,
  MEETING_STONE: 23,
  FLAG_STAND: 24,
  FISHING_POOL: 25,
  DROPPED_FLAG: 26,
  CAPTURE_POINT: 29,
} as const;

const { DOOR, BUTTON, QUEST_GIVER, CHEST, GENERIC, TRAP, CHAIR, SPELL_FOCUS, BOOK, GOOBER } = GameObjectType;
const { FISHING_POOL, SHIP, RITUAL, SPELL_CASTER, MEETING_STONE, CAPTURE_POINT } = GameObjectType;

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
  gossipMenu: { [QUEST_GIVER]: 3, [GOOBER]: 19 },
  event: { [CHEST]: 6, [GOOBER]: 2 },
  loot: { [CHEST]: 1, [FISHING_POOL]: 1 },
  leastOpenings: { [CHEST]: 4, [FISHING_POOL]: 2 },
  mostOpenings: { [CHEST]: 5, [FISHING_POOL]: 3 },
  poolYards: { [FISHING_POOL]: 0 },
  course: { [SHIP]: 0 },
  speed: { [SHIP]: 1 },
  acceleration: { [SHIP]: 2 },
  followsGroupRules: { [CHEST]: 15 },
  restockSeconds: { [CHEST]: 2 },
  diameter: { [TRAP]: 2 },
  charges: { [TRAP]: 4 },
  armingSeconds: { [TRAP]: 7 },
  isStealthed: { [TRAP]: 9 },
  isInvisible: { [TRAP]: 11 },
  seats: { [CHAIR]: 0 },
  seatHeight: { [CHAIR]: 1 },
  celebrants: { [RITUAL]: 0 },
  ritualSpell: { [RITUAL]: 1 },
  gestureSpell: { [RITUAL]: 2 },
  isLasting: { [RITUAL]: 3 },
  isForGroup: { [RITUAL]: 6, [SPELL_CASTER]: 2 },
  grantedSpell: { [SPELL_CASTER]: 0 },
  uses: { [SPELL_CASTER]: 1 },
  minLevel: { [MEETING_STONE]: 0 },
  maxLevel: { [MEETING_STONE]: 1 },
  area: { [MEETING_STONE]: 2 },
  focus: { [SPELL_FOCUS]: 0 },
  focusYards: { [SPELL_FOCUS]: 1 },
  captureYards: { [CAPTURE_POINT]: 0 },
  sliderShownState: { [CAPTURE_POINT]: 2 },
  sliderState: { [CAPTURE_POINT]: 3 },
  /** Each of these is named for the side that moves the slider. */
  allianceWinEvent: { [CAPTURE_POINT]: 4 },
  hordeWinEvent: { [CAPTURE_POINT]: 5 },
  allianceContestEvent: { [CAPTURE_POINT]: 6 },
  hordeContestEvent: { [CAPTURE_POINT]: 7 },
  allianceProgressEvent: { [CAPTURE_POINT]: 8 },
  hordeProgressEvent: { [CAPTURE_POINT]: 9 },
  allianceNeutralEvent: { [CAPTURE_POINT]: 10 },
  hordeNeutralEvent: { [CAPTURE_POINT]: 11 },
  neutralPercent: { [CAPTURE_POINT]: 12 },
  neutralBandState: { [CAPTURE_POINT]: 13 },
  leastLead: { [CAPTURE_POINT]: 14 },
  mostLead: { [CAPTURE_POINT]: 15 },
  /** For the slider's whole length, with the most lead and with the least. */
  fastestSeconds: { [CAPTURE_POINT]: 16 },
  slowestSeconds: { [CAPTURE_POINT]: 17 },
} as const;

/** Whether objects of this type carry players. */
export function isTransport(type: number | undefined): boolean {
  return type === GameObjectType.LIFT || type === GameObjectType.SHIP;
}

/** 0 where the type has no such figure. */
export function figureOf(
  { type, data }: { readonly type: number; readonly data: readonly number[] },
  name: keyof typeof FIGURES,
): number {
  const indexes: Readonly<Record<number, number>> = FIGURES[name];
  return data[indexes[type]] ?? 0;
}

export type Figures = { readonly [Name in keyof typeof FIGURES]?: number };

const DATA_LENGTH = 24;

/** The `data` of an object of this type that has these figures, and no others. */
export function dataWith(type: number, figures: Figures): number[] {
  const data: number[] = Array(DATA_LENGTH).fill(0);
  for (const [name, value] of Object.entries(figures)) {
    const indexes: Readonly<Record<number, number>> = FIGURES[name as keyof Figures];
    data[indexes[type]] = value;
  }
  return data;
}

/** What a key of a lock names. */
export const KeyType = { ITEM: 1, KIND_OF_LOCK: 2 } as const;
/** The spell effects that open locks. */
export const OPENING_EFFECTS: readonly number[] = [SpellEffectType.OPEN_LOCK, SpellEffectType.OPEN_LOCK_ITEM];

/** Whether an object on a battleground is a banner to capture. Those that are only for show have no lock. */
export function isBanner(template: { readonly type: number; readonly data: readonly number[] }): boolean {
  return (template.type === BUTTON || template.type === GOOBER) && figureOf(template, "lock") !== 0;
}
