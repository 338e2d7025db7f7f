import { openGround } from "../lab/ground.ts";
import { serveLab } from "../lab/server.ts";
import { runService } from "../process/role.ts";

await runService("lab", async ({ source, ...options }) => {
  const server = serveLab({ ...options, ground: await openGround(source) });
  return () => server.close();
});
