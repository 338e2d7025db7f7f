/** Stealth and invisibility, and seeing through them. */
import { AuraType } from "../../../data/client/spell_codes.ts";
import { distance } from "../../../lib/geometry.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import { isUnit, type Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { DynamicFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { addShownKinds, addSummedKinds } from "../auras/kinds.ts";
import { about, auraBest, auraEffects, auraTotal, hasAura } from "../auras/state.ts";
import { isFacing } from "../combat/targets.ts";
import { guises, isOnDuty, isUnseenBy } from "../game_masters.ts";

const A = AuraType;
/** Of `UnitField.BYTES_1`. */
export const VISIBILITY_BYTE = 3;
const LOOKS_STEALTHED = 0x2;
/** Who sees a hiding unit is worked out this often, since it turns on a yard or two. */
const RECHECK_MS = 500;
const BASE_DETECTION = 30;
const DETECTION_PER_LEVEL = 5;
const YARDS_PER_POINT = 0.3;
const MAX_DETECTION_YARDS = 30;
const OF_UNITS = 0;

const rechecking = new Component<Timer>();

export function canDetect(viewer: Unit, target: Unit): boolean {
  if (!target.isHiding) return true;
  if (isUnseenBy(viewer, target)) return false;
  if (isOnDuty(viewer) || auraEffects(target, A.MOD_STALKED).some(({ aura }) => aura.caster === viewer)) {
    return true;
  }
  const isUnveiled = auraEffects(target, A.MOD_INVISIBILITY).every((
    { effect: { miscValue: kind }, amount },
  ) =>
    hasAura(viewer, A.MOD_INVISIBILITY, about(kind)) ||
    auraBest(viewer, A.MOD_INVISIBILITY_DETECTION, about(kind)) >= Math.max(1, amount)
  );
  return isUnveiled && (!hasAura(target, A.MOD_STEALTH) || noticesStealth(viewer, target));
}

export function stealth(world: World): void {
  world.sight.detects = (viewer, hiding) => isUnit(viewer) && isUnit(hiding) && canDetect(viewer, hiding);
  addShownKinds(world, [A.MOD_STEALTH, A.MOD_INVISIBILITY], refreshHiding);
  addShownKinds(
    world,
    [A.MOD_STALKED],
    (_, unit) =>
      unit.fields.setFlag(UnitField.DYNAMIC_FLAGS, DynamicFlag.TRACKED, hasAura(unit, A.MOD_STALKED)),
  );
  addSummedKinds(world, [A.MOD_STEALTH_LEVEL, A.MOD_STEALTH_DETECT, A.MOD_INVISIBILITY_DETECTION]);
}

function noticesStealth(viewer: Unit, target: Unit): boolean {
  const gap = distance(viewer, target), touch = viewer.fields.float(UnitField.COMBAT_REACH);
  const detection = BASE_DETECTION + DETECTION_PER_LEVEL * (levelOf(viewer) - 1) +
    auraTotal(viewer, A.MOD_STEALTH_DETECT, about(OF_UNITS));
  const concealment = auraBest(target, A.MOD_STEALTH) + auraTotal(target, A.MOD_STEALTH_LEVEL);
  return gap <= touch ||
    (isFacing(viewer, target) &&
      gap <= Math.min(MAX_DETECTION_YARDS, YARDS_PER_POINT * (detection - concealment)));
}

export function refreshHiding(world: World, unit: Unit): void {
  const isStealthed = hasAura(unit, A.MOD_STEALTH),
    recheck = (): void => {
      if (world.isPlaced(unit)) world.sight.reconsider(unit);
    };
  unit.fields.setFlag(UnitField.BYTES_1, LOOKS_STEALTHED << 8 * VISIBILITY_BYTE, isStealthed);
  unit.isHiding = isStealthed || hasAura(unit, A.MOD_INVISIBILITY) || guises.find(unit)?.isUnseen === true;
  rechecking.find(unit)?.cancel();
  rechecking.set(unit, unit.isHiding ? world.every(RECHECK_MS, unit, recheck) : undefined);
  recheck();
}
