/** Sore Point: a level field in a bowl, on a map of its own, where the two sides may fight. */
import { tileAt } from "../../client/grid.ts";
import { SORE } from "../ids/sore_point.ts";
import type { Land } from "./land.ts";
import { offset, type Site, siteDistance } from "./sites.ts";

const TOWER: Site = { x: 2400, y: 2400, map: SORE.map };
const FIELD = { height: 20, radius: 135, rimSlope: 3 };
const RING_YARDS = 16;

export const SORE_SITES = {
  /** In the valley's south-western corner. */
  wayIn: { x: -340, y: 350 },
  tower: TOWER,
  arrival: offset(TOWER, 0, -105),
  wayOut: offset(TOWER, 0, -122),
  alliancePicket: offset(TOWER, -105, 0),
  hordePicket: offset(TOWER, 105, 0),
  /** The middle of a chunk, which is the least that an area can cover. */
  ring: offset(TOWER, 17, 83),
  ringside: offset(TOWER, -20, 90),
} as const satisfies Record<string, Site>;

export const SORE_POINT_LAND: Land = {
  map: { id: SORE.map, name: "Sore Point", directory: "SorePoint", kind: 0, area: 0 },
  tiles: [tileAt(TOWER.x, TOWER.y)],
  buildings: [],
  surfaceHeight: heightAt,
  floorHeight: heightAt,
  areaOf: (x, y) => siteDistance({ x, y }, SORE_SITES.ring) <= RING_YARDS ? SORE.areas.ring : SORE.areas.zone,
  waterLevel: () => undefined,
  isHole: () => false,
};

function heightAt(x: number, y: number): number {
  return FIELD.height + FIELD.rimSlope * Math.max(0, siteDistance({ x, y }, TOWER) - FIELD.radius);
}
