/** How much a player may say, and for how long it may say nothing. */
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";

export const WINDOW_MS = 5000;
export const FLOOD_MUTE_MS = 10_000;

/** By account, so that another character is no way out. It ends at that many milliseconds since 1970. */
export const MUTES: PartFormat<{ readonly endsAt: number }> = {
  name: "mute",
  version: 1,
  shape: { endsAt: Number },
};

/** How often a player may do something in five seconds. */
export class Allowance {
  readonly #used = new Component(() => ({ since: -Infinity, count: 0 }));

  constructor(readonly limit: number) {}

  /** False once it is used up. */
  take(world: World, player: Player): boolean {
    const used = this.#used.of(player);
    if (world.now - used.since >= WINDOW_MS) Object.assign(used, { since: world.now, count: 0 });
    return ++used.count <= this.limit;
  }
}

export const lines = new Allowance(20);

/** A time of 0 lifts it. */
export function mute(world: World, accountId: number, ms: number): void {
  world.records.of(MUTES).set(accountId, { endsAt: world.unixMs + ms });
}

export function mutedForMs(world: World, accountId: number): number {
  return Math.max(0, (world.records.of(MUTES).get(accountId)?.endsAt ?? 0) - world.unixMs);
}

/** Counts one line or emote, and says why the player may not have it. */
export function objectionToSpeaking(world: World, player: Player): string | undefined {
  const { accountId } = player.session.character, mutes = world.records.of(MUTES);
  const msLeft = mutedForMs(world, accountId);
  if (msLeft > 0) return `You are muted for another ${Math.ceil(msLeft / 1000)} s.`;
  mutes.delete(accountId);
  if (lines.take(world, player)) return undefined;
  mute(world, accountId, FLOOD_MUTE_MS);
  return `You are talking too fast, and are muted for ${FLOOD_MUTE_MS / 1000} s.`;
}
