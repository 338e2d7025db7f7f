/** Bots on a test realm. */
import { createBot, type Decision, type Layer, type PlayerBot } from "../../bridge/bots/mod.ts";
import type { Agent } from "./agent.ts";

export const MINUTE_MS = 60_000;

/** A race for each class, so that all eight races and both camps are played. */
export const RACE_OF_CLASS: Readonly<Record<string, string>> = {
  warrior: "human",
  paladin: "dwarf",
  hunter: "night elf",
  rogue: "gnome",
  priest: "troll",
  shaman: "orc",
  mage: "human",
  warlock: "undead",
  druid: "tauren",
};

export interface WatchedBot {
  readonly bot: PlayerBot;
  readonly trace: readonly (Decision & { readonly layer: Layer })[];
  /** Fails, with the last decisions, if it takes more game time than that. */
  playUntil(isDone: () => unknown, minutes: number): Promise<void>;
}

export function watchBot({ sdk, clock }: Agent, seed: number = 1): WatchedBot {
  const trace: (Decision & { layer: Layer })[] = [];
  const bot = createBot(sdk, { seed, onDecision: (layer, decision) => trace.push({ layer, ...decision }) });
  async function playUntil(isDone: () => unknown, minutes: number): Promise<void> {
    const end = clock.now() + minutes * MINUTE_MS;
    await bot.play(() => isDone() || clock.now() > end);
    const last = trace.slice(-20).map(({ layer, what, why }) => `${layer}: ${what} (${why})`);
    if (!isDone()) throw new Error(`Not ${isDone} after ${minutes} minutes:\n${last.join("\n")}`);
  }
  return { bot, trace, playUntil };
}
