import type { Random } from "../../lib/random.ts";

/** One draw among rows with chances in percent, as loot groups and spawn pools have them. */
export function drawOne<T extends { readonly chance: number }>(
  random: Random,
  rows: readonly T[],
): T | undefined {
  let roll = random.float(0, 100);
  const drawn = rows.find(({ chance }) => (roll -= chance) < 0);
  if (drawn) return drawn;
  const sharers = rows.filter(({ chance }) => chance === 0);
  return sharers.length > 0 ? random.pick(sharers) : undefined;
}
