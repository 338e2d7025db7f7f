/** A character's honor. It is a record of the realm, so that the week's end reaches those who are away. */
import { DAY_MS } from "../../../lib/time.ts";
import type { Player } from "../../kernel/entity.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { HONOR_RANK_BYTE, PlayerField } from "../../protocol/fields.ts";
import { rankToWire } from "../../protocol/messages/pvp.ts";
import { progressAt, rankAt } from "./formulas.ts";

export interface Tally {
  readonly kills: number;
  readonly honor: number;
}

export interface Ledger {
  /** The character's. */
  readonly id: number;
  readonly level: number;
  readonly rankPoints: number;
  readonly highestRank: number;
  readonly honorableKills: number;
  readonly dishonorableKills: number;
  /** What `today` means, in days since 1970. */
  readonly day: number;
  readonly today: Tally;
  readonly dishonorToday: number;
  /** By character id, how often each fell to it today. */
  readonly victims: Readonly<Record<number, number>>;
  readonly yesterday: Tally;
  readonly thisWeek: Tally;
  readonly lastWeek: Tally;
  /** Its place on its side last week; 0 for none. */
  readonly standing: number;
}

export const HONOR: PartFormat<Ledger> = {
  name: "honor",
  version: 1,
  shape: {
    id: Number,
    level: Number,
    rankPoints: Number,
    highestRank: Number,
    honorableKills: Number,
    dishonorableKills: Number,
    day: Number,
    today: { kills: Number, honor: Number },
    dishonorToday: Number,
    victims: { "*": Number },
    yesterday: { kills: Number, honor: Number },
    thisWeek: { kills: Number, honor: Number },
    lastWeek: { kills: Number, honor: Number },
    standing: Number,
  },
};
export const NOTHING: Tally = { kills: 0, honor: 0 };
const FULL_BAR = 255;
const MAX_SHORT = 0xffff;

export function blankLedger(id: number): Ledger {
  return {
    id,
    level: 1,
    rankPoints: 0,
    highestRank: 0,
    honorableKills: 0,
    dishonorableKills: 0,
    day: 0,
    today: NOTHING,
    dishonorToday: 0,
    victims: {},
    yesterday: NOTHING,
    thisWeek: NOTHING,
    lastWeek: NOTHING,
    standing: 0,
  };
}

export function today(world: World): number {
  return Math.floor(world.unixMs / DAY_MS);
}

/** As it stands today. */
export function ledgerOf(world: World, id: number): Ledger {
  const ledger = world.records.of(HONOR).get(id) ?? blankLedger(id), day = today(world);
  if (ledger.day === day) return ledger;
  const yesterday = ledger.day === day - 1 ? ledger.today : NOTHING;
  return { ...ledger, day, yesterday, today: NOTHING, dishonorToday: 0, victims: {} };
}

export function saveLedger(world: World, ledger: Ledger): void {
  const player = world.players.get(ledger.id);
  world.records.of(HONOR).set(ledger.id, {
    ...ledger,
    level: player ? levelOf(player) : ledger.level,
    highestRank: Math.max(ledger.highestRank, rankAt(ledger.rankPoints)),
  });
  if (player) showHonor(world, player);
}

/** Fills the honor tab. The client takes the title before the player's name from the rank. */
export function showHonor(world: World, { fields, session }: Player): void {
  const ledger = ledgerOf(world, session.character.id),
    { yesterday, thisWeek, lastWeek, rankPoints } = ledger;
  const short = (count: number): number => Math.min(MAX_SHORT, count);
  fields.setByte(PlayerField.BYTES_3, HONOR_RANK_BYTE, rankToWire(rankAt(rankPoints)));
  fields.setByte(PlayerField.BYTES, HONOR_RANK_BYTE, rankToWire(ledger.highestRank));
  fields.setByte(PlayerField.RANK_PROGRESS, 0, Math.floor(FULL_BAR * progressAt(rankPoints)));
  fields.set(PlayerField.KILLS_TODAY, short(ledger.today.kills) | short(ledger.dishonorToday) << 16);
  fields.set(PlayerField.KILLS_YESTERDAY, short(yesterday.kills));
  fields.set(PlayerField.HONOR_YESTERDAY, yesterday.honor);
  fields.set(PlayerField.KILLS_THIS_WEEK, short(thisWeek.kills));
  fields.set(PlayerField.HONOR_THIS_WEEK, thisWeek.honor);
  fields.set(PlayerField.KILLS_LAST_WEEK, short(lastWeek.kills));
  fields.set(PlayerField.HONOR_LAST_WEEK, lastWeek.honor);
  fields.set(PlayerField.STANDING, ledger.standing);
  fields.set(PlayerField.HONORABLE_KILLS, ledger.honorableKills);
  fields.set(PlayerField.DISHONORABLE_KILLS, ledger.dishonorableKills);
}
