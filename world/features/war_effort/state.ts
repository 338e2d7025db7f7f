/** How far the war effort has come, and what follows from that. */
import type { Pile, Supply, WarEffort } from "../../../data/content/war_effort.ts";
import { DAY_MS, HOUR_MS } from "../../../lib/time.ts";
import type { PartFormat } from "../../kernel/parts.ts";

export const Phase = { OFF: 0, GATHERING: 1, TRANSPORT: 2, GONG: 3, WAR: 4, DONE: 5 } as const;

export interface Progress {
  /** A `Phase`. */
  readonly phase: number;
  /** When the phase began, in milliseconds since 1970. */
  readonly since: number;
  /** By each supply's world state. */
  readonly counts: Readonly<Record<number, number>>;
  /** The entries of the champions that have fallen in this war. */
  readonly fallen: readonly number[];
}

/** There is one, under this id. */
export const THE_EFFORT = 1;
export const WAR_EFFORT: PartFormat<Progress> = {
  name: "war effort",
  version: 1,
  shape: { phase: Number, since: Number, counts: { "*": Number }, fallen: [Number] },
};
export const NOT_BEGUN: Progress = { phase: Phase.OFF, since: 0, counts: {}, fallen: [] };

/** A pile gains a tier as it passes each of these shares of its goal. */
const TIER_PERCENTS: readonly number[] = [10, 30, 50, 70, 90];

/** Infinity for a phase that time does not end. */
export function endOf({ transportDays, warHours }: WarEffort, { phase, since }: Progress): number {
  if (phase === Phase.TRANSPORT) return since + transportDays * DAY_MS;
  return phase === Phase.WAR ? since + warHours * HOUR_MS : Infinity;
}

/** A part of a day counts as one. 0 but during the transport. */
export function daysLeft(effort: WarEffort, progress: Progress, unixMs: number): number {
  return progress.phase === Phase.TRANSPORT ? Math.ceil((endOf(effort, progress) - unixMs) / DAY_MS) : 0;
}

/** When the phase ends, or before that when another of its days does. */
export function nextTurn(effort: WarEffort, progress: Progress, unixMs: number): number {
  return endOf(effort, progress) - Math.max(0, daysLeft(effort, progress, unixMs) - 1) * DAY_MS;
}

export function countOf({ counts }: Progress, { state }: Supply): number {
  return counts[state] ?? 0;
}

export function isMet(progress: Progress, supply: Supply): boolean {
  return countOf(progress, supply) >= supply.goal;
}

/** The spawns of the tiers that it has now. */
export function tiersOf(pile: Pile, effort: WarEffort, progress: Progress, unixMs: number): number[] {
  if (progress.phase !== Phase.GATHERING) return pile.tiers.slice(0, daysLeft(effort, progress, unixMs));
  const supplies = effort.supplies.filter(({ state }) => pile.supplies.includes(state));
  const count = supplies.reduce((sum, supply) => sum + countOf(progress, supply), 0);
  const goal = supplies.reduce((sum, supply) => sum + supply.goal, 0);
  return pile.tiers.filter((_, tier) => 100 * count > TIER_PERCENTS[tier] * goal);
}

/** Its world states, by id. */
export function statesOf(effort: WarEffort, progress: Progress, unixMs: number): Map<number, number> {
  if (progress.phase === Phase.TRANSPORT) {
    return new Map([[effort.daysLeftState, daysLeft(effort, progress, unixMs)]]);
  }
  const supplies = progress.phase === Phase.GATHERING ? effort.supplies : [];
  return new Map(
    supplies.flatMap((
      supply,
    ) => [[supply.goalState, supply.goal], [supply.state, countOf(progress, supply)]]),
  );
}
