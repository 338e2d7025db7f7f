import type { CreatureSpawn, CreatureTemplate, Waypoint } from "../../../data/content/creatures.ts";
import type { Point, Pose } from "../../../lib/geometry.ts";
import { Component } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
import { DynamicFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { type Guid, NO_GUID } from "../../protocol/guid.ts";

export interface Creature {
  readonly spawn: CreatureSpawn;
  readonly template: CreatureTemplate;
  mode: "idle" | "fighting" | "returning";
  /** Where it goes back to after a fight: its spawn, or where it left its round. */
  home: Pose;
  /** A whole round; empty where it has none. */
  readonly waypoints: readonly Waypoint[];
  nextWaypoint: number;
  /** In game time, as are the others. */
  thinksAt: number;
  wandersAt: number;
  /** It leaves players alone for a moment after it appears. */
  readonly noticesFrom: number;
  /** When and where it was last provoked. */
  provokedAt: number;
  provokedWhere: Point;
  /** Since when it has found no way to its victim. */
  blockedSince: number | undefined;
  /** The player who hurt it first, and whose kill it will be. */
  tapper: Guid;
}

export const creatureState = new Component<Creature>();

export function setTapper(unit: Unit, tapper: Guid): void {
  creatureState.of(unit).tapper = tapper;
  unit.fields.setFlag(UnitField.DYNAMIC_FLAGS, DynamicFlag.TAPPED, tapper !== NO_GUID);
}
