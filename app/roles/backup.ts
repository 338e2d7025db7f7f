import { connectDatabase } from "../../data/db/connect.ts";
import { backUp } from "../backup/back_up.ts";
import { restore } from "../backup/restore.ts";
import { MIGRATIONS } from "../migrations.ts";
import { runTask } from "../process/role.ts";

await runTask("backup", async ({ databaseUrl, file, restoring }, parent) => {
  await parent.turn;
  const sql = await connectDatabase(databaseUrl);
  const work = restoring
    ? restore(sql, MIGRATIONS, file, restoring)
    : backUp(sql, MIGRATIONS, file, Date.now());
  return await work.finally(() => sql.end());
});
