import type { Point, Pose } from "../../lib/geometry.ts";
import type { NamedPlace } from "../content/world_events.ts";
import { LANDS } from "./land/lands.ts";
import { type Site, SITES } from "./land/sites.ts";
import { VALLEY } from "./land/valley.ts";

export const STARTER_MAP: number = VALLEY.map.id;

export function onGround({ x, y, map = STARTER_MAP }: Site): Point {
  return { x, y, z: LANDS.find((land) => land.map.id === map)!.floorHeight(x, y) };
}

export function onMap(site: Site): Point & { readonly map: number } {
  return { map: site.map ?? STARTER_MAP, ...onGround(site) };
}

/** The valley's landmarks, on the ground. x is north, y is west. */
export const PLACES = Object.fromEntries(
  Object.entries(SITES).map(([name, site]) => [name, onGround(site)]),
) as Readonly<Record<keyof typeof SITES, Point>>;

/** The same, as `.tele` knows them: `HordeStart`. */
export const NAMED_PLACES: readonly NamedPlace[] = Object.entries(PLACES).map(([key, point]) => ({
  name: key[0].toUpperCase() + key.slice(1),
  map: STARTER_MAP,
  ...point,
  orientation: 0,
}));

/** Where a new character of the Alliance stands, and one of the Horde, facing north. */
export const START: Pose = { ...PLACES.start, orientation: 0 };
export const HORDE_START: Pose = { ...PLACES.hordeStart, orientation: 0 };

/** A place as the valley's people give it, so that someone without a map can find it. */
export function where({ x, y }: Site): string {
  return `(x ${x}, y ${y})`;
}
