/** CMaNGOS's movement types, as both kinds of script name them. */
import { PATROLS } from "../../../data/content/creatures.ts";
import { pointOf } from "../../../lib/geometry.ts";
import type { Entity, Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { spawnIdOf } from "../spawns/api.ts";
import { findPath, setRoutine, STANDING, walking } from "./routines.ts";
import { creatureState, type Pace, type Routine } from "./state.ts";

export interface MovementChange {
  /** 0 stands, 1 wanders, and the rest are `PATROLS`. */
  readonly type: number;
  /** How far it wanders, or which path it walks. */
  readonly value: number;
  readonly isSharedPath?: boolean;
  readonly pace?: Pace;
  /** Whom a path's scripts are aimed at. */
  readonly target?: Entity;
  /** It wanders around where it stands, and not where it appeared. */
  readonly isAroundHere?: boolean;
  /** After wandering this long it takes up what it did before. */
  readonly forMs?: number;
}

const MovementType = { STAND: 0, WANDER: 1 } as const;

/** False where there is no such type or path. */
export function changeMovement(world: World, unit: Unit, change: MovementChange): boolean {
  const routine = routineFor(world, unit, change);
  if (routine) setRoutine(world, unit, routine);
  return routine !== undefined;
}

function routineFor(world: World, unit: Unit, change: MovementChange): Routine | undefined {
  const { type, value, pace, target, forMs } = change, { origin, routine: before } = creatureState.of(unit);
  if (type === MovementType.STAND) return STANDING;
  if (type === MovementType.WANDER) {
    const end = forMs ? { at: world.now + forMs, next: before } : undefined;
    const yards = value || (before.kind === "wander" ? before.yards : 0);
    return { kind: "wander", centre: change.isAroundHere ? pointOf(unit) : origin, yards, pace, end };
  }
  const patrol = PATROLS[type];
  const path = change.isSharedPath
    ? world.content.sharedPaths.get(value)
    : findPath(world, spawnIdOf(unit), unit.entry, value);
  return path && patrol && { ...walking(path, patrol, before), pace, target };
}
