import { PostgresAccounts } from "../../auth/accounts/postgres.ts";
import { AuditStore } from "../../auth/audit/store.ts";
import { accountLogIn } from "../../auth/control/callers.ts";
import type { Sql } from "../../data/db/connect.ts";
import type { Clock } from "../../lib/clock.ts";
import { controlPlane, type PlaneOptions } from "../../lib/control/plane.ts";
import type { Handler } from "../../lib/http.ts";
import { logger, throttledWarnings } from "../../lib/log.ts";

/** A control plane whose accounts and audit are the database's. */
export function planeOver(
  sql: Sql,
  clock: Clock,
  { routes, secrets, realmId }: Pick<PlaneOptions, "routes" | "secrets"> & { readonly realmId?: number },
): Handler {
  const audit = new AuditStore(sql);
  return controlPlane({
    routes,
    secrets,
    warn: throttledWarnings(logger("control"), clock),
    logIn: accountLogIn(new PostgresAccounts(sql, clock), clock),
    audit: ({ name, level }, action, change) =>
      audit.begin({ actor: name, level, via: "admin", realmId, action, ...change }),
  });
}
