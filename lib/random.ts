const WARM_UP_ROUNDS = 15;

/** Seeded randomness (the sfc32 generator), the same on every machine. Not for secrets. */
export class Random {
  readonly state: Int32Array;

  constructor(seed: number) {
    this.state = Int32Array.of(0, seed, Math.floor(seed / 2 ** 32), 1);
    for (let i = 0; i < WARM_UP_ROUNDS; i++) this.u32();
  }

  u32(): number {
    const state = this.state, b = state[1], c = state[2];
    const result = state[0] + b + state[3]++ | 0;
    state[0] = b ^ b >>> 9;
    state[1] = c + (c << 3);
    state[2] = (c << 21 | c >>> 11) + result;
    return result >>> 0;
  }

  /** From `min` up to, but not including, `max`. */
  float(min: number = 0, max: number = 1): number {
    return min + (max - min) * (this.u32() / 2 ** 32);
  }

  /** From `min` to `max`, both included. */
  int(min: number, max: number): number {
    return Math.floor(this.float(min, max + 1));
  }

  chance(percent: number): boolean {
    return this.float(0, 100) < percent;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.int(0, choices.length - 1)];
  }
}
