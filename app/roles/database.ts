import { startEmbeddedDatabase } from "../../data/db/embedded/server.ts";
import { sleep, systemClock } from "../../lib/clock.ts";
import { runService } from "../process/role.ts";

const CLIENT_PATIENCE_MS = 20_000;

await runService("database", async (job, parent) => {
  await parent.turn;
  const database = await startEmbeddedDatabase(job);
  return async () => {
    // When the supervisor dies, all its children hear of it at once, and the world has yet to save.
    await Promise.race([database.deserted(), sleep(systemClock, CLIENT_PATIENCE_MS)]);
    await database.close();
  };
});
