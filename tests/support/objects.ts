/** Game objects for tests, standing where a new character does. */
import type { Content } from "../../data/content/content.ts";
import type { GameObjectTemplate } from "../../data/content/game_objects.ts";
import { START } from "../../data/starter/places.ts";
import { type Guid, HighGuid, makeGuid } from "../../world/protocol/guid.ts";

/** Spawns one of each. Entries count from 1, and `data` is by index. */
export function objectsAtStart(
  ...objects:
    readonly (Partial<Omit<GameObjectTemplate, "data">> & { type: number; data?: Record<number, number> })[]
): Pick<Content, "gameObjects" | "gameObjectSpawns"> {
  const templates = objects.map((object, i) => ({
    entry: i + 1,
    name: `Object ${i + 1}`,
    displayId: 1,
    factionTemplate: 0,
    flags: 0,
    scale: 1,
    ...object,
    data: Array.from({ length: 24 }, (_, n) => object.data?.[n] ?? 0),
  }));
  return {
    gameObjects: new Map(templates.map((template) => [template.entry, template])),
    gameObjectSpawns: templates.map(({ entry }) => ({
      ...START,
      id: entry,
      entry,
      map: 0,
      orientation: 0,
      respawnSeconds: [60, 60],
      rotation: [0, 0, 0, 0],
    })),
  };
}

export function objectGuid(entry: number): Guid {
  return makeGuid(HighGuid.GAME_OBJECT, entry, entry);
}
