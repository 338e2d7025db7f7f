/** What armour, resistance and shields take off a blow. */
import { AuraType, Mechanic, Modifier, Power, School } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { isAlive, levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { SMSG_SPELLNONMELEEDAMAGELOG } from "../../protocol/messages/spells.ts";
import { removeAura } from "../auras/auras.ts";
import { type AuraEffect, auraEffects, auraTotal, ofSchool } from "../auras/state.ts";
import { modified } from "../spells/modifiers.ts";
import { hasMechanic, isBinary } from "../spells/traits.ts";
import { addPower, powerOf } from "../vitals.ts";
import { afterArmor } from "./attack_table.ts";
import { dealDamage } from "./damage.ts";
import { resistPercent, rollResistedShare } from "./resistance.ts";

const A = AuraType;
export const MITIGATION_AURAS: readonly number[] = [
  A.SCHOOL_ABSORB,
  A.MANA_SHIELD,
  A.MOD_TARGET_RESISTANCE,
  A.SPLIT_DAMAGE_FLAT,
  A.SPLIT_DAMAGE_PCT,
];
/** Below this level a caster counts as of this level. */
const FIRST_FULL_LEVEL = 20;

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
  const against = (...types: number[]): AuraEffect[] =>
    types.flatMap((type) => auraEffects(victim, type, ofSchool(school)));
  for (const shield of against(A.SCHOOL_ABSORB, A.MANA_SHIELD)) damage -= absorb(world, shield, damage);
  for (const link of against(A.SPLIT_DAMAGE_FLAT, A.SPLIT_DAMAGE_PCT)) {
    damage -= passOn(world, link, blow, damage);
  }
  return { damage, resisted, absorbed: amount - resisted - damage };
}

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

/** Whoever cast the aura takes part of the blow, and nothing lessens that part. */
function passOn(
  world: World,
  { aura, effect, amount }: AuraEffect,
  { attacker, school }: Blow,
  damage: number,
): number {
  const { spell, caster: sharer, bearer } = aura;
  if (sharer === bearer || sharer.isGone || !isAlive(sharer)) return 0;
  const part = Math.min(
    damage,
    effect.aura === A.SPLIT_DAMAGE_FLAT ? amount : Math.floor(damage * amount / 100),
  );
  if (part <= 0) return 0;
  world.broadcast(sharer, SMSG_SPELLNONMELEEDAMAGELOG, {
    target: sharer.guid,
    caster: attacker.guid,
    spell: spell.id,
    damage: part,
    school,
    absorbed: 0,
    resisted: 0,
    isPeriodic: false,
    blocked: 0,
    flags: 0,
  });
  dealDamage(world, { attacker, victim: sharer, amount: part, spell, isPeriodic: true });
  return part;
}
