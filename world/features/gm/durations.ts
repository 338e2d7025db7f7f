/** Lengths of time, as they are typed and shown. */
import { counted } from "../../../lib/words.ts";
import { type Arg, single } from "./args.ts";
import { echo, refuse } from "./call.ts";

const UNITS = [["day", 86_400], ["hour", 3600], ["minute", 60], ["second", 1]] as const;
const MAX_DAYS = 3650;

/** Seconds, typed as `90` or as `1d2h30m10s`. */
export const duration: Arg<number> = single(({ text }, _, name) => {
  const counts = /^(?=.)(?:(\d+)d)?(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s?)?$/i.exec(text)?.slice(1) ??
    refuse(`${name} must be seconds, or a time such as 1d2h30m, not ${echo(text)}.`);
  const seconds = UNITS.reduce((sum, [, size], i) => sum + size * Number(counts[i] ?? 0), 0);
  return seconds <= MAX_DAYS * UNITS[0][1] ? seconds : refuse(`${name} must be ${MAX_DAYS} days at most.`);
});

/** Such as `1 hour 5 seconds`. */
export function spoken(seconds: number): string {
  const parts = UNITS.flatMap(([unit, size], i) => {
    const count = Math.floor(seconds % (UNITS[i - 1]?.[1] ?? Infinity) / size);
    return count > 0 ? counted(count, unit) : [];
  });
  return parts.join(" ") || "0 seconds";
}

export function dateOf(unixMs: number): string {
  return `${new Date(unixMs).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
