/** Cooldowns run on the calendar, so that they go on while a player is away. */
import { Modifier, Prevention, SpellAttribute } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { Component } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { Fields } from "../../kernel/shapes.ts";
import type { World } from "../../kernel/world.ts";
import { aurasOn } from "../auras/state.ts";
import { modified } from "./modifiers.ts";
import type { Cast } from "./state.ts";
import { appliesAura } from "./traits.ts";

export interface Cooldown {
  readonly spell: number;
  /** The item that it was cast through; 0 for none. */
  readonly item: number;
  readonly category: number;
  /** In milliseconds since 1970. */
  readonly endsAt: number;
  readonly categoryEndsAt: number;
}

export const COOLDOWN_SHAPE: Fields<Cooldown> = {
  spell: Number,
  item: Number,
  category: Number,
  endsAt: Number,
  categoryEndsAt: Number,
};

/** A client counts the global cooldown from its own key press, and its requests wait for a tick. */
const GLOBAL_LEEWAY_MS = 100;

export const cooldownsOf = new Component<Cooldown[]>(() => []);
const globalEndsAt = new Component<number>(() => 0);
/** By school, in game time. */
const lockedUntil = new Component<number[]>(() => []);

export function runningCooldowns(world: World, unit: Unit): Cooldown[] {
  return cooldownsOf.of(unit).filter(({ endsAt, categoryEndsAt }) =>
    Math.max(endsAt, categoryEndsAt) > world.unixMs
  );
}

/** Those that run, with the times that are left, as a client is told of them. */
export function shownCooldowns(
  world: World,
  unit: Unit,
): (Cooldown & { cooldownMs: number; categoryCooldownMs: number })[] {
  const left = (endsAt: number): number => Math.max(0, endsAt - world.unixMs);
  return runningCooldowns(world, unit).map((each) => ({
    ...each,
    cooldownMs: left(each.endsAt),
    categoryCooldownMs: left(each.categoryEndsAt),
  }));
}

export function isCoolingDown(world: World, cast: Cast): boolean {
  const { spell, caster } = cast, { category } = timesOf(cast), now = world.unixMs;
  if (spell.globalCooldownMs > 0 && world.now + GLOBAL_LEEWAY_MS < globalEndsAt.of(caster)) return true;
  if (
    spell.preventionType === Prevention.SILENCE && world.now < (lockedUntil.of(caster)[spell.school] ?? 0)
  ) return true;
  if (waitsForItsEnd(spell) && aurasOn.of(caster).some((aura) => aura.spell === spell)) return true;
  return cooldownsOf.of(caster).some((running) =>
    (running.spell === spell.id && running.endsAt > now) ||
    (category !== 0 && running.category === category && running.categoryEndsAt > now)
  );
}

export function startCooldown(world: World, cast: Cast): void {
  const times = timesOf(cast), { category } = times, now = world.unixMs;
  const [cooldownMs, categoryCooldownMs] = [times.cooldownMs, times.categoryCooldownMs].map((ms) =>
    ms > 0 ? modified(world, cast.caster, cast.spell, Modifier.COOLDOWN, ms) : 0
  );
  if (cooldownMs <= 0 && categoryCooldownMs <= 0) return;
  const started = {
    spell: cast.spell.id,
    item: cast.item?.entry ?? 0,
    category,
    endsAt: now + cooldownMs,
    categoryEndsAt: now + categoryCooldownMs,
  };
  cooldownsOf.set(cast.caster, [...runningCooldowns(world, cast.caster), started]);
}

export function startGlobalCooldown(world: World, { spell, caster }: Cast): void {
  if (spell.globalCooldownMs > 0) {
    globalEndsAt.set(
      caster,
      world.now + modified(world, caster, spell, Modifier.GLOBAL_COOLDOWN, spell.globalCooldownMs),
    );
  }
}

/** Such a spell, as Stealth is, cools down from the end of its aura. */
export function waitsForItsEnd(spell: Spell): boolean {
  return (spell.attributes & SpellAttribute.COOLS_DOWN_WHEN_IT_ENDS) !== 0 && spell.effects.some(appliesAura);
}

export const schoolLocked = new GameEvent<
  { readonly unit: Unit; readonly school: number; readonly ms: number }
>();

export function lockSchool(world: World, unit: Unit, school: number, ms: number): void {
  lockedUntil.of(unit)[school] = world.now + ms;
  world.emit(schoolLocked, { unit, school, ms });
}

export function clearGlobalCooldown(unit: Unit): void {
  globalEndsAt.set(unit, 0);
}

/** An item's own times, where it has any, take the place of the spell's. */
function timesOf({ spell, item }: Cast): Pick<Spell, "cooldownMs" | "category" | "categoryCooldownMs"> {
  return item && (item.spell.cooldownMs >= 0 || item.spell.categoryCooldownMs >= 0) ? item.spell : spell;
}
