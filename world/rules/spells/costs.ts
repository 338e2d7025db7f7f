/** What a cast takes: time, power, reagents and ammunition. */
import { HEALTH_AS_POWER, Modifier, Power, SpellAttributeEx } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import type { ItemAmount } from "../../../data/content/items.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import { countIn, itemsOf } from "../inventory/state.ts";
import { transfer } from "../inventory/transfer.ts";
import { roleOf } from "../ownership.ts";
import { AMMO_FOR, fires, weaponsOf } from "../stats/weapons.ts";
import { addPower, healthOf, maxPowerOf, powerOf, setHealth } from "../vitals.ts";
import { modified } from "./modifiers.ts";
import { type Cast, castConsidered, manaSpentAt } from "./state.ts";
import { Hand, handOf } from "./traits.ts";

/** The share of its cost that an ability gives back when it is dodged, parried or missed. */
const REFUND_SHARE = 0.8;
const THROWN = 16;

export function castTimeOf(world: World, { spell, caster, isTriggered }: Cast): number {
  if (isTriggered || spell.castTimeMs <= 0) return 0;
  const speed = handOf(spell) === undefined ? caster.fields.float(UnitField.CAST_SPEED) : 1;
  return Math.max(
    0,
    Math.round(modified(world, caster, spell, Modifier.CAST_TIME, spell.castTimeMs) * speed),
  );
}

export function costOf(world: World, { spell, caster, item, isTriggered }: Cast): number {
  if (item || isTriggered) return 0;
  const { fields } = caster, { powerType, school } = spell;
  if (spell.attributesEx & SpellAttributeEx.USES_ALL_POWER) return available(caster, powerType);
  const plain = spell.powerCost + spell.powerCostPerLevel * Math.max(0, levelOf(caster) - spell.spellLevel) +
    basePoolOf(caster, powerType) * spell.powerCostPercent / 100;
  const changed = modified(
    world,
    caster,
    spell,
    Modifier.COST,
    plain + fields.signed(UnitField.COST_CHANGES + school),
  );
  return plain && Math.max(0, Math.floor(changed * (1 + fields.float(UnitField.COST_SHARES + school))));
}

/** A `CastFailure`, where the caster lacks something. */
export function checkMeans(world: World, cast: Cast): number | undefined {
  const { spell, caster } = cast, cost = costOf(world, cast);
  if (spell.powerType === HEALTH_AS_POWER && cost > 0 && healthOf(caster) <= cost) {
    return CastFailure.CASTER_AURASTATE;
  }
  // A creature has no rage or energy to run out of.
  const mayRunOut = isPlayer(caster) || spell.powerType === Power.MANA || roleOf(caster) === "pet";
  if (mayRunOut && available(caster, spell.powerType) < cost) {
    return CastFailure.NO_POWER;
  }
  if (!isPlayer(caster) || cast.isProc) return undefined;
  const has = ({ item, count }: ItemAmount): boolean => countIn(itemsOf.of(caster), item) >= count;
  if (!spell.totems.every((item) => has({ item, count: 1 }))) return CastFailure.TOTEMS;
  if (!spell.reagents.every(has)) return CastFailure.REAGENTS;
  if (!ammoFor(world, caster, spell).every(has)) return CastFailure.NO_AMMO;
  return world.emit(castConsidered, { cast, player: caster }).failure;
}

export function payFor(world: World, cast: Cast, isMissed: boolean): void {
  const { spell, caster } = cast, cost = costOf(world, cast), isMana = spell.powerType === Power.MANA;
  const isRefunded = isMissed && spell.attributesEx & SpellAttributeEx.REFUNDED_ON_MISS;
  spend(caster, spell.powerType, isRefunded ? (1 - REFUND_SHARE) * cost : cost);
  if (isMana && cost > 0) manaSpentAt.set(caster, world.now);
  if (!isPlayer(caster) || cast.isProc) return;
  const used = [...spell.reagents, ...ammoFor(world, caster, spell)];
  if (used.length > 0) transfer(world, caster, (plan) => plan.take(used));
}

/** One second of a channel. False where the caster has not more than that. */
export function payUpkeep({ spell, caster }: Cast): boolean {
  const cost = spell.powerPerSecond + spell.powerPerSecondPerLevel * levelOf(caster);
  if (available(caster, spell.powerType) <= cost) return false;
  spend(caster, spell.powerType, cost);
  return true;
}

/** What a shot uses up. Entry 0, which nobody has, stands for ammunition that the weapon cannot fire. */
export function ammoFor(world: World, player: Player, spell: Spell): ItemAmount[] {
  const weapon = handOf(spell) === Hand.RANGED ? weaponsOf.of(player)[Hand.RANGED]?.item : undefined;
  if (weapon?.subclass === THROWN) return [{ item: weapon.entry, count: 1 }];
  if (!weapon || !AMMO_FOR.has(weapon.subclass)) return [];
  const ammo = world.content.items.get(player.fields.get(PlayerField.AMMO));
  return [{ item: ammo && fires(weapon, ammo) ? ammo.entry : 0, count: 1 }];
}

/** What a cost in percent is a share of. */
function basePoolOf(unit: Unit, powerType: number): number {
  if (powerType === HEALTH_AS_POWER) return unit.fields.get(UnitField.BASE_HEALTH);
  return powerType === Power.MANA ? unit.fields.get(UnitField.BASE_MANA) : maxPowerOf(unit, powerType);
}

function available(unit: Unit, powerType: number): number {
  return powerType === HEALTH_AS_POWER ? healthOf(unit) : powerOf(unit, powerType);
}

function spend(unit: Unit, powerType: number, amount: number): void {
  if (powerType === HEALTH_AS_POWER) setHealth(unit, healthOf(unit) - amount);
  else addPower(unit, powerType, -amount);
}
