/** Carries an admin's request out, whether or not the realm is running. */
import { sleep, systemClock } from "../../lib/clock.ts";
import { UserError } from "../../lib/errors.ts";
import type { LogLevel } from "../../lib/log.ts";
import type { AdminRequest } from "../jobs.ts";
import { Child } from "../process/child.ts";
import type { Setup } from "../settings/load.ts";
import { Claim, POLL_MS, StateFolder } from "./state_folder.ts";
import { superviseRealm } from "./supervisor.ts";

export async function administer(setup: Setup, request: AdminRequest): Promise<unknown> {
  const { database: { url }, log: { level: logLevel } } = setup.settings;
  if (url) {
    await new Child("prepare", { databaseUrl: url }, { logLevel }).go();
    return await ask(url, request, logLevel);
  }
  const state = new StateFolder(setup.stateDir);
  using _use = await state.use();
  for (;; await sleep(systemClock, POLL_MS)) {
    const found = state.claim("admin");
    if (found instanceof Claim) return await askOwnDatabase(found, setup, request);
    // Another admin's database may stop at any moment, so admins take turns.
    if (!found.isUp || found.command === "admin") continue;
    if (found.databaseUrl) return await ask(found.databaseUrl, request, logLevel);
    throw new UserError(
      `${state.path} serves only a bridge, which has no database. Run admin where the realm itself runs.`,
    );
  }
}

export async function ask(databaseUrl: string, request: AdminRequest, logLevel: LogLevel): Promise<unknown> {
  const child = new Child("admin", { databaseUrl, request }, { logLevel });
  return await child.go().finally(() => child.ended);
}

async function askOwnDatabase(claim: Claim, setup: Setup, request: AdminRequest): Promise<unknown> {
  using _held = claim;
  const stop = new AbortController();
  let answer: Promise<unknown> | undefined;
  await superviseRealm(claim, () => setup, {
    only: ["database"],
    signal: stop.signal,
    onUp({ plan }): void {
      answer = ask(plan.prepare.databaseUrl!, request, setup.settings.log.level);
      answer.catch(() => {}).finally(() => stop.abort());
    },
  });
  return await answer;
}
