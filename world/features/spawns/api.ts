export { spawnIdOf } from "../../rules/spawn_ids.ts";
export {
  absentSpawns,
  isUsedUp,
  postponeRespawn,
  respawnNow,
  scheduleRespawn,
  spawnedAs,
  spawnSpent,
  withdraw,
} from "./posts.ts";
export { allSpawns, findSpawn, freeGuid, freeSpawnId, type Spawns } from "./register.ts";
export { deleteSpawn, refillPools, saveSpawn, withhold } from "./revising.ts";
<<<<<<< HEAD
export { addSpawns, spawnDue, spawned } from "./stocking.ts";
=======
export { addSpawns, keepSpawn, poolsDrawing, spawnDue, spawned } from "./stocking.ts";
>>>>>>> c7bbb1f (Keep a pooled boss dead over a restart, and have a stray bot go back through its portal)
export { fillCopy } from "./tiles.ts";
