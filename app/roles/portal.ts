import { isListed, proxyList } from "../../auth/portal/origin.ts";
import { createPortal } from "../../auth/portal/portal.ts";
import { connectDatabase } from "../../data/db/connect.ts";
import { systemClock as clock } from "../../lib/clock.ts";
import { serveVisitors } from "../../lib/http.ts";
import { Monitor } from "../monitoring/monitor.ts";
import { runService } from "../process/role.ts";

await runService("portal", async ({ databaseUrl, address, settings, metricsSecret }, parent) => {
  await parent.turn;
  const sql = await connectDatabase(databaseUrl);
  const monitor = new Monitor({ role: "portal" }, [metricsSecret]).watchDatabase(sql);
  const portal = monitor.before(createPortal({ sql, clock, settings })),
    proxies = proxyList(settings.trustedProxies);
  const server = await serveVisitors(address, portal, (host) => isListed(proxies, host));
  return async () => {
    await server.close();
    await sql.end({ timeout: 1 });
  };
});
