/** The launcher's side of a backup. */
import { systemClock as clock } from "../../lib/clock.ts";
import { HOUR_MS } from "../../lib/time.ts";
import type { Jobs } from "../jobs.ts";
import { Child } from "../process/child.ts";
import { makeFolder } from "../realm/files.ts";
import type { Setup } from "../settings/load.ts";
import { keepBackingUp } from "./schedule.ts";

export async function runBackupJob(
  { settings }: Setup,
  job: Jobs["backup"],
  signal?: AbortSignal,
): Promise<unknown> {
  const child = new Child("backup", job, { logLevel: settings.log.level }),
    stop = (): void => void child.stop();
  signal?.addEventListener("abort", stop);
  return await child.result().finally(() => signal?.removeEventListener("abort", stop));
}

/** Until `signal` aborts. */
export async function scheduleBackups(setup: Setup, databaseUrl: string, signal: AbortSignal): Promise<void> {
  const { backup: { every_hours: hours, keep, dir: folder }, realm } = setup.settings;
  if (hours === 0) return;
  const write = (file: string): Promise<unknown> => {
    makeFolder(folder);
    return runBackupJob(setup, { databaseUrl, file }, signal);
  };
  await keepBackingUp({ folder, realmId: realm.id, everyMs: hours * HOUR_MS, keep, clock, signal, write });
}
