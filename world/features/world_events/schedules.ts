/** When a schedule has its event run. All dates are UTC. */
import { type Schedule, ScheduleType } from "../../../data/content/world_events.ts";
import { DAY_MS, MINUTE_MS } from "../../../lib/time.ts";

/** In milliseconds since 1970. It has ended at `until`. */
export type Span = readonly [from: number, until: number];

const MONDAY = 1;
const QUARTERS: readonly number[] = [0, 3, 6, 9];
const LUNAR_DAYS = 21;
const EASTER_DAYS = 7;

type Seasons = (year: number, schedule: Schedule) => Span[];

/** Those of one year, in order. */
const SEASONS: Readonly<Record<number, Seasons>> = {
  [ScheduleType.BY_DATE]: (_, { dates }) => dates ? [dates] : [],
  [ScheduleType.FIRST_FAIRE]: eachQuarter(0, 0, 7),
  [ScheduleType.SECOND_FAIRE]: eachQuarter(1, 0, 7),
  [ScheduleType.FIRST_FAIRE_BEGUN]: eachQuarter(0, 2, 1),
  [ScheduleType.SECOND_FAIRE_BEGUN]: eachQuarter(1, 2, 1),
  [ScheduleType.FIRST_FAIRE_BUILT]: eachQuarter(0, 1, 1),
  [ScheduleType.SECOND_FAIRE_BUILT]: eachQuarter(1, 1, 1),
  [ScheduleType.YEARLY]: (year, { dates }) => dates ? [inYear(dates, year)] : [],
  [ScheduleType.LUNAR_NEW_YEAR]: (year) => [lasting(lunarNewYear(year), LUNAR_DAYS)],
  [ScheduleType.EASTER]: (year) => [lasting(easterSunday(year), EASTER_DAYS)],
};

/** The occurrence that is under way at that time, or else the next. Undefined where none is to come. */
export function occurrenceFrom(schedule: Schedule, unixMs: number): Span | undefined {
  const year = new Date(unixMs).getUTCFullYear();
  const everyMs = schedule.everyMinutes * MINUTE_MS, lengthMs = schedule.lengthMinutes * MINUTE_MS;
  // A season can reach over the turn of the year.
  for (const each of [year - 1, year, year + 1]) {
    for (const [start, end] of SEASONS[schedule.type](each, schedule)) {
      if (end <= unixMs || end <= start) continue;
      if (lengthMs >= everyMs) return [start, end];
      const from = start + everyMs * Math.max(0, Math.floor((unixMs - start - lengthMs) / everyMs) + 1);
      if (from < end) return [from, Math.min(from + lengthMs, end)];
    }
  }
}

/** From the first Monday of one month in three, or from some days before it. */
function eachQuarter(firstMonth: number, daysEarly: number, days: number): Seasons {
  return (year) =>
    QUARTERS.map((quarter) => {
      const first = Date.UTC(year, quarter + firstMonth, 1);
      const toMonday = (MONDAY + 7 - new Date(first).getUTCDay()) % 7;
      return lasting(first + (toMonday - daysEarly) * DAY_MS, days);
    });
}

/** An end that falls earlier in the year than the start is the next year's. */
function inYear([from, until]: Span, year: number): Span {
  const start = new Date(from).setUTCFullYear(year), end = new Date(until).setUTCFullYear(year);
  return [start, end > start ? end : new Date(until).setUTCFullYear(year + 1)];
}

function lasting(from: number, days: number): Span {
  return [from, from + days * DAY_MS];
}

function lunarNewYear(year: number): number {
  return Temporal.PlainDate.from({ calendar: "chinese", year, month: 1, day: 1 })
    .toZonedDateTime("UTC").epochMilliseconds;
}

/** The Gregorian rule: the Sunday after the church's full moon of spring. */
function easterSunday(year: number): number {
  const cycle = year % 19, century = Math.floor(year / 100);
  const drift = century - Math.floor(century / 4) - Math.floor((8 * century + 13) / 25);
  const days = (19 * cycle + 15 + drift) % 30;
  const isBroughtForward = days === 29 || (days === 28 && cycle > 10);
  const fullMoon = Date.UTC(year, 2, 21 + days - Number(isBroughtForward));
  return fullMoon + (7 - new Date(fullMoon).getUTCDay()) * DAY_MS;
}
