/** The costs that a command reports on its stdout. */
import { z } from "zod";

/** Each is a line of the trajectory. Any more are added to the last. */
const MAX_REPORTS = 1000;

const amount = z.number().min(0).optional();
const usage = z.object({ inputTokens: amount, outputTokens: amount, costUsd: amount });

type Usage = z.output<typeof usage>;

export function usagesIn(printed: string): Usage[] {
  const all = printed.split("\n").filter((line) => line.includes('"usage"')).flatMap((line) => {
    try {
      return usage.parse(JSON.parse(line).usage);
    } catch {
      return [];
    }
  });
  if (all.length <= MAX_REPORTS) return all;
  const rest = all.splice(MAX_REPORTS - 1);
  const sumOf = (key: keyof Usage): number => rest.reduce((sum, each) => sum + (each[key] ?? 0), 0);
  return [...all, Object.fromEntries(usage.keyof().options.map((key) => [key, sumOf(key)]))];
}
