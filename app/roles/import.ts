import { connectDatabase } from "../../data/db/connect.ts";
import { importContent } from "../../data/import/importer.ts";
import { systemClock as clock } from "../../lib/clock.ts";
import { runTask } from "../process/role.ts";

await runTask("import", async ({ databaseUrl, request, force }, parent) => {
  await parent.turn;
  const sql = await connectDatabase(databaseUrl), report = (line: string): void => console.error("%s", line);
  return await importContent(sql, request, { clock, report, force }).finally(() => sql.end());
});
