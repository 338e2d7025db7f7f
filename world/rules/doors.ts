/** A closed door hides what is behind it, as a wall does. */
import { type Door, hitOn } from "../../data/client/doors.ts";
import type { ObjectShape } from "../../data/client/tables.ts";
import type { Point } from "../../lib/geometry.ts";
import { Resource } from "../kernel/component.ts";
import type { Entity, GameMap } from "../kernel/entity.ts";
import { GameObjectField, ObjectField } from "../protocol/fields.ts";
import { GameObjectState } from "../protocol/messages/game_objects.ts";

/** Further than anything sees. A door is listed in its own square and the eight round it. */
const SQUARE_YARDS = 128;
const SQUARES_PER_ROW = 1024;
const STEPS = [-1, 0, 1];

/** By square, so that where there is no door, a line of sight costs one look-up more. */
const doorsOn = new Resource(() => new Map<number, readonly (Door & { readonly pose: Entity })[]>());

/** It must stand on its map. */
export function hangDoor(object: Entity, shape: ObjectShape): void {
  const squares = doorsOn.of(object.map!),
    door = { pose: object, shape, scale: object.fields.float(ObjectField.SCALE) };
  for (const north of STEPS) {
    for (const west of STEPS) {
      const square = squareOf(object) + north * SQUARES_PER_ROW + west;
      const others = squares.get(square)?.filter(({ pose }) => !pose.isGone && pose !== object) ?? [];
      squares.set(square, [...others, door]);
    }
  }
}

export function isDoorBetween(map: GameMap, from: Point, to: Point): boolean {
  return doorsOn.of(map).get(squareOf(from))?.some((door) =>
    !door.pose.isGone && door.pose.fields.get(GameObjectField.STATE) === GameObjectState.READY &&
    hitOn(door, from, to) !== undefined && hitOn(door, to, from) !== undefined
  ) ?? false;
}

function squareOf({ x, y }: Point): number {
  return Math.floor(x / SQUARE_YARDS) * SQUARES_PER_ROW + Math.floor(y / SQUARE_YARDS);
}
