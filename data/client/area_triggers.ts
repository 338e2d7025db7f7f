import { distance, type Point } from "../../lib/geometry.ts";
import { cos, sin } from "../../lib/math.ts";
import type { ClientRow } from "./tables.ts";

/** A trigger is a ball where it has a radius, and otherwise a turned box. `slack` widens it, in yards. */
export function isInTrigger(
  trigger: ClientRow<"areaTriggers">,
  map: number,
  point: Point,
  slack: number = 0,
): boolean {
  if (trigger.map !== map) return false;
  if (trigger.radius > 0) return distance(trigger, point) <= trigger.radius + slack;
  const x = point.x - trigger.x, y = point.y - trigger.y, { orientation } = trigger;
  const along = x * cos(orientation) + y * sin(orientation),
    across = y * cos(orientation) - x * sin(orientation);
  return Math.abs(along) <= trigger.length / 2 + slack && Math.abs(across) <= trigger.width / 2 + slack &&
    Math.abs(point.z - trigger.z) <= trigger.height / 2 + slack;
}
