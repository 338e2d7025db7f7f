/** Spoils one or a few values of sound JSON, at any depth. */
import type { Random } from "../../../lib/random.ts";
import { oddNumber, oddText, several } from "./values.ts";

export function anyJson(random: Random, depth: number = 2): unknown {
  return random.pick([
    () => random.pick([null, true, false]),
    () => oddNumber(random),
    () => oddText(random),
    () => several(random, 0, depth, () => anyJson(random, depth - 1)),
    () => Object.fromEntries(several(random, 0, depth, () => [oddText(random), anyJson(random, depth - 1)])),
    // Nothing can turn this into a text or a number.
    () => ({ toString: 0, valueOf: 0 }),
  ])();
}

/** It leaves `sound` as it is. */
export function spoiltJson(random: Random, sound: unknown): unknown {
  return several(random, 1, random.pick([1, 1, 3]), () => 0).reduce((value) => changed(random, value), sound);
}

function changed(random: Random, value: unknown): unknown {
  if (random.chance(8)) return anyJson(random);
  if (typeof value === "number") return random.pick([oddNumber(random), value + 1, -value, anyJson(random)]);
  if (typeof value === "string") return random.pick([oddText(random), value.slice(1), anyJson(random)]);
  const entries = Object.entries(value ?? {});
  if (entries.length === 0) return anyJson(random);
  const at = random.int(0, entries.length - 1), [key, inner] = entries[at], roll = random.int(0, 19);
  if (roll < 2) entries.splice(at, 1);
  else if (roll < 3) entries.push([oddText(random), inner]);
  else entries[at] = [key, changed(random, inner)];
  return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}
