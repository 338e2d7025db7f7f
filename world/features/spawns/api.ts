export {
  absentSpawns,
  addSpawns,
  isUsedUp,
  keepSpawn,
  postponeRespawn,
  respawnNow,
  scheduleRespawn,
  spawnDue,
  spawned,
  spawnedAs,
  spawnIdOf,
  withdraw,
} from "./posts.ts";
export { allSpawns, findSpawn, freeSpawnId, type Spawns } from "./register.ts";
export { deleteSpawn, saveSpawn, withhold } from "./revising.ts";
