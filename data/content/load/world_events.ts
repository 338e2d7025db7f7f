/** World events, and named places. */
import type { Content } from "../content.ts";
import type { CreatureSpawn } from "../creatures.ts";
import type { GameObjectSpawn } from "../game_objects.ts";
import { isPlace, type Spawn, type SpawnKind } from "../spawns.ts";
import type { EventTables, NamedPlace, WorldEvent } from "../world_events.ts";
import { Source } from "./source.ts";
import { poseIn } from "./spawns.ts";

/** Parts the spawns that are always there from those of events. */
export async function loadWorldEvents(
  source: Source,
  creatures: readonly CreatureSpawn[],
  objects: readonly GameObjectSpawn[],
): Promise<EventTables & Pick<Content, "creatureSpawns" | "gameObjectSpawns">> {
  // An event below zero is one during which the spawn is away.
  const guidsIn = (table: string): Promise<Map<number, number[]>> =>
    source.grouped(table, "event", (row) => row.number("guid"));
  const byKind = {
    creature: await guidsIn("game_event_creature"),
    gameObject: await guidsIn("game_event_gameobject"),
  };
  const during = (event: number): WorldEvent["brings"] => ({
    creature: byKind.creature.get(event) ?? [],
    gameObject: byKind.gameObject.get(event) ?? [],
  });
  const parted = <S extends Spawn>(kind: SpawnKind, spawns: readonly S[]): [always: S[], brought: S[]] => {
    const brought = new Set([...byKind[kind]].flatMap(([event, ids]) => event > 0 ? ids : []));
    return [spawns.filter(({ id }) => !brought.has(id)), spawns.filter(({ id }) => brought.has(id))];
  };
  const [creatureSpawns, creature] = parted("creature", creatures);
  const [gameObjectSpawns, gameObject] = parted("gameObject", objects);
  const worldEvents = await source.byKey("game_event", "entry", (row) => {
    const id = row.number("entry");
    return { id, name: row.text("description"), brings: during(id), removes: during(-id) };
  });
  return { creatureSpawns, gameObjectSpawns, worldEvents, eventSpawns: { creature, gameObject } };
}

export function loadNamedPlaces(source: Source): Promise<NamedPlace[]> {
  return source.list("game_tele", (row) => {
    const place = { name: row.text("name"), map: row.number("map"), ...poseIn(row) };
    return isPlace(place) ? place : source.leaveOut("named place off the map");
  });
}
