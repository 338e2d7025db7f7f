/** How deep in a liquid a unit is. */
import type { Liquid } from "../../data/client/liquid.ts";
import type { Spell } from "../../data/client/tables.ts";
import { type Point, stepFrom } from "../../lib/geometry.ts";
import type { Unit } from "../kernel/entity.ts";

export interface Immersion {
  readonly liquid: Liquid;
  /** On its surface, or lower. */
  readonly isTouching: boolean;
  /** In it, where it is too deep to wade. */
  readonly isSwimming: boolean;
  readonly isUnder: boolean;
}

/** Every race counts as this tall. */
const BODY_YARDS = 2;
const WADING_YARDS = 0.75 * BODY_YARDS;
const SURFACE_YARDS = 1;

/** Undefined where no liquid lies around or beneath the unit. */
export function immersionOf(unit: Unit): Immersion | undefined {
  const { geography } = unit.map, liquid = geography.liquidAt(unit);
  if (!liquid) return undefined;
  const depth = liquid.level - unit.z, floor = geography.groundHeight(unit) ?? -Infinity;
  return {
    liquid,
    isTouching: depth > -SURFACE_YARDS,
    isSwimming: depth > 0 && liquid.level - floor > WADING_YARDS,
    isUnder: depth > BODY_YARDS,
  };
}

/** Shares of a spell's span of range, in the order in which they are tried. */
const CASTING_LENGTHS: readonly number[] = [0.5, 0.75, 0.25, 1, 0];

/** A spot on open water that the unit faces, within the spell's range. */
export function waterAhead(unit: Unit, { minRange, maxRange }: Spell): Point | undefined {
  const { geography } = unit.map, eyes = { x: unit.x, y: unit.y, z: unit.z + BODY_YARDS };
  for (const share of CASTING_LENGTHS) {
    const aim = stepFrom(eyes, unit.orientation, minRange + share * (maxRange - minRange));
    const level = geography.liquidAt(aim)?.level, floor = geography.groundHeight(aim) ?? -Infinity;
    if (level === undefined || level <= floor) continue;
    if (geography.isInSight(eyes, { ...aim, z: level })) return { ...aim, z: level };
  }
}
