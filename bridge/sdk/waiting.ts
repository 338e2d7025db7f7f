/** How long a helper waits. */

export const DEFAULT_WAIT_MS = 10_000;
/** For what takes long. It is under a snippet's limit, so that the verdict is seen. */
export const PATIENCE_MS = 25_000;

export interface WaitOptions {
  /** In milliseconds. */
  readonly timeout?: number;
  readonly signal?: AbortSignal;
}
