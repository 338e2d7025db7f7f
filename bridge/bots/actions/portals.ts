/** Going from one map to another. */
import { RequestError } from "../../sdk/mod.ts";
import type { Bot } from "../bot.ts";
import type { Spot } from "../knowledge/directions.ts";
import { lookAround, walk, type WalkEnd } from "./walking.ts";

const THRESHOLD_YARDS = 15;

/** By the portal that is near this spot. */
export async function goThrough(bot: Bot, spot: Spot, why: string): Promise<WalkEnd> {
  const { map } = bot.self, { x, y } = spot;
  const end = await walk(bot, { x, y }, why, { within: THRESHOLD_YARDS });
  if (bot.self.map !== map) return "arrived";
  if (end !== "arrived") return end;
  lookAround(bot);
  bot.mind.decide("action", "go through the portal", why);
  return (await bot.sdk.enterPortal({ x, y })).ok ? "arrived" : "blocked";
}

/** A walk can cross a portal at any step. What was being done is then dropped, and the next turn starts afresh. */
export function unlessBetweenMaps({ state }: Bot, error: unknown): void {
  if (!(error instanceof RequestError && error.code === "not_in_world" && state.inWorld)) throw error;
}
