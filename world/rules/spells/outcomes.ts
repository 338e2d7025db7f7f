/** Whether a spell lands, and the damage and healing that it then does. */
import { DamageClass, School } from "../../../data/client/spell_codes.ts";
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import type { Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import type { Guid } from "../../protocol/guid.ts";
import {
  SMSG_SPELLHEALLOG,
  SMSG_SPELLNONMELEEDAMAGELOG,
  SpellHitFlag,
  SpellMiss,
} from "../../protocol/messages/spells.ts";
import { attackTable, type MeleeOutcome, rollOutcome, spellMissChance } from "../combat/attack_table.ts";
import { asAttacker, asDefender, throughArmor } from "../combat/combatants.ts";
import { dealDamage, heal } from "../combat/damage.ts";
import { isEvading } from "../combat/threat.ts";
import { combatStats } from "../stats/stats.ts";
import type { Cast } from "./state.ts";

const SPELL_CRIT_MULTIPLIER = 1.5;
const ABILITY_CRIT_MULTIPLIER = 2;

const AVOIDED_AS: Partial<Record<MeleeOutcome, number>> = {
  miss: SpellMiss.MISS,
  dodge: SpellMiss.DODGE,
  parry: SpellMiss.PARRY,
};

/** A `SpellMiss`, for a spell cast at an enemy. */
export function rollMiss(world: World, { spell, caster, target }: Cast): number {
  if (isEvading(target)) return SpellMiss.EVADE;
  if (spell.damageClass === DamageClass.NONE) return SpellMiss.NONE;
  const defender = asDefender(target, caster);
  if (spell.damageClass === DamageClass.MAGIC) {
    return world.random.chance(spellMissChance(levelOf(caster), defender))
      ? SpellMiss.RESIST
      : SpellMiss.NONE;
  }
  const { miss, dodge, parry } = attackTable(asAttacker(caster), defender);
  return AVOIDED_AS[rollOutcome({ miss, dodge, parry }, world.random)] ?? SpellMiss.NONE;
}

/** An effect's amount at the caster's level. */
export function rollAmount(world: World, spell: Spell, effect: SpellEffect, caster: Unit): number {
  const level = spell.maxLevel > 0 ? Math.min(levelOf(caster), spell.maxLevel) : levelOf(caster);
  const roll = effect.dieSides > 1 ? world.random.int(effect.baseDice, effect.dieSides) : effect.baseDice;
  return Math.trunc(effect.basePoints + roll + Math.max(0, level - spell.spellLevel) * effect.pointsPerLevel);
}

export function strikeWithSpell(world: World, cast: Cast, amount: number): void {
  const { spell, caster, target } = cast, multiplier = rollCrit(world, cast);
  const damage = Math.round(
    multiplier * (spell.school === School.PHYSICAL ? throughArmor(amount, caster, target) : amount),
  );
  world.broadcast(caster, SMSG_SPELLNONMELEEDAMAGELOG, {
    ...logged(cast),
    damage,
    school: spell.school,
    absorbed: 0,
    resisted: 0,
    isPeriodic: false,
    blocked: 0,
    flags: multiplier > 1 ? SpellHitFlag.CRITICAL : 0,
  });
  dealDamage(world, { attacker: caster, victim: target, amount: damage });
}

export function healWithSpell(world: World, cast: Cast, plain: number): void {
  const multiplier = rollCrit(world, cast), amount = Math.round(multiplier * plain);
  world.broadcast(cast.caster, SMSG_SPELLHEALLOG, { ...logged(cast), amount, isCritical: multiplier > 1 });
  heal(world, cast.caster, cast.target, amount);
}

export function logged({ spell, caster, target }: Cast): { target: Guid; caster: Guid; spell: number } {
  return { target: target.guid, caster: caster.guid, spell: spell.id };
}

function rollCrit(world: World, { spell, caster, target }: Cast): number {
  if (spell.damageClass === DamageClass.NONE) return 1;
  if (spell.damageClass === DamageClass.MAGIC) {
    return world.random.chance(combatStats.of(caster).spellCrit) ? SPELL_CRIT_MULTIPLIER : 1;
  }
  const { crit = 0 } = attackTable(asAttacker(caster), asDefender(target, caster));
  return world.random.chance(crit) ? ABILITY_CRIT_MULTIPLIER : 1;
}
