import type { Content } from "../../../data/content/content.ts";
import { type CreatureSpawn, PATROLS, type Waypoint } from "../../../data/content/creatures.ts";
import type { Spawn } from "../../../data/content/spawns.ts";
import { flattened, keyed, numbered, poseCells, range, type Row, type Tables } from "./cells.ts";

const STANDS = 0, WANDERS = 1;
const NO_TURN = 100;

export function spawnTables(content: Content): Tables {
  const { eventSpawns } = content;
  return {
    game_tele: content.namedPlaces.map((place, i) => ({
      id: i + 1,
      ...poseCells(place),
      map: place.map,
      name: place.name,
    })),
    creature: [...content.creatureSpawns, ...eventSpawns.creature].map((spawn) => ({
      ...spawnCells(spawn),
      spawndist: spawn.wanderDistance,
      MovementType: movementTypeOf(spawn),
    })),
    creature_movement: flattened(content.spawnWaypoints, (Id, point) => ({ Id, ...waypointCells(point) })),
    waypoint_path: flattened(content.sharedPaths, (PathId, point) => ({ PathId, ...waypointCells(point) })),
    creature_linking: keyed(
      content.creatureLinks,
      (guid, { master, flags }) => ({ guid, master_guid: master, flag: flags }),
    ),
    gameobject: [...content.gameObjectSpawns, ...eventSpawns.gameObject].map((spawn) => ({
      ...spawnCells(spawn),
      ...numbered(4, (n) => ({ [`rotation${n}`]: spawn.rotation[n] })),
    })),
    gameobject_template: keyed(content.gameObjects, (entry, object) => ({
      entry,
      type: object.type,
      displayId: object.displayId,
      name: object.name,
      faction: object.factionTemplate,
      flags: object.flags,
      size: object.scale,
      ...numbered(24, (n) => ({ [`data${n}`]: object.data[n] })),
      ...range("mingold", "maxgold", object.lootMoney ?? [0, 0]),
      ScriptName: object.scriptName ?? "",
    })),
  };
}

function spawnCells(spawn: Spawn): Row {
  return {
    guid: spawn.id,
    id: spawn.entry,
    map: spawn.map,
    ...poseCells(spawn),
    ...range("spawntimesecsmin", "spawntimesecsmax", spawn.respawnSeconds),
  };
}

function movementTypeOf({ patrol, wanderDistance }: CreatureSpawn): number {
  if (patrol) return Number(Object.keys(PATROLS).find((type) => PATROLS[Number(type)] === patrol));
  return wanderDistance > 0 ? WANDERS : STANDS;
}

function waypointCells({ order = 0, x, y, z, orientation = NO_TURN, waitMs, script = 0 }: Waypoint): Row {
  return {
    Point: order,
    PositionX: x,
    PositionY: y,
    PositionZ: z,
    Orientation: orientation,
    WaitTime: waitMs,
    ScriptId: script,
  };
}
