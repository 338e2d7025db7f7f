/** The places at which code can step in for what a spell's data cannot say. `world/scripts/spells` has that code. */
import { AuraType } from "../../../data/client/spell_codes.ts";
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import { Resource } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { type Aura, type AuraEffect, auraEffects } from "../auras/state.ts";
import type { Strike } from "../combat/damage.ts";
import type { Cast, Hit } from "./state.ts";
import { ruleOf } from "./traits.ts";

/** In the order in which a cast comes to them. */
export interface CastHooks {
  /** A `CastFailure`. It is asked as the cast begins, and again as it goes off. */
  check?(cast: Cast): number | undefined;
  /** False spares a unit that the effect would reach. */
  reaches?(cast: Cast, effect: SpellEffect, unit: Unit): boolean;
  /** The amount of an effect that is no aura, before spell power. */
  amount?(hit: Hit, plain: number, effect: SpellEffect): number;
  /** Before the effect's own code, of which a dummy or script effect has none. */
  onEffect?(hit: Hit, amount: number, effect: SpellEffect): void;
  onSummon?(cast: Cast, creature: Unit): void;
  /** All effects have reached this unit. */
  onHit?(hit: Hit): void;
  /** It has gone off, whether or not it hit. */
  onCast?(cast: Cast): void;
  /** How much of its threat it causes when it is cast on a friend. */
  readonly helpfulThreatShare?: number;
}

export interface AuraHooks {
  /** The effects that the aura has, in place of those that the spell states. */
  auraEffects?(stated: readonly SpellEffect[]): readonly SpellEffect[];
  /** Before spell power. */
  auraAmount?(aura: Aura, plain: number, effect: SpellEffect, comboPoints: number): number;
  onApply?(aura: Aura): void;
  onRemove?(aura: Aura): void;
  /** Ticks count from 1. */
  tickAmount?(each: AuraEffect, tick: number): number;
  onTick?(each: AuraEffect): void;
  /** False lets pass a deed that the aura would react to. */
  mayProc?(aura: Aura, strike: Strike): boolean;
  /** Takes the place of the aura's own reaction. */
  onProc?(aura: Aura, other: Unit, strike: Strike): void;
  /** What a dummy or class-script aura adds to its bearer's chance of a critical spell. */
  critChance?(each: AuraEffect, cast: Cast): number;
  /** How much power such an aura lets its bearer keep through a change of form. */
  keptPower?(each: AuraEffect): number;
  /** What such an aura makes of the healing that its bearer gets. `share` is the spell's share of spell power. */
  healingTaken?(each: AuraEffect, spell: Spell, amount: number, share: number): number;
}

export type SpellScript = CastHooks & AuraHooks;

const NO_SCRIPT: SpellScript = {};

/** By the name in `spell_scripts`. */
export const spellScripts = new Resource(() => new Map<string, SpellScript>());
/** For spells that CMaNGOS knows by id or by family, and that have no row there. */
export const builtInScripts = new Resource<{ fits(spell: Spell): boolean; script: SpellScript }[]>(() => []);
const found = new Resource(() => new Map<Spell, SpellScript>());

export function scriptOf(world: World, spell: Spell): SpellScript {
  return found.of(world).get(spell) ?? bind(world, spell);
}

/** The unit's aura effects that do nothing but what a script makes of them. */
export function markersOn(unit: Unit): AuraEffect[] {
  return [...auraEffects(unit, AuraType.DUMMY), ...auraEffects(unit, AuraType.OVERRIDE_CLASS_SCRIPTS)];
}

function bind(world: World, spell: Spell): SpellScript {
  const name = ruleOf(world.content, spell, "scriptName");
  const named = name ? spellScripts.of(world).get(name) : undefined;
  const builtIn = builtInScripts.of(world).find(({ fits }) => fits(spell))?.script;
  if (name && !named) world.countUnsupported(`spell script ${name}`);
  const script = named || builtIn ? { ...builtIn, ...named } : NO_SCRIPT;
  found.of(world).set(spell, script);
  return script;
}
