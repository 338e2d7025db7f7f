import type { Usage } from "../../lib/usage.ts";

/** One process, as its supervisor sees it. */
export interface Supervised {
  readonly isUp: boolean;
  readonly crashes: number;
  readonly usage?: Usage;
}
