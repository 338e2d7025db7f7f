/** The week's end, which turns honor into standings and ranks. */
import { Team } from "../../../data/content/players.ts";
import { DAY_MS } from "../../../lib/time.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";
import { teamOfRace } from "../../rules/places.ts";
import { earnings, maxPointsAt, pointsAfterWeek, rankAt } from "./formulas.ts";
import { HONOR, type Ledger, ledgerOf, NOTHING, saveLedger, today } from "./ledger.ts";

/**
 * The week to which honor is now added, counted from 1970, whose first day was a Thursday. It is committed with
 * the ledgers that its predecessor changed and never goes back, so no week is settled twice.
 */
export const HONOR_WEEK: PartFormat<{ readonly week: number }> = {
  name: "honor week",
  version: 1,
  shape: { week: Number },
};
const ONLY_ONE = 1;
const DAYS_PER_WEEK = 7;
const USUAL_MIN_KILLS = 15;

/** Settles any week that is over first, so that nothing is added to one. */
export function changeLedger(world: World, id: number, change: (ledger: Ledger) => Partial<Ledger>): void {
  beginWeeks(world);
  settleWeeks(world);
  const ledger = ledgerOf(world, id);
  saveLedger(world, { ...ledger, ...change(ledger) });
}

/** Weeks are counted from when the realm first has any honor. */
export function beginWeeks(world: World): void {
  const weeks = world.records.of(HONOR_WEEK);
  if (weeks.size === 0) weeks.set(ONLY_ONE, { week: calendarWeek(world) });
}

/** Returns how many were over. */
export function settleWeeks(world: World): number {
  const week = calendarWeek(world), count = week - openWeek(world);
  if (count <= 0) return 0;
  const results = new Map([Team.ALLIANCE, Team.HORDE].flatMap((team) => {
    const standing = standingOf(world, team),
      earned = earnings(standing.map(({ thisWeek }) => thisWeek.honor));
    return standing.map(({ id }, index) => [id, { standing: index + 1, earned: earned[index] }] as const);
  }));
  for (const ledger of [...world.records.of(HONOR).values()]) {
    let settled = afterWeek(ledger, results.get(ledger.id));
    for (let idle = 1; idle < count && !isAtRest(settled); idle++) settled = afterWeek(settled);
    if (!isAtRest(ledger)) saveLedger(world, settled);
  }
  world.records.of(HONOR_WEEK).set(ONLY_ONE, { week });
  return count;
}

/** Those of a side who have enough kills this week, the most honored first. The older character wins a tie. */
export function standingOf(world: World, team: number): Ledger[] {
  const minKills = world.settings.honorMinKills ?? USUAL_MIN_KILLS;
  return world.records.of(HONOR).values().filter(({ id, thisWeek }) => {
    const character = world.roster.get(id);
    return thisWeek.kills >= minKills && character && teamOfRace(world.content, character.race) === team;
  }).toArray().sort((one, other) => other.thisWeek.honor - one.thisWeek.honor || one.id - other.id);
}

/** In milliseconds since 1970. */
export function weekEndsAt(world: World): number {
  return (openWeek(world) + 1) * DAYS_PER_WEEK * DAY_MS;
}

function calendarWeek(world: World): number {
  return Math.floor(today(world) / DAYS_PER_WEEK);
}

function openWeek(world: World): number {
  return world.records.of(HONOR_WEEK).get(ONLY_ONE)?.week ?? calendarWeek(world);
}

function afterWeek(ledger: Ledger, result?: { readonly standing: number; readonly earned: number }): Ledger {
  const cap = result ? maxPointsAt(ledger.level) : Infinity;
  const rankPoints = Math.min(cap, pointsAfterWeek(ledger.rankPoints, result?.earned ?? 0));
  return {
    ...ledger,
    rankPoints,
    highestRank: Math.max(ledger.highestRank, rankAt(rankPoints)),
    standing: result?.standing ?? 0,
    lastWeek: ledger.thisWeek,
    thisWeek: NOTHING,
  };
}

/** Whether another idle week would change nothing. */
function isAtRest({ rankPoints, thisWeek, lastWeek }: Ledger): boolean {
  return thisWeek.honor + lastWeek.honor === 0 && pointsAfterWeek(rankPoints, 0) === rankPoints;
}
