export { spawnIdOf } from "../../rules/spawn_ids.ts";
export {
  absentSpawns,
  broach,
  isUsedUp,
  postponeRespawn,
  respawnNow,
  scheduleRespawn,
  spawnBroached,
  spawnedAs,
  spawnSpent,
  withdraw,
} from "./posts.ts";
export { allSpawns, findSpawn, freeGuid, freeSpawnId, type Spawns } from "./register.ts";
export { deleteSpawn, refillPools, saveSpawn, withhold } from "./revising.ts";
export { addSpawns, keepSpawn, poolsDrawing, spawnDue, spawned } from "./stocking.ts";
export { fillCopy } from "./tiles.ts";
