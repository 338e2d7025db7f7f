/** The pause before each restart in a row. After the last, there is none. */
const PAUSES_MS = [1_000, 5_000, 25_000];
/** A process that lasted this long begins a new row. */
const STEADY_MS = 600_000;

/** How soon routines start again after their process was lost, since one of them may be the cause. */
export class Backoff {
  #losses = 0;
  #lastAt = -Infinity;

  /** Undefined where they should be given up, which begins a new row too. */
  pauseAfterLossAt(nowMs: number): number | undefined {
    if (nowMs - this.#lastAt > STEADY_MS) this.#losses = 0;
    this.#lastAt = nowMs;
    const pauseMs: number | undefined = PAUSES_MS[this.#losses++];
    if (pauseMs === undefined) this.#losses = 0;
    return pauseMs;
  }
}
