/** The tables of maps and what lies on them. */
import { float, group, ids, int, localText, text, uint } from "./columns.ts";
import { dbc } from "./file.ts";

export const MAPS = dbc(
  "Map",
  42,
  group({
    id: uint(0),
    /** Its folder in the client's World\Maps. */
    directory: text(1),
    /** 0 open land, 1 a dungeon, 2 a raid, 3 a battleground. */
    kind: uint(2),
    name: localText(4),
    /** The area of all that has no other. */
    area: uint(19),
  }),
);

export const AREAS = dbc(
  "AreaTable",
  25,
  group({
    id: uint(0),
    map: uint(1),
    /** The zone that it is part of; 0 for a zone. */
    parent: uint(2),
    /** Its place among a player's explored areas. */
    explorationBit: uint(3),
    flags: uint(4),
    level: int(10),
    name: localText(11),
    /** Whose land it is: 2 the Alliance's, 4 the Horde's. */
    factionGroupMask: uint(20),
  }),
);

/** The areas of rooms, by the ids that a building's files hold. */
export const BUILDING_AREAS = dbc(
  "WMOAreaTable",
  20,
  group({
    id: uint(0),
    building: int(1),
    nameSet: int(2),
    /** -1 for the whole building. */
    group: int(3),
    area: uint(10),
  }),
);

export const OBJECT_DISPLAYS = dbc("GameObjectDisplayInfo", 12, group({ id: uint(0), model: text(1) }));

/** A sphere, or where it has no radius, a box. */
export const AREA_TRIGGERS = dbc(
  "AreaTrigger",
  10,
  group({
    id: uint(0),
    map: uint(1),
    x: float(2),
    y: float(3),
    z: float(4),
    radius: float(5),
    length: float(6),
    width: float(7),
    height: float(8),
    orientation: float(9),
  }),
);

export const SAFE_LOCATIONS = dbc(
  "WorldSafeLocs",
  14,
  group({
    id: uint(0),
    map: uint(1),
    x: float(2),
    y: float(3),
    z: float(4),
    name: localText(5),
  }),
);

export const CINEMATICS = dbc("CinematicSequences", 10, group({ id: uint(0), cameras: ids(2, 8) }));

export const CINEMATIC_CAMERAS = dbc(
  "CinematicCamera",
  7,
  group({
    id: uint(0),
    /** The file of its flight, which is laid out from this place and facing. */
    model: text(1),
    x: float(3),
    y: float(4),
    z: float(5),
    orientation: float(6),
  }),
);
