/** Telling spells apart by what the client's table says that they do. */
import type { KnownSpell, SpellEffectView, SpellTrait } from "../../sdk/mod.ts";

export type SpellTest = (spell: KnownSpell) => boolean;

const BLOWS = [
  "school_damage",
  "health_leech",
  "weapon_damage",
  "weapon_damage_noschool",
  "normalized_weapon_dmg",
  "weapon_percent_damage",
];
const BOONS = [
  "mod_resistance",
  "mod_stat",
  "mod_attack_power",
  "mod_ranged_attack_power",
  "damage_shield",
  "proc_trigger_damage",
  "mod_damage_percent_done",
];
const LEAST_BUFF_MS = 30_000;

export function does(...kinds: string[]): SpellTest {
  return ({ effects = [] }) => effects.some(({ kind }) => kinds.includes(kind));
}

export function has(trait: SpellTrait): SpellTest {
  return ({ traits = [] }) => traits.includes(trait);
}

export function all(...tests: SpellTest[]): SpellTest {
  return (spell) => tests.every((test) => test(spell));
}

export function not(test: SpellTest): SpellTest {
  return (spell) => !test(spell);
}

export const instant: SpellTest = (spell) => !spell.castTimeMs && !has("channelled")(spell);
export const hitsArea: SpellTest = ({ effects = [] }) =>
  effects.some(({ on, radius }) => on === "enemy" && radius);
export const heals: SpellTest = does("heal");
export const wounds: SpellTest = all(does("periodic_damage"), not(hitsArea), not(has("finisher")));
/** Plain damage to one enemy. */
export const strikes: SpellTest = all(
  does(...BLOWS),
  not(hitsArea),
  not(wounds),
  not(has("finisher")),
  not(has("auto_repeat")),
);
export const stuns: SpellTest = all(does("mod_stun"), not(has("broken_by_damage")));
export const grantsPower: SpellTest = all(
  does("energize"),
  ({ target, powerType }) => target === "self" && powerType !== "health",
);
export const plantsTotem: SpellTest = ({ effects = [] }) =>
  effects.some(({ kind }) => kind.startsWith("summon_totem"));
export const buffs: SpellTest = ({ effects = [], durationMs = Infinity }) =>
  durationMs >= LEAST_BUFF_MS && effects.every(({ on, formId }) => on !== "enemy" && !formId) &&
  effects.some(({ kind, amount }) => BOONS.includes(kind) && amount > 0);

/** Enough to rank spells of one kind. */
export function strength({ effects = [] }: { readonly effects?: readonly SpellEffectView[] }): number {
  return effects.reduce((sum, { amount, perComboPoint = 0 }) => sum + Math.max(0, amount) + perComboPoint, 0);
}
