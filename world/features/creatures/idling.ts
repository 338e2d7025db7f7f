/** A creature at peace: it wanders or walks its round, and looks out for enemies. */
import type { Range } from "../../../data/content/creatures.ts";
import { flatDistance, stepFrom } from "../../../lib/geometry.ts";
import { TAU } from "../../../lib/math.ts";
import type { Player, Spline, Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { canAttack, combinedReach, isInLineOfSight, reactionTo } from "../../rules/combat/targets.ts";
import { addThreat } from "../../rules/combat/threat.ts";
import { followPath, routeOrLine } from "../../rules/motion/splines.ts";
import type { Creature } from "./state.ts";

const PAUSE_MS: Range = [3000, 10_000];
const MIN_NOTICE_YARDS = 5;
/** A creature notices a weaker player from a yard further for each level, up to this many. */
const MAX_LEVEL_LEAD = 25;
const MAX_NOTICE_HEIGHT = 3;
const ARRIVED_YARDS = 1;
const OFF_GUARD = UnitFlag.IMMUNE_TO_PLAYERS | UnitFlag.NOT_ATTACKABLE;

export function idle(world: World, unit: Unit, creature: Creature): void {
  const enemy = findEnemy(world, unit, creature);
  if (enemy) addThreat(world, unit, enemy, 0);
  else if (creature.waypoints.length > 0) patrol(world, unit, creature);
  else if (creature.spawn.wanderDistance > 0 && world.now >= creature.wandersAt) {
    wander(world, unit, creature);
  }
}

function findEnemy(world: World, unit: Unit, { template, noticesFrom }: Creature): Player | undefined {
  if (!world.settings.creaturesAttack || world.now < noticesFrom || template.detection === 0) {
    return undefined;
  }
  if (unit.fields.hasFlag(UnitField.FLAGS, OFF_GUARD)) return undefined;
  return unit.viewers.find((player) => {
    const lead = Math.min(MAX_LEVEL_LEAD, levelOf(unit) - levelOf(player));
    return flatDistance(unit, player) <= Math.max(MIN_NOTICE_YARDS, template.detection + lead) &&
      Math.abs(unit.z - player.z) <= MAX_NOTICE_HEIGHT + combinedReach(unit, player) &&
      reactionTo(world, unit, player) === "hostile" && canAttack(world, unit, player) &&
      isInLineOfSight(unit, player);
  });
}

function wander(world: World, unit: Unit, creature: Creature): void {
  const { spawn } = creature, { random } = world;
  const goal = stepFrom(spawn, random.float(0, TAU), spawn.wanderDistance * Math.sqrt(random.float()));
  const route = unit.map.geography.findRoute(unit, goal);
  if (route.status === "complete") followPath(world, unit, route.points, "walk");
  creature.wandersAt = world.now + (unit.motion.spline?.durationMs ?? 0) + random.int(...PAUSE_MS);
}

function patrol(world: World, unit: Unit, creature: Creature): void {
  const { spline } = unit.motion;
  if (spline) return thinkOnArrival(creature, spline);
  if (world.now < creature.wandersAt) return;
  const reached = creature.waypoints[creature.nextWaypoint];
  if (flatDistance(unit, reached) <= ARRIVED_YARDS) {
    creature.nextWaypoint = (creature.nextWaypoint + 1) % creature.waypoints.length;
    creature.wandersAt = world.now + reached.waitMs;
    if (reached.waitMs > 0) return;
  }
  const goal = creature.waypoints[creature.nextWaypoint];
  followPath(world, unit, routeOrLine(unit, goal), "walk", goal.orientation);
  if (unit.motion.spline) thinkOnArrival(creature, unit.motion.spline);
}

/** So that it does not stand about at each point. */
function thinkOnArrival(creature: Creature, { startedAt, durationMs }: Spline): void {
  creature.thinksAt = Math.min(creature.thinksAt, startedAt + durationMs);
}
