import { connectDatabase } from "../../data/db/connect.ts";
import { importContent } from "../../data/import/importer.ts";
import { systemClock as clock } from "../../lib/clock.ts";
import { toStderr } from "../../lib/progress.ts";
import { runTask } from "../process/role.ts";

await runTask("import", async ({ databaseUrl, request, force }, parent) => {
  await parent.turn;
  const sql = await connectDatabase(databaseUrl);
  return await importContent(sql, request, { clock, report: toStderr, force }).finally(() => sql.end());
});
