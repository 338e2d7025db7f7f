import { createPortal } from "../../auth/portal/portal.ts";
import { connectDatabase } from "../../data/db/connect.ts";
import { systemClock as clock } from "../../lib/clock.ts";
import { serveHttp } from "../../lib/http.ts";
import { Monitor } from "../monitoring/monitor.ts";
import { runService } from "../process/role.ts";

await runService("portal", async ({ databaseUrl, address, settings, metricsSecret }, parent) => {
  await parent.turn;
  const sql = await connectDatabase(databaseUrl);
  const monitor = new Monitor({ role: "portal" }, [metricsSecret]).watchDatabase(sql);
  const server = serveHttp(address, monitor.before(createPortal({ sql, clock, settings })));
  return async () => {
    await server.close();
    await sql.end({ timeout: 1 });
  };
});
