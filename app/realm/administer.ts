/** Reaches auth's routes through the database, whether or not the realm is running. */
import type { Transport } from "../../lib/control/client.ts";
import type { LogLevel } from "../../lib/log.ts";
import { Child } from "../process/child.ts";

export function throughDatabase(databaseUrl: string, logLevel: LogLevel): Transport {
  return (request) => new Child("admin", { databaseUrl, request }, { logLevel }).result();
}
