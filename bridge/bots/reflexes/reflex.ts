/** Something that is done at once, whatever the goal. */
export interface Reflex {
  readonly what: string;
  readonly why: string;
  run(): Promise<unknown>;
}

/** How long a reflex that failed is left alone. */
export const RETRY_MS = 60_000;
