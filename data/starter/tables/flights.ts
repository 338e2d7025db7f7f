/** Each camp has a flight to the town and back, so that a trip from camp to camp has two hops. */
import { between, distance } from "../../../lib/geometry.ts";
import type { TaxiNode, TaxiPath, TaxiPoint } from "../../client/taxi.ts";
import { CREATURES, FLIGHT_NODES } from "../ids.ts";
import { offset, type Site, SITES } from "../land/sites.ts";
import { onGround, STARTER_MAP } from "../places.ts";

const FIRST_PATH = 9001;
const FARE = 10;
const CRUISING_HEIGHT = 30;
const YARDS_BETWEEN_POINTS = 40;

export const TANSY_ROOST: TaxiNode = node(FLIGHT_NODES.tansy, "Tansy Camp", offset(SITES.start, -14, 12));
export const TOWN_ROOST: TaxiNode = node(FLIGHT_NODES.town, "Middling", offset(SITES.town, 22, 30));
export const ASHFOOT_ROOST: TaxiNode = node(
  FLIGHT_NODES.ashfoot,
  "Ashfoot Camp",
  offset(SITES.hordeStart, -14, -12),
);

export const TAXI_NODE_ROWS: readonly TaxiNode[] = [TANSY_ROOST, TOWN_ROOST, ASHFOOT_ROOST];

const LINES = [TANSY_ROOST, ASHFOOT_ROOST].flatMap((camp) => [[camp, TOWN_ROOST], [TOWN_ROOST, camp]]);

export const TAXI_PATH_ROWS: readonly TaxiPath[] = LINES.map(([from, to], i) => (
  { id: FIRST_PATH + i, from: from.id, to: to.id, fare: FARE }
));

export const TAXI_POINT_ROWS: readonly TaxiPoint[] = LINES
  .flatMap(([from, to], i) => pointsBetween(from, to, FIRST_PATH + i))
  .map((point, i) => ({ id: i + 1, ...point }));

/** A client's tables hold 32-bit floats. */
function node(id: number, name: string, site: Site): TaxiNode {
  const mounts = { hordeMount: CREATURES.strider, allianceMount: CREATURES.strider };
  return { id, map: STARTER_MAP, ...site, z: Math.fround(onGround(site).z), name, ...mounts };
}

function pointsBetween(from: TaxiNode, to: TaxiNode, path: number): Omit<TaxiPoint, "id">[] {
  const last = Math.ceil(distance(from, to) / YARDS_BETWEEN_POINTS);
  return Array.from({ length: last + 1 }, (_, index) => {
    const { x, y, z } = onGround(between(from, to, index / last));
    const height = index === 0 || index === last ? 0 : CRUISING_HEIGHT;
    const place = { x: Math.round(x), y: Math.round(y), z: Math.ceil(z) + height };
    return { path, index, map: STARTER_MAP, ...place, flags: 0, waitSeconds: 0 };
  });
}
