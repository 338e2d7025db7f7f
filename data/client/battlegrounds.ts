/** What a client and the world both know of battlegrounds: their spells, and how each flag field is laid out. */
import type { BySide } from "./sides.ts";

export const BattleSpell = {
  /** A ghost that bears it rises with its spirit guide's next wave. */
  AWAITING_WAVE: 2584,
  SPIRIT_HEAL_CHANNEL: 22011,
  SPIRIT_HEAL: 22012,
  REMOVE_INSIGNIA: 22027,
  DESERTER: 26013,
} as const;

export const BattleSound = { BEGUN: 3439, HORDE_WINS: 8454, ALLIANCE_WINS: 8455 } as const;

/** How far a spirit guide's wave reaches. */
export const WAVE_YARDS = 20;

/** One side's end of a flag field. */
export interface FlagBase {
  /** Game object entries: its flag on the stand, and on the ground. */
  readonly stand: number;
  readonly dropped: number;
  /** The spell whose aura marks whoever carries its flag. */
  readonly carried: number;
  /** Area triggers: where it brings the other side's flag, and its ways out of the battleground. */
  readonly goal: number;
  readonly exits: readonly number[];
  /** The safe location to which its dead go once the gates are open. */
  readonly graveyard: number;
  /** With whom its captures earn reputation. */
  readonly faction: number;
}

export interface FlagField {
  readonly map: number;
  readonly capturesToWin: number;
  readonly preparationMs: number;
  readonly bracketLevels: number;
  /** The spells that make the marks of honor, and the creature that mails those for which there is no room. */
  readonly marks: { readonly winner: number; readonly loser: number; readonly sender: number };
  readonly holiday?: number;
  /** What its battlemasters say to one of the wrong level. */
  readonly refusalText?: number;
  readonly bases: BySide<FlagBase>;
}

export const WARSONG_GULCH: FlagField = {
  map: 489,
  capturesToWin: 3,
  preparationMs: 120_000,
  bracketLevels: 10,
  marks: { winner: 24951, loser: 24950, sender: 14623 },
  holiday: 284,
  refusalText: 7599,
  bases: {
    alliance: {
      stand: 179830,
      dropped: 179785,
      carried: 23335,
      goal: 3646,
      exits: [3671],
      graveyard: 771,
      faction: 890,
    },
    horde: {
      stand: 179831,
      dropped: 179786,
      carried: 23333,
      goal: 3647,
      exits: [3669],
      graveyard: 772,
      faction: 889,
    },
  },
};

/** The starter world's. */
export const BUNTING_GREEN: FlagField = {
  map: 9002,
  capturesToWin: 3,
  preparationMs: 60_000,
  bracketLevels: 5,
  marks: { winner: 50702, loser: 50703, sender: 50700 },
  bases: {
    alliance: {
      stand: 50700,
      dropped: 50702,
      carried: 50700,
      goal: 9700,
      exits: [9702],
      graveyard: 9702,
      faction: 9001,
    },
    horde: {
      stand: 50701,
      dropped: 50703,
      carried: 50701,
      goal: 9701,
      exits: [9703],
      graveyard: 9703,
      faction: 9001,
    },
  },
};

export const FLAG_FIELDS: readonly FlagField[] = [WARSONG_GULCH, BUNTING_GREEN];

const USUAL_PREPARATION_MS = 120_000;

export function flagFieldOn(map: number): FlagField | undefined {
  return FLAG_FIELDS.find((field) => field.map === map);
}

/** From the first player's entry until the gates open. */
export function preparationMsOn(map: number): number {
  return flagFieldOn(map)?.preparationMs ?? USUAL_PREPARATION_MS;
}

/** The world states of a flag field. */
export const FlagStates = {
  /** Where each side's own flag is: a `FlagPlace`. */
  place: { alliance: 1545, horde: 1546 },
  captures: { alliance: 1581, horde: 1582 },
  capturesToWin: 1601,
  /** Whether each side carries the other's flag: a `FlagIcon`. */
  icon: { alliance: 2339, horde: 2338 },
} as const;

/** The events that a flag field's spawns belong to, each in state 0. */
export const FlagEvents = { stand: { alliance: 0, horde: 1 }, guides: 2 } as const;

/** After a capture, both flags are gone for this long. */
export const FLAGS_AWAY_MS = 23_000;

export const FlagPlace = { AT_BASE: 0, CARRIED: 1, DROPPED: -1 } as const;
export const FlagIcon = { HIDDEN: 1, SHOWN: 2 } as const;
