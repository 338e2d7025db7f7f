import { connectDatabase } from "../../data/db/connect.ts";
import { systemClock as clock } from "../../lib/clock.ts";
import { fromResponse, toRequest } from "../../lib/control/client.ts";
import { authRoutes } from "../control/auth_plane.ts";
import { DIRECT_SECRET } from "../control/direct.ts";
import { planeOver } from "../control/plane.ts";
import { runTask } from "../process/role.ts";

await runTask("admin", async ({ databaseUrl, request }, parent) => {
  await parent.turn;
  const sql = await connectDatabase(databaseUrl);
  const plane = planeOver(sql, clock, { routes: authRoutes(sql, clock), secrets: [DIRECT_SECRET] });
  return await Promise.resolve(plane(toRequest("http://admin", request!))).then(fromResponse).finally(() =>
    sql.end()
  );
});
