/** The tables of flights, ships and lifts. */
import { float, group, localText, uint } from "./columns.ts";
import { dbc } from "./file.ts";

export const TAXI_NODES = dbc(
  "TaxiNodes",
  16,
  group({
    id: uint(0),
    map: uint(1),
    x: float(2),
    y: float(3),
    z: float(4),
    name: localText(5),
    /** The creature that each side rides from here; 0 where it is not served. */
    hordeMount: uint(14),
    allianceMount: uint(15),
  }),
);

export const TAXI_PATHS = dbc(
  "TaxiPath",
  4,
  group({ id: uint(0), from: uint(1), to: uint(2), fare: uint(3) }),
);

/** The points of flights, and of ships' courses too. */
export const TAXI_POINTS = dbc(
  "TaxiPathNode",
  9,
  group({
    id: uint(0),
    path: uint(1),
    index: uint(2),
    map: uint(3),
    x: float(4),
    y: float(5),
    z: float(6),
    /** For a ship: 1 is a jump to the next point, and 2 a stop. */
    flags: uint(7),
    waitSeconds: uint(8),
  }),
);

/** How far from its spawn a lift is at each time. */
export const LIFT_FRAMES = dbc(
  "TransportAnimation",
  7,
  group({ id: uint(0), entry: uint(1), timeMs: uint(2), x: float(3), y: float(4), z: float(5) }),
);
