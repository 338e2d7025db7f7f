/** An allowance that fills at a steady rate, up to a burst. It starts full. */
export class TokenBucket {
  #tokens: number;
  #countedAt: number;

  constructor(private readonly perSecond: number, private readonly burst: number, now: number) {
    this.#tokens = burst;
    this.#countedAt = now;
  }

  /** False where too little is left, and then nothing is taken. */
  take(now: number, cost: number = 1): boolean {
    this.#tokens = Math.min(this.burst, this.#tokens + (now - this.#countedAt) * this.perSecond / 1000);
    this.#countedAt = now;
    if (this.#tokens < cost) return false;
    this.#tokens -= cost;
    return true;
  }
}
