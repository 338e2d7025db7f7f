/** A realm's database for the length of one command, whether or not the realm is running. */
import { join } from "node:path";
import { sleep, systemClock } from "../../lib/clock.ts";
import { UserError } from "../../lib/errors.ts";
import { logger } from "../../lib/log.ts";
import { Child } from "../process/child.ts";
import type { Setup } from "../settings/load.ts";
import { readTrimmed } from "./files.ts";
import { HOLDER_ID_FILE } from "./plan.ts";
import { Claim, type Holder, POLL_MS, SILENT_POLLS, StateFolder } from "./state_folder.ts";
import { superviseRealm, type SupervisorOptions } from "./supervisor.ts";

const log = logger("database");

type Work<T> = (databaseUrl: string) => Promise<T>;
type Options = Pick<SupervisorOptions, "migrates">;

export async function withDatabase<T>(setup: Setup, work: Work<T>, options: Options = {}): Promise<T> {
  const { database: { url }, log: { level: logLevel } } = setup.settings;
  if (url) {
    if (options.migrates ?? true) await new Child("prepare", { databaseUrl: url }, { logLevel }).go();
    return await work(url);
  }
  const state = new StateFolder(setup.stateDir);
  using _use = await state.use();
  for (let polls = 1;; polls++, await sleep(systemClock, POLL_MS)) {
    const found = state.claim("admin");
    if (found instanceof Claim) return await withOwnDatabase(found, setup, work, options);
    if (polls === SILENT_POLLS) {
      log.info("Waiting for process {pid}, which has the database", { pid: found.pid });
    }
    // Another command's database may stop at any moment, so commands take turns.
    if (!found.isUp || found.command === "admin") continue;
    if (found.databaseUrl) return await work(found.databaseUrl);
    throw new UserError(
      `${state.path} serves only a bridge, which has no database. Run this where the realm itself runs.`,
    );
  }
}

/** The id of the state folder's world, unless that may be running. */
export function stoppedHolderOf({ stateDir }: Setup): string | undefined {
  const holderId = readTrimmed(join(stateDir, HOLDER_ID_FILE));
  return holderId && !runningIn(stateDir) ? holderId : undefined;
}

/** Who runs a realm from the state folder. */
export function runningIn(stateDir: string): Holder | undefined {
  const holder = new StateFolder(stateDir).holder();
  return holder?.command === "admin" ? undefined : holder;
}

async function withOwnDatabase<T>(claim: Claim, setup: Setup, work: Work<T>, options: Options): Promise<T> {
  using _held = claim;
  const stop = new AbortController();
  let result: Promise<T> | undefined;
  await superviseRealm(claim, () => setup, {
    ...options,
    only: ["database"],
    signal: stop.signal,
    onUp({ plan }): void {
      result = work(plan.prepare.databaseUrl!);
      result.catch(() => {}).finally(() => stop.abort());
    },
  });
  return await result!;
}
