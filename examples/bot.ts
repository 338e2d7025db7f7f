/** Lets a bot play up to a level, and prints its goals. docs/sdk.md says how to run it. */
import { createBot } from "../bridge/bots/mod.ts";
import type { Sdk } from "../bridge/sdk/mod.ts";
import { playFromCommandLine } from "./enter.ts";

export async function playToLevel(sdk: Sdk, level: number, print: (line: string) => void): Promise<void> {
  const bot = createBot(sdk, {
    seed: 1,
    onDecision: (layer, { what, why }) => layer === "goal" && print(`${what}: ${why}`),
  });
  await bot.play(() => sdk.state.self.level >= level);
}

if (import.meta.main) await playFromCommandLine((sdk) => playToLevel(sdk, 10, console.log));
