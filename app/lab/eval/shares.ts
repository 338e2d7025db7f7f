/** What each seat of a task did, beside the verdict that they share. */
import type { Outcome, SeatOutcome } from "../chronicle.ts";

export const SHARE_HEADINGS = ["Seat", "Played by", "Damage", "Healing", "Deaths", "Objectives"];

/** A row for each seat, of means over the episodes. A task of one seat has none. */
export function shareRows(episodes: readonly Outcome[]): string[][] {
  const byNumber = Map.groupBy(episodes.flatMap(({ seats }) => seats), ({ number }) => number);
  return byNumber.size > 1 ? [...byNumber.values()].map(rowOf) : [];
}

/** A warning, where success says the opposite of how the agent did. */
export function rivalryWarning(episodes: readonly Outcome[]): string | undefined {
  const { length } = episodes.filter(({ seats }) =>
    seats.every(({ playedBy, side }) => playedBy === "bot" || side !== seats[0].side)
  );
  if (length === 0) return undefined;
  return `In ${length} of ${episodes.length} episodes the agent sat only on the other side from seat 1. ` +
    "There, solved means that its opponents did it.";
}

function rowOf(sittings: readonly SeatOutcome[]): string[] {
  const every = (of: (seat: SeatOutcome) => string): string => [...new Set(sittings.map(of))].join(" or ");
  const mean = (of: (seat: SeatOutcome) => number, digits: number): string =>
    (sittings.reduce((sum, seat) => sum + of(seat), 0) / sittings.length).toFixed(digits);
  const columns = new Set(sittings.flatMap(({ objectives }) => Object.keys(objectives)));
  return [
    `${sittings[0].number}: ${every((seat) => seat.role ? `${seat.class}, ${seat.role}` : seat.class)}`,
    every(({ playedBy }) => playedBy),
    mean(({ damage }) => damage, 0),
    mean(({ healing }) => healing, 0),
    mean(({ deaths }) => deaths, 1),
    [...columns].map((column) => `${mean(({ objectives }) => objectives[column] ?? 0, 1)} ${column}`)
      .join(", ") || "-",
  ];
}
