import { openGround } from "../lab/ground.ts";
import { serveLab } from "../lab/server.ts";
import { runService } from "../process/role.ts";

await runService("lab", async ({ source, inspector: access, ...options }) => {
  const ground = await openGround(source);
  const inspector = access && (await import("../inspector/lab_scenes.ts")).inspectLab(access, ground);
  const server = serveLab({ ...options, ground, onWorld: inspector?.follow });
  return async () => void await Promise.all([server.close(), inspector?.close()]);
});
