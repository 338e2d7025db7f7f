/** Backups at intervals, for as long as a realm runs. */
import { rmSync } from "node:fs";
import { type Clock, sleep } from "../../lib/clock.ts";
import { messageOf } from "../../lib/errors.ts";
import { logger } from "../../lib/log.ts";
import { scheduledIn, scheduledPath } from "./names.ts";

/** After a start, so that a backup never slows one, and after a failure. */
const PAUSE_MS = 600_000;
/** The calendar is asked this often, since timers stand still while a machine sleeps. */
const LOOK_MS = 60_000;
const log = logger("backup");

export interface Schedule {
  readonly folder: string;
  readonly realmId: number;
  readonly everyMs: number;
  readonly keep: number;
  readonly clock: Clock;
  readonly signal: AbortSignal;
  write(path: string): Promise<unknown>;
}

/** The files say when the last one was, so a restart neither repeats a backup nor puts it off. Never rejects. */
export async function keepBackingUp(schedule: Schedule): Promise<void> {
  const { folder, realmId, everyMs, clock, signal } = schedule, pauseMs = Math.min(everyMs, PAUSE_MS);
  for (let waitMs = pauseMs; await sleep(clock, waitMs, signal).then(() => true, () => false);) {
    try {
      const now = clock.unixMs();
      const last = scheduledIn(folder, realmId).find(({ isPartial, madeAt }) => !isPartial && madeAt <= now);
      waitMs = Math.min(LOOK_MS, last ? last.madeAt + everyMs - now : 0);
      if (waitMs > 0) continue;
      await takeOne(schedule, scheduledPath(folder, realmId, now));
      waitMs = Math.min(LOOK_MS, everyMs);
    } catch (error) {
      if (signal.aborted) return;
      waitMs = pauseMs;
      log.error("The scheduled backup failed, and will be tried again: {cause}", { cause: messageOf(error) });
    }
  }
}

/** Old ones go only once the new one is whole. */
async function takeOne({ folder, realmId, keep, write }: Schedule, path: string): Promise<void> {
  await write(path);
  log.info("Backed up to {path}", { path });
  const others = scheduledIn(folder, realmId).filter((each) => each.path !== path);
  const kept = others.filter(({ isPartial }) => !isPartial).slice(0, keep - 1);
  for (const each of others) if (!kept.includes(each)) rmSync(each.path);
}
