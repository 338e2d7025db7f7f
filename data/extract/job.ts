/** What an extraction is asked for, and what it answers. */

export const PARTS = ["dbc", "cameras", "maps", "nav"] as const;
export type PartName = typeof PARTS[number];

/** As `locateSource` found it. */
export interface SourceFolder {
  readonly kind: "client" | "cmangos";
  readonly folder: string;
}

export interface ExtractJob {
  /** Only `nav` needs none. */
  readonly source?: SourceFolder;
  readonly output: string;
  readonly parts: readonly PartName[];
  /** Absent for all. */
  readonly maps?: readonly number[];
}

/** Of tables, cameras or tiles. */
export interface Tally {
  made: number;
  unchanged: number;
  failed: number;
}

/** What a step went on without. */
export interface Gaps {
  /** The names of files that the source refers to and lacks. */
  readonly missing: Set<string>;
  /** Messages about files that could not be used. */
  readonly faults: Set<string>;
}

export interface ExtractReport {
  readonly output: string;
  readonly parts: { readonly [Name in PartName]?: Tally };
  readonly missing: readonly string[];
  readonly faults: readonly string[];
}

export function noGaps(): Gaps {
  return { missing: new Set(), faults: new Set() };
}

export function addGaps(to: Gaps, from: Record<keyof Gaps, Iterable<string>>): void {
  for (const name of from.missing) to.missing.add(name);
  for (const fault of from.faults) to.faults.add(fault);
}
