import { PostgresAccounts } from "../../auth/accounts/postgres.ts";
import { completionInPostgres } from "../../auth/logon/completion.ts";
import { PostgresRealms } from "../../auth/realms/postgres.ts";
import { startAuthServer } from "../../auth/server.ts";
import { connectDatabase } from "../../data/db/connect.ts";
import { systemClock as clock } from "../../lib/clock.ts";
import { tcp as network } from "../../lib/net/tcp.ts";
import { authRoutes } from "../control/auth_plane.ts";
import { listenForControl } from "../control/listen.ts";
import { planeOver } from "../control/plane.ts";
import { AUTH_METRICS } from "../monitoring/catalogue.ts";
import { Monitor } from "../monitoring/monitor.ts";
import { runService } from "../process/role.ts";

await runService("auth", async ({ databaseUrl, address, control }, parent) => {
  await parent.turn;
  const sql = await connectDatabase(databaseUrl);
  const stores = { accounts: new PostgresAccounts(sql), realms: new PostgresRealms(sql) };
  const server = await startAuthServer({
    network,
    clock,
    address,
    ...stores,
    complete: completionInPostgres(sql),
  });

  const monitor = new Monitor({ role: "auth" }, [control.metricsSecret, control.secret]).watchDatabase(sql);
  monitor.metrics.add(AUTH_METRICS, server.counts);
  if (control.speaksForSupervisor) monitor.speakFor(parent.questions);
  const plane = planeOver(sql, clock, { routes: authRoutes(sql, clock), secrets: [control.secret] });
  const listener = await listenForControl(parent, control, monitor.before(plane));
  return async () => {
    server.close();
    await listener.close();
    await sql.end({ timeout: 1 });
  };
});
