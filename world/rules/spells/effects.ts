/** What each kind of spell effect does. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { SpellEffect } from "../../../data/client/tables.ts";
import { Resource } from "../../kernel/component.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_SPELLENERGIZELOG } from "../../protocol/messages/spells.ts";
import { addAura } from "../auras/auras.ts";
import { startAttack } from "../combat/auto_attack.ts";
import { rollWeaponDamage } from "../combat/combatants.ts";
import { damageMultiplier } from "../stats/stats.ts";
import { addPower } from "../vitals.ts";
import { healWithSpell, logged, strikeWithSpell } from "./outcomes.ts";
import type { Cast } from "./state.ts";

/** The cast's target is the unit that this effect reaches. */
export type EffectKind = (world: World, cast: Cast, amount: number, effect: SpellEffect) => void;

/** Knowing the spell, or seeing it cast, is all there is to it. */
const NOTHING_MORE: EffectKind = () => {};

/** By `SpellEffectType`. A feature adds the kinds that are its own. */
export const effectKinds = new Resource(() =>
  new Map<number, EffectKind>([
    [SpellEffectType.SCHOOL_DAMAGE, schoolDamage],
    [SpellEffectType.WEAPON_DAMAGE, weaponDamage],
    [SpellEffectType.HEAL, healWithSpell],
    [SpellEffectType.ENERGIZE, energize],
    [SpellEffectType.APPLY_AURA, applyAura],
    [SpellEffectType.ATTACK, (world, { caster, target }) => startAttack(world, caster, target)],
    [SpellEffectType.LANGUAGE, NOTHING_MORE],
    [SpellEffectType.DUMMY, NOTHING_MORE],
  ])
);

function schoolDamage(world: World, cast: Cast, amount: number): void {
  strikeWithSpell(world, cast, amount * damageMultiplier(cast.caster, cast.spell.school));
}

function weaponDamage(world: World, cast: Cast, bonus: number): void {
  strikeWithSpell(
    world,
    cast,
    rollWeaponDamage(world, cast.caster) + bonus * damageMultiplier(cast.caster, cast.spell.school),
  );
}

function energize(world: World, cast: Cast, amount: number, { miscValue: power }: SpellEffect): void {
  world.broadcast(cast.caster, SMSG_SPELLENERGIZELOG, { ...logged(cast), power, amount });
  addPower(cast.target, power, amount);
}

/** All of a spell's aura effects make one aura, which the first of them adds. */
function applyAura(
  world: World,
  { spell, caster, target }: Cast,
  _amount: number,
  effect: SpellEffect,
): void {
  const isFirst = spell.effects.find(({ type }) => type === effect.type) === effect;
  if (isFirst && isAlive(target)) addAura(world, target, { spell, caster });
}
