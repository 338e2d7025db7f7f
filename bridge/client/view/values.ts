/** Ids, guids and places, as the contract writes them. */
import type { Point, Pose } from "../../../lib/geometry.ts";
import type { Guid } from "../../../world/protocol/guid.ts";
import { rounded } from "../../contract/rounding.ts";
import type { Named, Place, Position } from "../../contract/view.ts";

export function named(table: ReadonlyMap<number, Named>, id: number): Named {
  return { id, name: table.get(id)?.name ?? "" };
}

export function optionalGuid(guid: Guid | undefined): string | undefined {
  return guid ? String(guid) : undefined;
}

export function placeOf({ x, y, z }: Point): Place {
  return { x: rounded(x), y: rounded(y), z: rounded(z) };
}

export function positionOf(pose: Pose): Position {
  return { ...placeOf(pose), o: rounded(pose.orientation) };
}
