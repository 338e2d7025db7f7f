/** What every benchmark is given, and what it gives. */

export interface Bench {
  /** Empty, and removed afterwards. */
  readonly folder: string;
  /** Of how many runs a figure is the median. */
  readonly runs: number;
  /** For the user's patience; it goes to stderr. */
  note(line: string): void;
}

export interface Figure {
  readonly work: string;
  readonly what: string;
  readonly value: number;
  readonly unit: string;
  /** The most that it should be. */
  readonly limit?: number;
  /** Its place in the plot, if it is a number of cores. */
  readonly point?: { readonly series: string; readonly players: number; readonly isFloor?: boolean };
}

export type Benchmark = (bench: Bench) => Promise<Figure[]>;

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** For the figures of one piece of work. */
export function figuresOf(
  work: string,
): (what: string, value: number, unit: string, limit?: number) => Figure {
  return (what, value, unit, limit) => ({ work, what, value: Number(value.toPrecision(3)), unit, limit });
}
