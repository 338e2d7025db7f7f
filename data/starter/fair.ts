/** The valley's one world event: shoats are shown in the town square, between two braziers. */
import type { Spawn } from "../content/spawns.ts";
import type { EventTables, WorldEvent } from "../content/world_events.ts";
import { CREATURES, OBJECTS } from "./ids.ts";
import { offset, SITES } from "./land/sites.ts";
import { onGround, STARTER_MAP } from "./places.ts";

/** Above those of all that is always there. */
const FIRST_SPAWN_ID = 100_001;
const RESPAWN_SECONDS = 60;

function inRow(entry: number, north: number, wests: readonly number[]): Spawn[] {
  return wests.map((west, i) => ({
    id: FIRST_SPAWN_ID + i,
    entry,
    map: STARTER_MAP,
    ...onGround(offset(SITES.town, north, west)),
    orientation: 0,
    respawnSeconds: [RESPAWN_SECONDS, RESPAWN_SECONDS],
  }));
}

export function fairTables(): EventTables {
  const creature = inRow(CREATURES.shoat, 6, [-3, 0, 3]).map((spawn) => ({ ...spawn, wanderDistance: 0 }));
  const gameObject = inRow(OBJECTS.brazier, 6, [-6, 6]).map((spawn) => ({
    ...spawn,
    rotation: [0, 0, 0, 0],
  }));
  const fair: WorldEvent = {
    id: 1,
    name: "Shoat Show",
    brings: { creature: creature.map(({ id }) => id), gameObject: gameObject.map(({ id }) => id) },
    removes: { creature: [], gameObject: [] },
  };
  return { worldEvents: new Map([[fair.id, fair]]), eventSpawns: { creature, gameObject } };
}
