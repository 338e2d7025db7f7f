/** Where it is unwise to stand, as a player sees it on the ground and reads it in a cast bar. */
import { distance } from "../../lib/geometry.ts";
import { rounded } from "../contract/rounding.ts";
import type { Guid, ObjectView, Place, View } from "../contract/view.ts";

/** A circle in which we would be harmed. */
export interface Hazard extends Place {
  /** `ground` harms for as long as it lies there, and `cast` once its caster is done. */
  readonly kind: "ground" | "cast";
  /** The spell's. */
  readonly name?: string;
  /** Of the spell area, or of the caster. */
  readonly guid: Guid;
  readonly radius: number;
  /** From us to its middle. */
  readonly distance: number;
  readonly inside: boolean;
  /** Of a cast. */
  readonly endsAt?: number;
}

export function hazardsIn({ self, objects }: View): Hazard[] {
  const hazards: Hazard[] = [];
  for (const object of Object.values(objects)) {
    const threat = threatOf(object);
    if (!threat) continue;
    const { guid, pos: { x, y, z } } = object, gap = rounded(distance(object.pos, self.pos));
    hazards.push({ ...threat, guid, x, y, z, distance: gap, inside: gap <= threat.radius });
  }
  return hazards.sort((one, other) => one.distance - other.distance);
}

function threatOf(object: ObjectView): Pick<Hazard, "kind" | "name" | "radius" | "endsAt"> | undefined {
  if (object.type === "spellArea") {
    return object.harmful ? { kind: "ground", name: object.name, radius: object.radius } : undefined;
  }
  if (!("casting" in object) || !object.casting?.harmsWithin || object.reaction === "friendly") {
    return undefined;
  }
  const { name, harmsWithin: radius, endsAt } = object.casting;
  return { kind: "cast", name, radius, endsAt };
}
