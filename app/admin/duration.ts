import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../lib/time.ts";

const UNIT_MS: Readonly<Record<string, number>> = { m: MINUTE_MS, h: HOUR_MS, d: DAY_MS, w: 7 * DAY_MS };

/** Of a time such as `30m`, `12h`, `7d` or `2w`. Undefined for any other text. */
export function durationMs(typed: string): number | undefined {
  const [, count, unit] = /^(\d{1,7}) ?([mhdw])$/.exec(typed.toLowerCase()) ?? [];
  return count ? Number(count) * UNIT_MS[unit] : undefined;
}
