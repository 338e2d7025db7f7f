/**
 * The portal by itself, for `deno serve` or any host that takes a `fetch` handler. Its settings come from the
 * environment, and its tables from any `serve` that has run on the database.
 */
import { createPortal, type Portal } from "../../auth/portal/portal.ts";
import { openPool } from "../../data/db/connect.ts";
import { systemClock as clock } from "../../lib/clock.ts";
import { UserError } from "../../lib/errors.ts";
import { startLogging } from "../../lib/log.ts";
import { Monitor } from "../monitoring/monitor.ts";
import { loadSetup } from "../settings/load.ts";
import { portalSettingsOf } from "./settings.ts";

/** Once it is told to stop, `deno serve` waits until no connection is open. */
const IDLE_SECONDS = 5;

async function fromEnvironment(): Promise<Portal> {
  const { settings } = await loadSetup({ config: false });
  if (!settings.database.url) {
    throw new UserError("The portal needs a Postgres server. Name it in DATABASE_URL.");
  }
  startLogging(settings.log.level, settings.log.format);
  const sql = openPool(settings.database.url, IDLE_SECONDS);
  const monitor = new Monitor({ role: "portal" }, [settings.control.metrics_secret]).watchDatabase(sql);
  return monitor.before(createPortal({ sql, clock, settings: portalSettingsOf(settings) }));
}

const fetch: Portal = await fromEnvironment().catch((error: unknown) => {
  if (!(error instanceof UserError)) throw error;
  console.error("%s", error.message);
  Deno.exit(1);
});

export default { fetch } satisfies Deno.ServeDefaultExport;
