/** Carries an admin's request out, whether or not the realm is running. */
import type { LogLevel } from "../../lib/log.ts";
import type { AdminRequest } from "../jobs.ts";
import { Child } from "../process/child.ts";
import type { Setup } from "../settings/load.ts";
import { withDatabase } from "./database.ts";

export function administer(setup: Setup, request: AdminRequest): Promise<unknown> {
  return withDatabase(setup, (url) => ask(url, request, setup.settings.log.level));
}

export async function ask(databaseUrl: string, request: AdminRequest, logLevel: LogLevel): Promise<unknown> {
  const child = new Child("admin", { databaseUrl, request }, { logLevel });
  return await child.go().finally(() => child.ended);
}
