/** How one spell of weather follows another. */
import { SEASONS, type WeatherChances } from "../../../data/content/outdoors.ts";
import { clamp } from "../../../lib/math.ts";
import type { Random } from "../../../lib/random.ts";
import { DAY_MS } from "../../../lib/time.ts";

export const WeatherType = { FINE: 0, RAIN: 1, SNOW: 2, STORM: 3 } as const;

export interface Weather {
  readonly type: number;
  /** From 0 to 1: light in the first third, and heavy in the last. */
  readonly grade: number;
}

export const FINE: Weather = { type: WeatherType.FINE, grade: 0 };

const FIRST_DAY_OF_SPRING = 78;
const DAYS_IN_SEASON = 91;
const THIRD = 1 / 3;
const HEAVIEST = 0.9999;
/** Below each of these a roll of a hundred means that it stays, eases, or worsens. Above, it turns sharply. */
const Roll = { STAYS: 30, EASES: 60, WORSENS: 90 } as const;

export function nextWeather(random: Random, now: Weather, chances: WeatherChances): Weather {
  const roll = random.int(0, 99), isLight = now.grade < THIRD;
  const graded = (grade: number): Weather => ({ ...now, grade: clamp(grade, 0, HEAVIEST) });
  if (roll < Roll.STAYS) return now;
  if (now.type !== WeatherType.FINE) {
    if (roll < Roll.EASES) {
      if (!isLight) return graded(now.grade - THIRD);
    } else if (roll < Roll.WORSENS) return graded(now.grade + THIRD);
    else if (isLight) return graded(HEAVIEST);
    else if (now.grade > 2 * THIRD && random.chance(50)) return graded(now.grade - 2 * THIRD);
  }
  const type = drawType(random, chances), thirds = roll < Roll.WORSENS ? 0 : random.int(1, 2);
  return type === WeatherType.FINE ? FINE : { type, grade: THIRD * (thirds + random.float()) };
}

function drawType(random: Random, { rain, snow, storm }: WeatherChances): number {
  const roll = random.int(1, 100);
  if (roll <= rain) return WeatherType.RAIN;
  if (roll <= rain + snow) return WeatherType.SNOW;
  return roll <= rain + snow + storm ? WeatherType.STORM : WeatherType.FINE;
}

/** An index into `SEASONS`. */
export function seasonAt(unixMs: number): number {
  const day = Math.floor((unixMs - Date.UTC(new Date(unixMs).getUTCFullYear(), 0, 1)) / DAY_MS);
  return Math.floor((day - FIRST_DAY_OF_SPRING + 365) / DAYS_IN_SEASON) % SEASONS.length;
}
