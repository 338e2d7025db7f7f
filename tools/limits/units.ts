/** Figures as the docs write them. */

/** What is limited, its limit, and what happens past it. */
export type Row = readonly [string, string, string];

export function n(value: number): string {
  return value.toLocaleString("en");
}

/** In the largest unit that leaves it whole. */
function inUnits(value: number, units: Readonly<Record<string, number>>): string {
  const [unit, size] = Object.entries(units).find(([, size]) => value % size === 0)!;
  return `${n(value / size)} ${unit}`;
}

export function size(bytes: number): string {
  const small = bytes < 10_000;
  return inUnits(
    bytes,
    small ? { bytes: 1 } : { GiB: 2 ** 30, MiB: 2 ** 20, MB: 1e6, KiB: 2 ** 10, bytes: 1 },
  );
}

export function time(ms: number): string {
  return inUnits(ms, ms > 60_000 ? { minutes: 60_000, s: 1000 } : { s: 1000, ms: 1 });
}
