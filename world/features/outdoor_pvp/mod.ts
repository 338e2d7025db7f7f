/** What the two sides fight over in the open world. */
import type { World } from "../../kernel/world.ts";
import { capturePoints } from "./capture_points.ts";
import { PLAGUELANDS } from "./plaguelands.ts";
import { SILITHUS, silithus, SILITHYST } from "./silithus.ts";
import { SORE_POINT } from "./sore_point.ts";
import { towerFront } from "./towers.ts";

/** Wire it after game objects. A front whose zone the content lacks costs nothing. */
export function outdoorPvp(world: World): void {
  const { areas } = world.content;
  world.records.of(SILITHYST);
  capturePoints(world);
  for (const front of [PLAGUELANDS, SORE_POINT]) if (areas.has(front.zone)) towerFront(world, front);
  if (areas.has(SILITHUS.zone)) silithus(world);
}
