import { type Phase, PHASES } from "../kernel/simulation.ts";
import { TICK_MS } from "../kernel/world.ts";

const TICKS_KEPT = 60_000 / TICK_MS;
/** Each phase, and then their sum. */
const ROW = PHASES.length + 1;

export interface Spread {
  readonly meanMs: number;
  readonly medianMs: number;
  readonly p99Ms: number;
  readonly maxMs: number;
}

export interface TickProfile {
  readonly ticks: number;
  readonly budgetMs: number;
  readonly overBudget: number;
  readonly tick: Spread;
  readonly phases: Readonly<Record<string, Spread>>;
}

/** Keeps the times of the last minute's ticks. A tick pays for one subtraction a phase, and no allocation. */
export class TickMeter {
  inputs = 0;
  onTick: ((ms: number) => void) | undefined;
  readonly #rows = new Float64Array(TICKS_KEPT * ROW);
  readonly #totals = new Float64Array(PHASES.length);
  #ticks = 0;

  constructor(private readonly phaseMs: Readonly<Record<Phase, number>>) {}

  /** After each tick. */
  note(inputs: number): void {
    const row = this.#ticks++ % TICKS_KEPT * ROW;
    let sum = 0;
    for (let i = 0; i < PHASES.length; i++) {
      const total = this.phaseMs[PHASES[i]];
      sum += this.#rows[row + i] = total - this.#totals[i];
      this.#totals[i] = total;
    }
    this.#rows[row + PHASES.length] = sum;
    this.inputs += inputs;
    this.onTick?.(sum);
  }

  /** Of whole ticks. */
  spread(seconds: number): Spread {
    return spreadOf(this.#column(PHASES.length, seconds));
  }

  profile(seconds: number): TickProfile {
    const whole = this.#column(PHASES.length, seconds);
    return {
      ticks: whole.length,
      budgetMs: TICK_MS,
      overBudget: whole.filter((ms) => ms > TICK_MS).length,
      tick: spreadOf(whole),
      phases: Object.fromEntries(PHASES.map((phase, i) => [phase, spreadOf(this.#column(i, seconds))])),
    };
  }

  #column(column: number, seconds: number): Float64Array {
    const length = Math.min(this.#ticks, TICKS_KEPT, seconds * 1000 / TICK_MS), last = this.#ticks - 1;
    return new Float64Array(length).map((_, back) => this.#rows[(last - back) % TICKS_KEPT * ROW + column]);
  }
}

function spreadOf(times: Float64Array): Spread {
  const sorted = times.toSorted(), rounded = (ms: number = 0): number => Math.round(ms * 1000) / 1000;
  const at = (share: number): number => rounded(sorted[Math.ceil(share * sorted.length) - 1]);
  const mean = sorted.reduce((sum, ms) => sum + ms, 0) / (sorted.length || 1);
  return { meanMs: rounded(mean), medianMs: at(0.5), p99Ms: at(0.99), maxMs: at(1) };
}
