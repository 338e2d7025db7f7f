/** What spell scripts are bound with, and what several of them do. */
import { AuraType } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { SMSG_CLEAR_COOLDOWN } from "../../protocol/messages/spells.ts";
import { addAura, type NewAura } from "../../rules/auras/auras.ts";
import { about, type Aura, aurasOn, hasAura } from "../../rules/auras/state.ts";
import { triggerSpell } from "../../rules/spells/cast.ts";
import { cooldownsOf, runningCooldowns } from "../../rules/spells/cooldowns.ts";
import { builtInScripts, type SpellScript, spellScripts } from "../../rules/spells/scripts.ts";
import type { Cast } from "../../rules/spells/state.ts";
import { Hand, isInFamily } from "../../rules/spells/traits.ts";
import { FISTS } from "../../rules/stats/base.ts";
import { attackPowerOf, weaponsOf } from "../../rules/stats/weapons.ts";

export { SpellFamily as Family } from "../../../data/client/spell_codes.ts";

export type SpellTest = (spell: Spell) => boolean;
/** For each rank of one spell, by its id, a figure or another spell's id. */
export type ByRank<T = number> = Readonly<Record<number, T>>;

export function bindByName(world: World, scripts: Readonly<Record<string, SpellScript>>): void {
  for (const [name, script] of Object.entries(scripts)) spellScripts.of(world).set(name, script);
}

/** Of those that fit a spell, the first counts. */
export function bindWhere(world: World, fits: SpellTest, script: SpellScript): void {
  builtInScripts.of(world).push({ fits, script });
}

export function withId(...ids: readonly number[]): SpellTest {
  return ({ id }) => ids.includes(id);
}

export function among(ranks: ByRank<unknown>): SpellTest {
  return ({ id }) => id in ranks;
}

/** A talent or set bonus that has one of these class scripts. */
export function withClassScript(...scripts: readonly number[]): SpellTest {
  return ({ effects }) =>
    effects.some(({ aura, miscValue }) =>
      aura === AuraType.OVERRIDE_CLASS_SCRIPTS && scripts.includes(miscValue)
    );
}

export function withFlags(family: number, low: number, high: number = 0): SpellTest {
  return (spell) => isInFamily(spell, family, [low, high]);
}

/** The ranks of some talents have nothing else in common. */
export function withIcon(family: number, icon: number): SpellTest {
  return (spell) => spell.family === family && spell.icon === icon;
}

/** Casts a spell as part of another. With no id, as for an unknown rank, it does nothing. */
export function follow(
  world: World,
  { caster, target, isProc }: Pick<Cast, "caster" | "target" | "isProc">,
  id: number | undefined,
  amount?: number,
): void {
  const amounts = amount === undefined ? undefined : [Math.trunc(amount)];
  if (id) triggerSpell(world, id, { caster, target, isProc, amounts });
}

export function castOnSelf(world: World, unit: Unit, id: number | undefined, amount?: number): void {
  follow(world, { caster: unit, target: unit }, id, amount);
}

/** Has an aura's bearer cast a spell as the aura's reaction. */
export function react(
  world: World,
  { bearer }: Aura,
  target: Unit,
  id: number | undefined,
  amount?: number,
): void {
  follow(world, { caster: bearer, target, isProc: true }, id, amount);
}

/** Puts a spell's aura on a unit with no cast, so that nothing can miss, resist or be angered. */
export function bestow(world: World, unit: Unit, id: number, more: Partial<NewAura> = {}): void {
  const spell = world.content.spells.get(id);
  if (spell) addAura(world, unit, { spell, caster: unit, ...more });
  else world.countUnsupported(`spell ${id}, which is missing`);
}

/** For a spell that leaves an aura on its target, which makes that immune to the spell for a while. */
export function leaving(world: World, id: number): SpellScript {
  return {
    check: ({ spell, target }) =>
      hasAura(target, AuraType.MECHANIC_IMMUNITY, about(spell.mechanic))
        ? CastFailure.TARGET_AURASTATE
        : undefined,
    onCast: ({ caster, target }) => bestow(world, target, id, { caster }),
  };
}

export function findAura(unit: Unit, fits: SpellTest): Aura | undefined {
  return aurasOn.of(unit).find(({ spell }) => fits(spell));
}

/** 0 where there is no aura, or it lacks that effect. */
export function amountOf(aura: Aura | undefined, index: number = 0): number {
  return aura?.effects.find(({ effect }) => effect.index === index)?.amount ?? 0;
}

/** Talents and set bonuses that change a spell's code are known by such a number. */
export function hasClassScript(unit: Unit, script: number): boolean {
  return hasAura(unit, AuraType.OVERRIDE_CLASS_SCRIPTS, about(script));
}

export function meleePowerOf(unit: Unit): number {
  return attackPowerOf(unit, Hand.MAIN);
}

/** Of the main hand, without haste. */
export function swingSecondsOf(unit: Unit): number {
  return (weaponsOf.of(unit)[Hand.MAIN] ?? FISTS).attackTimeMs / 1000;
}

export function endCooldowns(world: World, unit: Unit, fits: SpellTest): void {
  const { ended = [], kept = [] } = Object.groupBy(runningCooldowns(world, unit), ({ spell: id }) => {
    const spell = world.content.spells.get(id);
    return spell && fits(spell) ? "ended" : "kept";
  });
  cooldownsOf.set(unit, kept);
  if (!isPlayer(unit)) return;
  for (const { spell } of ended) world.send(unit, SMSG_CLEAR_COOLDOWN, { spell, guid: unit.guid });
}
