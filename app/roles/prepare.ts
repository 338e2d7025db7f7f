import { PostgresRealms } from "../../auth/realms/postgres.ts";
import { connectDatabase, type Sql } from "../../data/db/connect.ts";
import { migrate } from "../../data/db/migrate.ts";
import { prepareStarterData } from "../../data/starter/prepare.ts";
import { systemClock as clock } from "../../lib/clock.ts";
import { UserError } from "../../lib/errors.ts";
import { RealmLease } from "../../world/store/lease.ts";
import type { Jobs } from "../jobs.ts";
import { MIGRATIONS } from "../migrations.ts";
import { runTask } from "../process/role.ts";

await runTask("prepare", async ({ starterDir, databaseUrl, realm }, parent) => {
  if (starterDir) await prepareStarterData(starterDir).catch(explainFileError);
  await parent.turn;
  if (!databaseUrl) return;
  const sql = await connectDatabase(databaseUrl);
  await migrate(sql, MIGRATIONS);
  if (realm) await register(sql, realm);
  await sql.end();
});

/** Under the realm's lease, or a start that is going to be refused would send players to the wrong port. */
async function register(sql: Sql, realm: Required<Jobs["prepare"]>["realm"]): Promise<void> {
  const { id: realmId, holderId } = realm;
  const lease = await RealmLease.take({
    sql,
    clock,
    realmId,
    holderId,
    onlineCount: () => 0,
    onLost: () => {},
  });
  await new PostgresRealms(sql).registerRealm(realm).finally(() => lease.release());
}

function explainFileError(error: NodeJS.ErrnoException): never {
  if (!error.code) throw error;
  throw new UserError(`The folder of the setting data_dir cannot hold the starter valley: ${error.message}`);
}
