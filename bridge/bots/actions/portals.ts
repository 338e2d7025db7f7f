/** Going from one map to another. */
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
