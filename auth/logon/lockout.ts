import type { Clock } from "../../lib/clock.ts";
import { keepWithin } from "../../lib/maps.ts";
import { subscriberOf } from "../../lib/net/subscribers.ts";

export const WRONG_PASSWORD_LIMIT = 10;
export const WINDOW_MS = 60_000;
export const LOCK_MINUTES = 5;
const MAX_ENTRIES = 50_000;

/** Slows password guessing. A lock holds one account for one address, so no stranger can shut an owner out. */
export class Lockout {
  // Kept apart, so that a flood of single failures cannot push a lock out.
  readonly #failureTimes = new Map<string, number[]>();
  readonly #lockEnds = new Map<string, number>();

  constructor(readonly clock: Clock) {}

  isLocked(accountId: number, host: string): boolean {
    return (this.#lockEnds.get(keyOf(accountId, host)) ?? -Infinity) > this.clock.now();
  }

  recordWrongPassword(accountId: number, host: string): void {
    const key = keyOf(accountId, host), now = this.clock.now();
    const recent = [...this.#failureTimes.get(key) ?? [], now].filter((time) => now - time < WINDOW_MS);
    remember(this.#failureTimes, key, recent);
    if (recent.length >= WRONG_PASSWORD_LIMIT) remember(this.#lockEnds, key, now + LOCK_MINUTES * 60_000);
  }
}

function keyOf(accountId: number, host: string): string {
  return `${accountId} ${subscriberOf(host)}`;
}

/** A full map forgets the entry that was set longest ago. */
function remember<T>(map: Map<string, T>, key: string, value: T): void {
  map.delete(key);
  map.set(key, value);
  keepWithin(map, MAX_ENTRIES);
}
