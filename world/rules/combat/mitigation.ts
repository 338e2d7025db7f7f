/** What armour, resistance and shields take off a blow. */
import { AuraType, Mechanic, Modifier, Power, School } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { removeAura } from "../auras/auras.ts";
import { type AuraEffect, auraEffects, auraTotal, ofSchool } from "../auras/state.ts";
import { modified } from "../spells/modifiers.ts";
import { hasMechanic, isBinary } from "../spells/traits.ts";
import { addPower, powerOf } from "../vitals.ts";
import { afterArmor } from "./attack_table.ts";
import { resistPercent, rollResistedShare } from "./resistance.ts";

const A = AuraType;
export const MITIGATION_AURAS: readonly number[] = [A.SCHOOL_ABSORB, A.MANA_SHIELD, A.MOD_TARGET_RESISTANCE];

export interface Blow {
  readonly attacker: Unit;
  readonly victim: Unit;
  readonly school: number;
  readonly spell?: Spell;
}

export interface Mitigated {
  readonly damage: number;
  readonly absorbed: number;
  readonly resisted: number;
}

export function throughArmor(amount: number, blow: Blow): number {
  const isBleed = blow.spell !== undefined && hasMechanic(blow.spell, Mechanic.BLEED);
  return blow.school !== School.PHYSICAL || isBleed || amount <= 0
    ? amount
    : afterArmor(amount, resistanceTo(blow), levelOf(blow.attacker));
}

/** Resists and absorbs a whole number of damage, and uses up the shields that took it. */
export function mitigate(world: World, blow: Blow, amount: number): Mitigated {
  const { attacker, victim, school, spell } = blow,
    isResistible = school !== School.PHYSICAL && !(spell && isBinary(spell));
  const levelLead = isPlayer(victim) ? 0 : levelOf(victim) - Math.max(levelOf(attacker), FIRST_FULL_LEVEL);
  const percent = isResistible ? resistPercent(resistanceTo(blow), levelOf(attacker), levelLead) : 0;
  const resisted = Math.floor(amount * rollResistedShare(percent, world.random));
  let damage = amount - resisted;
  for (
    const shield of [A.SCHOOL_ABSORB, A.MANA_SHIELD].flatMap((type) =>
      auraEffects(victim, type, ofSchool(school))
    )
  ) {
    damage -= absorb(world, shield, damage);
  }
  return { damage, resisted, absorbed: amount - resisted - damage };
}

/** Below this level a caster counts as of this level. */
const FIRST_FULL_LEVEL = 20;

export function resistanceTo({ attacker, victim, school }: Blow): number {
  if (school === School.HOLY) return 0;
  return Math.max(
    0,
    victim.fields.get(UnitField.RESISTANCES + school) +
      auraTotal(attacker, A.MOD_TARGET_RESISTANCE, ofSchool(school)),
  );
}

function absorb(world: World, shield: AuraEffect, damage: number): number {
  const { bearer, spell } = shield.aura;
  const manaPerPoint = shield.effect.aura === A.MANA_SHIELD
    ? modified(world, bearer, spell, Modifier.MULTIPLE_VALUE, shield.effect.multipleValue)
    : 0;
  const taken = Math.min(
    damage,
    shield.amount,
    manaPerPoint > 0 ? Math.floor(powerOf(bearer, Power.MANA) / manaPerPoint) : Infinity,
  );
  addPower(bearer, Power.MANA, -taken * manaPerPoint);
  shield.amount -= taken;
  if (shield.amount <= 0) removeAura(world, shield.aura);
  return Math.max(0, taken);
}
