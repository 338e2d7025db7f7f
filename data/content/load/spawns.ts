/** Where creatures and game objects appear, and the paths that creatures walk. */
import type { Pose } from "../../../lib/geometry.ts";
import { type CreatureSpawn, PATROLS, type Waypoint } from "../creatures.ts";
import { GAME_OBJECT_TYPES, type GameObjectSpawn, type GameObjectTemplate } from "../game_objects.ts";
import { isPlace, type Range, type Spawn } from "../spawns.ts";
import type { Row, Source } from "./source.ts";

const WANDERS = 1;
const NO_TURN = 100;
const MAX_ID = 0xff_ffff;
const DATA_COLUMNS = Array.from({ length: 24 }, (_, n) => `data${n}`);
const ROTATION_COLUMNS = [0, 1, 2, 3].map((n) => `rotation${n}`);

export function loadCreatureSpawns(
  source: Source,
  templates: ReadonlyMap<number, unknown>,
): Promise<CreatureSpawn[]> {
  return loadSpawns(source, "creature", templates, (row, spawn) => {
    const movement = row.number("MovementType");
    return Object.assign(spawn, {
      wanderDistance: movement === WANDERS ? row.number("spawndist") : 0,
      patrol: PATROLS[movement],
    });
  });
}

export function loadGameObjectSpawns(
  source: Source,
  templates: ReadonlyMap<number, unknown>,
): Promise<GameObjectSpawn[]> {
  return loadSpawns(
    source,
    "gameobject",
    templates,
    (row, spawn) => Object.assign(spawn, { rotation: ROTATION_COLUMNS.map((column) => row.number(column)) }),
  );
}

export function loadGameObjects(source: Source): Promise<Map<number, GameObjectTemplate>> {
  return source.byKey("gameobject_template", "entry", (row) => {
    const type = row.number("type");
    if (type >= GAME_OBJECT_TYPES) return source.leaveOut("gameobject template of an unknown type");
    return {
      entry: row.number("entry"),
      type,
      name: row.text("name"),
      displayId: row.number("displayId"),
      factionTemplate: row.number("faction"),
      flags: row.number("flags"),
      scale: row.number("size") || 1,
      data: DATA_COLUMNS.map((column) => row.number(column)),
      lootMoney: row.number("maxgold") > 0 ? row.range("mingold", "maxgold") : undefined,
      scriptName: row.text("ScriptName") || undefined,
    };
  });
}

/** `keyOf` gives the path that a row is part of, or undefined to pass it over. */
export async function loadWaypoints(
  source: Source,
  table: string,
  keyOf: (row: Row) => number | undefined,
): Promise<Map<number, Waypoint[]>> {
  const paths = new Map<number, (Waypoint & { order: number })[]>();
  await source.each(table, (row) => {
    const key = keyOf(row);
    if (key === undefined) return;
    const orientation = row.number("Orientation"), waitMs = row.number("WaitTime");
    const waypoint = {
      x: row.number("PositionX"),
      y: row.number("PositionY"),
      z: row.number("PositionZ"),
      orientation: orientation === NO_TURN || waitMs === 0 ? undefined : orientation,
      waitMs,
      order: row.number("Point"),
      script: row.number("ScriptId") || undefined,
    };
    if (isPlace(waypoint)) paths.getOrInsertComputed(key, () => []).push(waypoint);
    else source.leaveOut("waypoint off the map");
  });
  for (const path of paths.values()) path.sort((one, other) => one.order - other.order);
  return paths;
}

export function poseIn(row: Row): Pose {
  return {
    x: row.number("position_x"),
    y: row.number("position_y"),
    z: row.number("position_z"),
    orientation: row.number("orientation"),
  };
}

async function loadSpawns<T extends Spawn>(
  source: Source,
  table: "creature" | "gameobject",
  templates: ReadonlyMap<number, unknown>,
  complete: (row: Row, spawn: Spawn) => T | undefined,
): Promise<T[]> {
  const choices = await source.grouped(
    `${table}_spawn_entry`,
    "guid",
    (row) =>
      templates.has(row.number("entry"))
        ? row.number("entry")
        : source.leaveOut(`${table} spawn choice without a template`),
  );

  const ranges = new Map<string, Range>();
  return source.list(table, (row) => {
    const id = row.number("guid"), entry = row.number("id"), entryChoices = choices.get(id);

    if (entry !== 0 && !entryChoices && !templates.has(entry)) {
      return source.leaveOut(`${table} spawn without a template`);
    }
    const respawn = row.range("spawntimesecsmin", "spawntimesecsmax");
    const { x, y, z, orientation } = poseIn(row);
    const spawn = {
      id,
      entry,
      entryChoices,
      map: row.number("map"),
      x,
      y,
      z,
      orientation,
      respawnSeconds: ranges.getOrInsert(String(respawn), respawn),
    };
    return isPlace(spawn) && id <= MAX_ID && entry <= MAX_ID
      ? complete(row, spawn)
      : source.leaveOut(`${table} spawn with an impossible place or id`);
  });
}
