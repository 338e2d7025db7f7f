/** Words for placing creatures. */
import { bearing, stepFrom } from "../../../lib/geometry.ts";
import { normaliseAngle, TAU } from "../../../lib/math.ts";
import type { CreatureSpawn } from "../../content/creatures.ts";
import type { Range } from "../../content/spawns.ts";
import type { Site } from "../land/sites.ts";
import { onGround, onMap } from "../places.ts";
import type { Stop } from "./behaviour.ts";

export interface Placement extends Omit<CreatureSpawn, "id"> {
  readonly route?: readonly Stop[];
  /** They keep their places beside it, and a fight with one is a fight with all. */
  readonly followers?: readonly Placement[];
}

/** Seeds set this far round from each other fill a disc evenly, as in a sunflower. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const RESPAWN_SECONDS: Range = [45, 60];

export function standing(entry: number, site: Site, facing: Site): Placement {
  const point = onMap(site), orientation = bearing(point, onGround(facing));
  return {
    entry,
    ...point,
    orientation,
    respawnSeconds: RESPAWN_SECONDS,
    wanderDistance: 0,
  };
}

export function herd(
  entry: number,
  count: number,
  centre: Site,
  radius: number,
  wanderDistance: number,
): Placement[] {
  return scattered(count, centre, radius).map((site) => ({
    ...standing(entry, site, centre),
    wanderDistance,
  }));
}

/** It walks from stop to stop, and from the last to the first. */
export function patrolling(entry: number, route: readonly Stop[]): Placement {
  return { ...standing(entry, route[0], route[1]), patrol: "round", route };
}

export function scattered(count: number, centre: Site, radius: number): Site[] {
  return Array.from(
    { length: count },
    (_, i) => ({
      ...stepFrom(onGround(centre), normaliseAngle(i * GOLDEN_ANGLE), radius * Math.sqrt((i + 0.5) / count)),
      map: centre.map,
    }),
  );
}

/** To the yard, from the north round by the west. */
export function ring(count: number, centre: Site, radius: number): Site[] {
  return Array.from({ length: count }, (_, i) => {
    const { x, y } = stepFrom(onGround(centre), TAU * i / count, radius);
    return { x: Math.round(x), y: Math.round(y), map: centre.map };
  });
}
