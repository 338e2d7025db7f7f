import { PostgresAccounts } from "../../auth/accounts/postgres.ts";
import { openClientData } from "../../data/client/open.ts";
import { connectDatabase } from "../../data/db/connect.ts";
import { starterContent } from "../../data/starter/content.ts";
import { systemClock as clock } from "../../lib/clock.ts";
import { UserError } from "../../lib/errors.ts";
import { tcp as network } from "../../lib/net/tcp.ts";
import { startWorldServer, type WorldServer } from "../../world/server.ts";
import { RealmLease } from "../../world/store/lease.ts";
import { PostgresStore } from "../../world/store/postgres.ts";
import { runService } from "../process/role.ts";

await runService(
  "world",
  async ({ databaseUrl, starterDir, realmId, holderId, address, settings }, parent) => {
    const [sql, { geography }] = await Promise.all([
      connectDatabase(databaseUrl),
      openClientData(starterDir),
    ]);
    const onLost = (): void =>
      void parent.fail(new UserError(`Another world process has taken realm ${realmId} over.`));
    let onlineCount = (): number => 0;
    const lease = await RealmLease.take({
      sql,
      clock,
      realmId,
      holderId,
      onLost,
      onlineCount: () => onlineCount(),
    });
    const server: WorldServer = await startWorldServer({
      network,
      clock,
      address,
      geography,
      settings,
      content: starterContent(),
      seed: crypto.getRandomValues(new Uint32Array(1))[0],
      accounts: new PostgresAccounts(sql),
      store: new PostgresStore(sql, lease),
      onLeaseLost: onLost,
    });
    onlineCount = () => server.simulation.world.players.size;
    return async () => {
      await server.stop();
      // Everything is saved, and a lease that cannot be released runs out.
      await lease.release().catch(() => {});
      await sql.end({ timeout: 1 });
    };
  },
);
