/** Keeps the log of trades and mail to its days. */
import { type Clock, every } from "../../lib/clock.ts";
import type { Warn } from "../../lib/log.ts";
import { HOUR_MS } from "../../lib/time.ts";
import type { Timer } from "../../lib/timer_queue.ts";
import type { CharacterStore } from "../store/store.ts";

/** As the world starts, and every hour. With 0 days, never. */
export function pruneMoveLog(store: CharacterStore, clock: Clock, days: number, warn: Warn): Timer {
  if (days === 0) return { cancel: () => {} };
  const prune = (): void =>
    void store.forgetMoves(clock.unixMs() - days * 24 * HOUR_MS)
      .catch((error) => warn("Failed to shorten the log of trades: {error}", { error }));
  prune();
  return every(clock, HOUR_MS, prune);
}
