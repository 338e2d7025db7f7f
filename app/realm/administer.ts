/** Reaches auth's routes through the database, whether or not the realm is running. */
import type { Transport } from "../../lib/control/client.ts";
import type { LogLevel } from "../../lib/log.ts";
import { Child } from "../process/child.ts";

export function throughDatabase(databaseUrl: string, logLevel: LogLevel): Transport {
  return async (request) => {
    const child = new Child("admin", { databaseUrl, request }, { logLevel });
    return await child.go().finally(() => child.ended) as Awaited<ReturnType<Transport>>;
  };
}
