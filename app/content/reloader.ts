import type { Content } from "../../data/content/content.ts";
import type { Sql } from "../../data/db/connect.ts";
import { UserError } from "../../lib/errors.ts";
import { READ_TABLES } from "../../world/features/gm/api.ts";
import { type Doer, doer } from "../../world/net/errand_runner.ts";

/** For `.reload`. `sql` is where the content came from, and undefined for the starter valley. */
export function reloader(sql: Sql | undefined, running: Content): Doer {
  return doer(READ_TABLES, async (group) => {
    if (!sql) {
      throw new UserError(
        "This realm runs the starter valley, which is part of the program: there is nothing to reload.",
      );
    }
    return (await import("./imported.ts")).reloadImported(sql, running, group);
  });
}
