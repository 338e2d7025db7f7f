import { connectDatabase } from "../../data/db/connect.ts";
import { importContent } from "../../data/import/importer.ts";
import { systemClock as clock } from "../../lib/clock.ts";
import { toStderr } from "../../lib/progress.ts";
import { runTask } from "../process/role.ts";

await runTask("import", async ({ databaseUrl, request, force, players }, parent) => {
  await parent.turn;
  const sql = await connectDatabase(databaseUrl);
  await using _open = { [Symbol.asyncDispose]: () => sql.end() };
  if (!players) return await importContent(sql, request, { clock, report: toStderr, force });
  const { movePlayers } = await import("../moving/mod.ts");
  return await movePlayers(sql, { ...players, files: request.files ?? [] }, toStderr, clock);
});
