import { sceneOfRecord } from "../inspector/record_scene.ts";
import { serveInspector } from "../inspector/server.ts";
import { openGround } from "../lab/ground.ts";
import { runService } from "../process/role.ts";

await runService("inspector", async ({ source, record, trajectory, ...access }) => {
  const ground = await openGround(source), scene = await sceneOfRecord(ground, record, trajectory);
  const server = serveInspector({ ...access, geography: ground.clientData.geography, scenes: () => [scene] });
  return () => server.close();
});
