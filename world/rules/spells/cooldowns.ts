/** Cooldowns run on the calendar, so that they go on while a player is away. */
import type { Spell } from "../../../data/client/tables.ts";
import { Component } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import type { Cast } from "./state.ts";

export interface Cooldown {
  readonly spell: number;
  /** The item that it was cast through; 0 for none. */
  readonly item: number;
  readonly category: number;
  /** In milliseconds since 1970. */
  readonly endsAt: number;
  readonly categoryEndsAt: number;
}

/** A client counts the global cooldown from its own key press, and its requests wait for a tick. */
const GLOBAL_LEEWAY_MS = 100;

export const cooldownsOf = new Component<Cooldown[]>(() => []);
const globalEndsAt = new Component<number>(() => 0);

export function runningCooldowns(world: World, unit: Unit): Cooldown[] {
  return cooldownsOf.of(unit).filter(({ endsAt, categoryEndsAt }) =>
    Math.max(endsAt, categoryEndsAt) > world.unixMs
  );
}

export function isCoolingDown(world: World, cast: Cast): boolean {
  const { spell, caster } = cast, { category } = timesOf(cast), now = world.unixMs;
  if (spell.globalCooldownMs > 0 && world.now + GLOBAL_LEEWAY_MS < globalEndsAt.of(caster)) return true;
  return cooldownsOf.of(caster).some((running) =>
    (running.spell === spell.id && running.endsAt > now) ||
    (category !== 0 && running.category === category && running.categoryEndsAt > now)
  );
}

export function startCooldown(world: World, cast: Cast): void {
  const { cooldownMs, category, categoryCooldownMs } = timesOf(cast), now = world.unixMs;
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
  if (spell.globalCooldownMs > 0) globalEndsAt.set(caster, world.now + spell.globalCooldownMs);
}

export function clearGlobalCooldown(unit: Unit): void {
  globalEndsAt.set(unit, 0);
}

/** An item's own times, where it has any, take the place of the spell's. */
function timesOf({ spell, item }: Cast): Pick<Spell, "cooldownMs" | "category" | "categoryCooldownMs"> {
  return item && (item.spell.cooldownMs >= 0 || item.spell.categoryCooldownMs >= 0) ? item.spell : spell;
}
