/** What is too strong to fight, and the way round it. */
import { bearing, between, flatDistance, stepFrom } from "../../../lib/geometry.ts";
import { clamp } from "../../../lib/math.ts";
import type { Place, UnitView } from "../../sdk/mod.ts";
import type { Bot } from "../bot.ts";
import type { Spot } from "./directions.ts";

/** The most levels above ours that we take on. */
const LEVELS_DARED = { plain: 4, elite: 1 } as const;
/** Something far above our level notices us from this far. */
export const DANGER_YARDS = 36;
const BERTH_YARDS = 50;

export function isOverwhelming({ self }: Bot, { level, elite }: UnitView): boolean {
  return level > self.level + (elite ? LEVELS_DARED.elite : LEVELS_DARED.plain);
}

export function dangersInSight(bot: Bot): UnitView[] {
  return bot.creatures((each) => each.attackable && each.reaction === "hostile" && isOverwhelming(bot, each));
}

/** A point to one side of a danger that lies on the straight way, if one does and the way leads past it. */
export function detourTo(bot: Bot, to: Spot): Spot | undefined {
  const from = bot.self.pos, end = { x: to.x, y: to.y, z: from.z };
  const danger = bot.nearest(
    dangersInSight(bot).filter(({ pos }) =>
      Math.min(flatDistance(from, pos), flatDistance(end, pos)) > DANGER_YARDS &&
      flatDistance(nearestOnWay(from, end, pos), pos) < DANGER_YARDS
    ),
  );
  return danger && awayFrom(danger.pos, nearestOnWay(from, end, danger.pos));
}

/** Where one is safe from it, on the side where `side` lies. */
export function awayFrom(danger: Place, side: Place): Spot {
  const { x, y } = stepFrom(danger, bearing(danger, side), BERTH_YARDS);
  return { x, y };
}

function nearestOnWay(from: Place, to: Place, point: Place): Place {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  return between(from, to, clamp(share, 0, 1));
}
