/** A capture point's slider, which runs from 0 for the Horde to 100 for the Alliance. */
import { figureOf } from "../../../data/client/game_objects.ts";
import type { Side } from "../../../data/client/sides.ts";
import type { GameObjectTemplate } from "../../../data/content/game_objects.ts";
import { clamp } from "../../../lib/math.ts";

export type Turn = "Win" | "Progress" | "Neutral" | "Contest";

export interface Hold {
  readonly slider: number;
  readonly holder?: Side;
  /** The last thing that happened to it. */
  readonly turn: Turn;
}

export const STEP_MS = 5000;
const FULL = 100;
const MIDDLE = FULL / 2;

export const UNTOUCHED: Hold = { slider: MIDDLE, turn: "Neutral" };

/** One step later, in which `side` had `lead` more players there than the other. */
export function pushed(template: GameObjectTemplate, hold: Hold, side: Side, lead: number): Hold {
  const step = FULL * STEP_MS / 1000 / secondsToCross(template, lead);
  const slider = clamp(Math.fround(hold.slider + (side === "alliance" ? step : -step)), 0, FULL);
  if (Math.floor(slider) === Math.floor(hold.slider)) return { ...hold, slider };
  const gained = (side === "alliance" ? 1 : -1) * (slider - MIDDLE);
  const halfBand = figureOf(template, "neutralPercent") / 2;
  if (Math.floor(slider) === (side === "alliance" ? FULL : 0)) return { slider, holder: side, turn: "Win" };
  if (gained > halfBand) return { slider, holder: side, turn: "Progress" };
  return gained >= -halfBand ? { slider, turn: "Neutral" } : { ...hold, slider, turn: "Contest" };
}

function secondsToCross(template: GameObjectTemplate, lead: number): number {
  const fastest = figureOf(template, "fastestSeconds"), slowest = figureOf(template, "slowestSeconds");
  const most = figureOf(template, "mostLead"), span = most - figureOf(template, "leastLead");
  return Math.max(1, fastest + (span > 0 ? Math.max(0, most - lead) / span * (slowest - fastest) : 0));
}
