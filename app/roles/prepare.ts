import { PostgresRealms } from "../../auth/realms/postgres.ts";
import { connectDatabase } from "../../data/db/connect.ts";
import { migrate } from "../../data/db/migrate.ts";
import { prepareStarterData } from "../../data/starter/prepare.ts";
import { UserError } from "../../lib/errors.ts";
import { MIGRATIONS } from "../migrations.ts";
import { runTask } from "../process/role.ts";

await runTask("prepare", async ({ starterDir, databaseUrl, realm }, parent) => {
  if (starterDir) await prepareStarterData(starterDir).catch(explainFileError);
  await parent.turn;
  if (!databaseUrl) return;
  const sql = await connectDatabase(databaseUrl);
  await migrate(sql, MIGRATIONS);
  if (realm) await new PostgresRealms(sql).registerRealm(realm);
  await sql.end();
});

function explainFileError(error: NodeJS.ErrnoException): never {
  if (!error.code) throw error;
  throw new UserError(`The folder of the setting data_dir cannot hold the starter valley: ${error.message}`);
}
