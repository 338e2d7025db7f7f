import { PostgresAccounts } from "../../auth/accounts/postgres.ts";
import { PostgresRealms } from "../../auth/realms/postgres.ts";
import { startAuthServer } from "../../auth/server.ts";
import { connectDatabase } from "../../data/db/connect.ts";
import { systemClock as clock } from "../../lib/clock.ts";
import { tcp as network } from "../../lib/net/tcp.ts";
import { runService } from "../process/role.ts";

await runService("auth", async ({ databaseUrl, address }, parent) => {
  await parent.turn;
  const sql = await connectDatabase(databaseUrl);
  const stores = { accounts: new PostgresAccounts(sql), realms: new PostgresRealms(sql) };
  const server = await startAuthServer({ network, clock, address, ...stores });
  return async () => {
    server.close();
    await sql.end({ timeout: 1 });
  };
});
