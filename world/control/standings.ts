/**
 * Applies to those who are connected what has happened to their accounts: bans, deletions and new levels. The world
 * asks, so that it makes no difference which process, on which machine, made the change.
 */
import { type Clock, every, type Timer } from "../../lib/clock.ts";
import { messageOf } from "../../lib/errors.ts";
import { logger } from "../../lib/log.ts";
import type { WorldServer } from "../server.ts";

const STANDINGS_EVERY_MS = 2000;
const log = logger("world");

/** A character whose account is deleted. */
export interface Orphan {
  readonly id: number;
  readonly accountId: number;
}

export interface StandingsSource {
  /** `levels` has those of the accounts that exist and are not banned. */
  standings(
    accountIds: readonly number[],
    hosts: readonly string[],
  ): Promise<{ readonly levels: ReadonlyMap<number, number>; readonly bannedHosts: ReadonlySet<string> }>;
  orphans(): Promise<readonly Orphan[]>;
}

export function watchStandings(server: WorldServer, clock: Clock, source: StandingsSource): Timer {
  let round: Promise<void> | undefined;
  return every(clock, STANDINGS_EVERY_MS, () => {
    round ??= apply(server, source)
      // Nobody is dropped for want of an answer, and the lease already logs that the database is away.
      .catch((error: unknown) =>
        log.debug("Could not check the accounts: {cause}", { cause: messageOf(error) })
      )
      .finally(() => round = undefined);
  });
}

async function apply(server: WorldServer, source: StandingsSource): Promise<void> {
  // First, so that the account of each is among those that are turned out next.
  const orphans = await source.orphans(), seats = server.seats();
  if (seats.length > 0) {
    const hosts = [...new Set(seats.map(({ host }) => host))];
    const { levels, bannedHosts } = await source.standings(seats.map(({ accountId }) => accountId), hosts);
    await Promise.all(seats.map(async (seat) => {
      const level = levels.get(seat.accountId);
      if (level !== undefined && !bannedHosts.has(seat.host)) {
        return level !== seat.level && seat.setLevel(level);
      }
      log.info("Disconnected {name}, which is banned or deleted", { name: seat.accountName });
      await seat.evict();
    }));
  }
  for (const { accountId, id } of orphans) await server.deleteCharacter(accountId, id);
}
