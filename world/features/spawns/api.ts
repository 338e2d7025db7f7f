export {
  absentSpawns,
  isUsedUp,
  postponeRespawn,
  respawnNow,
  scheduleRespawn,
  spawnedAs,
  spawnIdOf,
  spawnSpent,
  withdraw,
} from "./posts.ts";
export { allSpawns, findSpawn, freeGuid, freeSpawnId, type Spawns } from "./register.ts";
export { deleteSpawn, refillPools, saveSpawn, withhold } from "./revising.ts";
export { addSpawns, spawnDue, spawned } from "./stocking.ts";
export { fillCopy } from "./tiles.ts";
