/** Numbers what the hubs' events bring. */
import type { CreatureSpawn } from "../../content/creatures.ts";
import type { GameObjectSpawn } from "../../content/game_objects.ts";
import type { EventTables, WorldEvent } from "../../content/world_events.ts";
import { eventSpawnId } from "../builders/events.ts";
import { THE_HAUNTING } from "../hubs/haunting.ts";
import { THE_HUNT } from "../hubs/hunt.ts";
import { onMap } from "../places.ts";
import { gather } from "./gather.ts";

const RESPAWN_SECONDS = 60;

export function eventTables(): EventTables {
  const creature: CreatureSpawn[] = [], gameObject: GameObjectSpawn[] = [];
  const worldEvents = new Map<number, WorldEvent>();
  for (const { creatures = [], objects = [], ...event } of gather("events")) {
    const idAt = (_: unknown, index: number): number => eventSpawnId(event.id, index);
    creature.push(...creatures.map((spawn, index) => ({ id: idAt(spawn, index), ...spawn })));
    gameObject.push(...objects.map(({ entry, site }, index): GameObjectSpawn => ({
      id: idAt(entry, index),
      entry,
      ...onMap(site),
      orientation: 0,
      respawnSeconds: [RESPAWN_SECONDS, RESPAWN_SECONDS],
      rotation: [0, 0, 0, 0],
    })));
    worldEvents.set(event.id, {
      ...event,
      brings: { creature: creatures.map(idAt), gameObject: objects.map(idAt) },
      removes: { creature: [], gameObject: [] },
    });
  }
  return { worldEvents, eventSpawns: { creature, gameObject }, warEffort: THE_HUNT, invasion: THE_HAUNTING };
}
