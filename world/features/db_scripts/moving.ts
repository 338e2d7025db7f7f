/** Commands that move a creature. */
import { bearing, stepFrom } from "../../../lib/geometry.ts";
import { TAU } from "../../../lib/math.ts";
import { isUnit, type Unit } from "../../kernel/entity.ts";
import { UnitField } from "../../protocol/fields.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { combinedReach } from "../../rules/combat/targets.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { halt } from "../../rules/motion/splines.ts";
import { reshapeFormation } from "../creature_groups/api.ts";
import {
  birthOf,
  changeMovement,
  conductOf,
  isCreature,
  onGroundAt,
  type Pace,
  pausePath,
  sendOnErrand,
  setHome,
  setHover,
  turnTo,
  wake,
} from "../creatures/api.ts";
import { byCreature, Command, type Cue, FORMATION_CHANGES, type ScriptCommand } from "./cue.ts";
import { runDbScript } from "./running.ts";

/** By CMaNGOS's forced movement; 0 leaves it to the creature. */
const PACES: readonly (Pace | undefined)[] = [undefined, "walk", "run", "run"];
const WANDER = 1;
const PathFlag = { KEEPS_TARGET: 0x1, IS_SHARED: 0x2 } as const;
const BECOMES_HOME = 0x2;

export const MOVING: readonly (readonly [number, ScriptCommand])[] = [
  [Command.MOVE_TO, byCreature(moveTo)],
  [Command.MOVE_NEAR, byCreature(moveNear)],
  [Command.MOVEMENT, byCreature(movement)],
  [Command.HOVER, byCreature((creature, { world }, [isOn]) => setHover(world, creature, isOn !== 0))],
  [Command.FACE, byCreature(face)],
  [Command.SET_RUN, byCreature((creature, _, [runs]) => conductOf(creature).pace = runs ? "run" : "walk")],
  [
    Command.PAUSE_WAYPOINTS,
    byCreature((creature, { world }, [isPaused]) => pausePath(world, creature, isPaused !== 0)),
  ],
  [
    Command.SET_ACTIVE,
    byCreature((creature, { world }, [isActive]) => {
      conductOf(creature).isActive = isActive !== 0;
      wake(world, creature);
    }),
  ],
  [Command.FORMATION, ({ world, source, target, step }, [change]) => {
    const member = [target, source].find(isCreature);
    if (member) reshapeFormation(world, member, FORMATION_CHANGES.get(change)!(step));
  }],
];

function moveTo(creature: Unit, cue: Cue, [relay, flags, pace]: readonly number[]): void {
  const { world, step } = cue, goal = step.extras[0] ? birthOf(creature).origin : step;
  if (!(goal.x || goal.y || goal.z)) return turnTo(world, creature, step.orientation);
  if (flags & BECOMES_HOME) setHome(creature, goal);
  if (cue.isAlternate) {
    halt(world, creature);
    world.move(creature, goal);
    return turnTo(world, creature, goal.orientation);
  }
  sendOnErrand(world, creature, {
    goal,
    facing: goal.orientation || undefined,
    pace: PACES[pace],
    onArrival: relaying(creature, cue, relay),
  });
}

function moveNear(creature: Unit, cue: Cue, [most, least, exactly]: readonly number[]): void {
  const { world, target, step: { orientation, extras: [pace, relay] } } = cue;
  if (!target) return;
  const direction = cue.isAlternate
    ? target.orientation + orientation
    : orientation || world.random.float(0, TAU);
  const goal = most === 0
    ? stepFrom(
      target,
      bearing(target, creature),
      exactly || (isUnit(target) ? combinedReach(creature, target) / 2 : 0),
    )
    : stepFrom(target, direction, world.random.float(least, most));
  sendOnErrand(world, creature, {
    goal: onGroundAt(creature, goal),
    pace: PACES[pace],
    onArrival: relaying(creature, cue, relay),
  });
}

function relaying(creature: Unit, { world, target }: Cue, relay: number): () => void {
  return () => void runDbScript(world, "relay", relay, creature, target);
}

function movement(creature: Unit, cue: Cue, [type, value, option]: readonly number[]): void {
  const [pace] = cue.step.extras;
  const change = type === WANDER
    ? { pace: pace ? "run" as const : undefined, isAroundHere: cue.isAlternate, forMs: option }
    : {
      pace: PACES[pace],
      isSharedPath: (option & PathFlag.IS_SHARED) !== 0,
      target: option & PathFlag.KEEPS_TARGET ? cue.target : undefined,
    };
  if (isInCombat(creature)) return;
  if (!changeMovement(cue.world, creature, { type, value, ...change })) {
    cue.lacks(`path ${value} of movement type ${type}`);
  }
}

function face(creature: Unit, { world, target, isAlternate }: Cue, [turnsBack]: readonly number[]): void {
  if (turnsBack) turnTo(world, creature, birthOf(creature).origin.orientation);
  else if (target) turnTo(world, creature, bearing(creature, target));
  if (isAlternate && !isInCombat(creature)) {
    creature.fields.setGuid(UnitField.TARGET, turnsBack ? NO_GUID : target?.guid ?? NO_GUID);
  }
}
