/** Turns a destination into a path, or into the reason why there is none. */
import type { MapGeography } from "../../../data/client/geography.ts";
import { between, distance, flatDistance, type Point } from "../../../lib/geometry.ts";
import { isSwimmingAt } from "./swimming.ts";

/** One route reaches only so far, so a long walk joins several. */
const MAX_ROUTES = 32;
/** A further route that gets no nearer than this has met a real barrier. */
const MIN_PROGRESS = 5;
const HALVINGS = 12;

export type Plan =
  | { readonly status: "ready"; readonly path: readonly Point[]; readonly groundZ: number }
  | { readonly status: "path_incomplete"; readonly reached: Point }
  | { readonly status: "no_mesh" | "start_off_mesh" | "target_off_mesh" };

/** The path ends as soon as it is `within` yards of the target. */
export function planWalk(land: MapGeography, from: Point, target: Point, within: number): Plan {
  const goal = { ...target, z: land.groundHeight(target) ?? target.z };
  let path: Point[] = [isSwimmingAt(land, from) ? { ...from, z: land.groundHeight(from) ?? from.z } : from];
  for (let count = 0; count < MAX_ROUTES; count++) {
    const start = path[path.length - 1], route = land.findRoute(start, goal);
    if (!("points" in route)) {
      if (count === 0 || route.status === "target_off_mesh") return route;
      break;
    }
    path = path.concat(route.points.slice(1));
    const end = path[path.length - 1];
    if (route.status === "complete" || distance(end, goal) <= within) {
      return { status: "ready", path: cutShort(path, goal, within), groundZ: end.z };
    }
    if (flatDistance(start, goal) - flatDistance(end, goal) < MIN_PROGRESS) break;
  }
  return { status: "path_incomplete", reached: path[path.length - 1] };
}

function cutShort(path: readonly Point[], goal: Point, within: number): readonly Point[] {
  const first = path.findIndex((point) => distance(point, goal) <= within);
  if (first < 0) return path;
  if (first === 0) return [path[0]];
  let outside = path[first - 1], inside = path[first];
  for (let i = 0; i < HALVINGS; i++) {
    const middle = between(outside, inside, 0.5);
    if (distance(middle, goal) <= within) inside = middle;
    else outside = middle;
  }
  return [...path.slice(0, first), inside];
}
