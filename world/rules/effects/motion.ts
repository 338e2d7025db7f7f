/** Spell effects that move a unit. Only a player can be sent to another map. */
import { SpellEffectType, SpellTarget } from "../../../data/client/spell_codes.ts";
import { isPlace } from "../../../data/content/spawns.ts";
import { bearing, flatDistance, type Point, pointOf, stepFrom } from "../../../lib/geometry.ts";
import { normaliseAngle } from "../../../lib/math.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { movementOf } from "../../kernel/placement.ts";
import type { World } from "../../kernel/world.ts";
import { MSG_MOVE_TELEPORT } from "../../protocol/messages/movement.ts";
import { startAttack } from "../combat/auto_attack.ts";
import { canAttack, combinedReach, isInLineOfSight } from "../combat/targets.ts";
import { isHeldInPlace } from "../control/state.ts";
import { knockBack, teleport } from "../motion/orders.ts";
import { stopSpline } from "../motion/splines.ts";
import { sendTo } from "../motion/transit.ts";
import { homeOf } from "../places.ts";
import { addEffectKinds } from "../spells/effects.ts";
import { radiusOf } from "../spells/targeting.ts";
import { hasTarget, ruleOf } from "../spells/traits.ts";

const E = SpellEffectType;
const LEAP_STEP_YARDS = 1;
const MAX_LEAP_RISE = 1.2;
/** Knock-backs state their speeds in tenths of a yard a second. */
const SPEED_UNIT = 0.1;
const GRAVITY = 19.2911;

export function motionEffects(world: World): void {
  addEffectKinds(world, {
    [E.TELEPORT_UNITS]: (_, { spell, target, destination }, _amount, effect) => {
      const stored = hasTarget(effect, [SpellTarget.HOME])
        ? homeOf.find(target)
        : ruleOf(world.content, spell, "destination");
      if (stored && isPlayer(target)) sendTo(world, target, stored);
      else if (!destination) world.countUnsupported(`spell ${spell.id}, which teleports to no place`);
      else if (!stored || stored.map === target.map.id) put(world, target, destination, stored?.orientation);
    },
    [E.TELEPORT_UNITS_FACE_CASTER]: (_, hit, _amount, effect) => {
      const { caster, target } = hit,
        place = furthestStep(caster, caster.orientation, radiusOf(world, hit, effect));
      put(world, target, place, caster.orientation + Math.PI);
    },
    [E.LEAP]: (_, hit, _amount, effect) =>
      put(world, hit.target, furthestStep(hit.target, hit.target.orientation, radiusOf(world, hit, effect))),
    [E.CHARGE]: (_, { caster, target }) => {
      if (target === caster) return;
      put(
        world,
        caster,
        furthestStep(target, bearing(target, caster), combinedReach(caster, target)),
        bearing(caster, target),
      );
      if (canAttack(world, caster, target)) startAttack(world, caster, target);
    },
    [E.PLAYER_PULL]: (_, { caster, target }, _amount, { miscValue }) => {
      const xySpeed = SPEED_UNIT * Math.max(1, miscValue), seconds = flatDistance(target, caster) / xySpeed;
      if (!isPlayer(target) || seconds === 0) return;
      knockBack(
        world,
        target,
        bearing(target, caster),
        xySpeed,
        (caster.z - target.z) / seconds + GRAVITY * seconds / 2,
      );
    },
    [E.KNOCK_BACK]: (_, { caster, target }, upSpeed, { miscValue }) => {
      const direction = target === caster ? caster.orientation + Math.PI : bearing(caster, target);
      if (isPlayer(target) && !isHeldInPlace(target)) {
        knockBack(world, target, direction, SPEED_UNIT * miscValue, SPEED_UNIT * upSpeed);
      }
    },
  });
}

/** Along the ground, as far as no wall or cliff is in the way. */
function furthestStep(from: Unit, direction: number, yards: number): Point {
  const { geography } = from.map;
  let reached = pointOf(from);
  for (let done = 0; done < yards; done += LEAP_STEP_YARDS) {
    const next = stepFrom(reached, direction, Math.min(LEAP_STEP_YARDS, yards - done)),
      z = geography.groundHeight(next) ?? next.z;
    if (Math.abs(z - reached.z) > MAX_LEAP_RISE || !isInLineOfSight(from, { ...next, z }) || !isPlace(next)) {
      break;
    }
    reached = { ...next, z };
  }
  return reached;
}

function put(world: World, unit: Unit, place: Point, facing: number = unit.orientation): void {
  const pose = { ...pointOf(place), orientation: normaliseAngle(facing) };
  if (isPlayer(unit)) return teleport(world, unit, pose);
  stopSpline(world, unit);
  world.move(unit, pose);
  world.broadcast(unit, MSG_MOVE_TELEPORT, { guid: unit.guid, info: movementOf(unit, world.now) });
}
