/** Stuns, roots, fear, confusion, silence and their like. */
import { AuraType } from "../../../data/client/spell_codes.ts";
import { bearing, type Point, pointOf, poseOf, stepFrom } from "../../../lib/geometry.ts";
import { TAU } from "../../../lib/math.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { SMSG_CLIENT_CONTROL_UPDATE } from "../../protocol/messages/movement.ts";
import { addShownKinds, addSummedKinds } from "../auras/kinds.ts";
import { auraEffects, hasAura } from "../auras/state.ts";
import { setRooted, teleport } from "../motion/orders.ts";
import { startSpline, stopSpline } from "../motion/splines.ts";
import { interruptCast } from "../spells/cast.ts";
import { checkControl } from "../spells/checks.ts";
import { casting } from "../spells/state.ts";
import { diminishingReturns } from "./diminishing.ts";
import { isHeldInPlace, isOutOfControl } from "./state.ts";

const A = AuraType;
const FLAGS_BY_TYPES: readonly (readonly [flag: number, ...types: number[]])[] = [
  [UnitFlag.STUNNED, A.MOD_STUN],
  [UnitFlag.FLEEING, A.MOD_FEAR],
  [UnitFlag.CONFUSED, A.MOD_CONFUSE],
  [UnitFlag.SILENCED, A.MOD_SILENCE, A.MOD_PACIFY_SILENCE],
  [UnitFlag.PACIFIED, A.MOD_PACIFY, A.MOD_PACIFY_SILENCE],
  [UnitFlag.DISARMED, A.MOD_DISARM],
];
const STRAY_EVERY_MS = 500;
const FLIGHT_YARDS = 12;
const STUMBLE_YARDS = 2.5;

/** While the server moves it: where it lost control, and the timer that keeps it going. */
const straying = new Component<{ readonly from: Point; readonly timer: Timer }>();

export function control(world: World): void {
  addShownKinds(world, [A.MOD_ROOT, ...FLAGS_BY_TYPES.flatMap(([, ...types]) => types)], refreshControl);
  addSummedKinds(world, [A.PREVENTS_FLEEING]);
  diminishingReturns(world);
  world.on(entering.shown, (player) => refreshControl(world, player));
}

function refreshControl(world: World, unit: Unit): void {
  for (const [flag, ...types] of FLAGS_BY_TYPES) {
    unit.fields.setFlag(
      UnitField.FLAGS,
      flag,
      types.some((type) => hasAura(unit, type)),
    );
  }
  if (!world.isPlaced(unit)) return;
  const current = casting.find(unit)?.cast.spell;
  if (current && checkControl(unit, current) !== undefined) interruptCast(world, unit);
  if (isHeldInPlace(unit)) stopSpline(world, unit);
  if (isPlayer(unit)) setRooted(world, unit, "aura", isHeldInPlace(unit));
  if (isOutOfControl(unit) !== (straying.find(unit) !== undefined)) passControl(world, unit);
}

function passControl(world: World, unit: Unit): void {
  const isLost = isOutOfControl(unit);
  straying.find(unit)?.timer.cancel();
  straying.set(
    unit,
    isLost
      ? { from: pointOf(unit), timer: world.every(STRAY_EVERY_MS, unit, () => stray(world, unit)) }
      : undefined,
  );
  stopSpline(world, unit);
  if (!isPlayer(unit)) return;
  world.send(unit, SMSG_CLIENT_CONTROL_UPDATE, { guid: unit.guid, mayMove: !isLost });
  if (!isLost) teleport(world, unit, poseOf(unit));
}

/** The frightened run from whoever scared them, and the confused stumble about. */
function stray(world: World, unit: Unit): void {
  if (unit.motion.spline || isHeldInPlace(unit)) return;
  const [fear] = auraEffects(unit, A.MOD_FEAR);
  if (fear && hasAura(unit, A.PREVENTS_FLEEING)) return;
  const goal = fear
    ? stepFrom(unit, bearing(fear.aura.caster, unit) + world.random.float(-1, 1), FLIGHT_YARDS)
    : stepFrom(straying.of(unit).from, world.random.float(0, TAU), STUMBLE_YARDS);
  const route = unit.map.geography.findRoute(unit, goal);
  if ("points" in route) startSpline(world, unit, route.points, fear ? "run" : "walk");
}
