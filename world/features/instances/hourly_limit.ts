/** An account may go into only so many different dungeons an hour, so that resetting one is no way to farm it. */
import { HOUR_MS } from "../../../lib/time.ts";
import type { Player } from "../../kernel/entity.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";
import { isRaidMap } from "../../rules/places.ts";
import type { Instance } from "./state.ts";

interface Entry {
  readonly instance: number;
  /** In milliseconds since 1970. */
  readonly at: number;
}

/** By account. */
export const ENTRIES: PartFormat<{ readonly account: number; readonly entries: readonly Entry[] }> = {
  name: "dungeon entries",
  version: 1,
  shape: { account: Number, entries: [{ instance: Number, at: Number }] },
};

const DUNGEONS_AN_HOUR = 5;

export function hasEnteredTooMany(world: World, player: Player, map: number, instance?: Instance): boolean {
  const entries = recentEntries(world, player.session.character.accountId);
  return !isRaidMap(world, map) && entries.length >= DUNGEONS_AN_HOUR &&
    !entries.some((entry) => entry.instance === instance?.id);
}

export function countEntry(world: World, player: Player, { id, map }: Instance): void {
  const account = player.session.character.accountId, entries = recentEntries(world, account);
  if (isRaidMap(world, map) || entries.some(({ instance }) => instance === id)) return;
  world.records.of(ENTRIES).set(account, {
    account,
    entries: [...entries, { instance: id, at: world.unixMs }],
  });
}

export function forgetOldEntries(world: World): void {
  const records = world.records.of(ENTRIES);
  for (const { account } of records.values()) {
    if (recentEntries(world, account).length === 0) records.delete(account);
  }
}

/** Those from the future, after the calendar has been put back, do not count for long either. */
function recentEntries(world: World, account: number): Entry[] {
  const entries = world.records.of(ENTRIES).get(account)?.entries ?? [];
  return entries.filter(({ at }) => Math.abs(world.unixMs - at) < HOUR_MS);
}
