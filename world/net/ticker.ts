import type { Clock, Timer } from "../../lib/clock.ts";
import type { Input, Simulation } from "../kernel/simulation.ts";
import { TICK_MS } from "../kernel/world.ts";

/** After a longer stall, such as a laptop's sleep, the lost time is let go. */
const MAX_CATCH_UP_MS = 5000;
const MAX_CALENDAR_DRIFT_MS = 10_000;

/** Runs a simulation by a clock, and gathers its inputs between ticks. */
export class Ticker {
  #inputs: Input[] = [];
  #due: number;
  #timer: Timer;

  constructor(
    private readonly simulation: Simulation,
    private readonly clock: Clock,
    private readonly onTick?: (inputs: readonly Input[]) => void,
    private readonly inputOrder?: (one: Input, other: Input) => number,
  ) {
    this.#due = clock.now() + TICK_MS;
    this.#timer = clock.after(TICK_MS, () => this.#tick());
  }

  submit(input: Input): void {
    this.#inputs.push(input);
  }

  stop(): void {
    this.#timer.cancel();
  }

  #tick(): void {
    const { clock, simulation } = this, unixMs = clock.unixMs();
    if (Math.abs(unixMs - simulation.world.unixMs) > MAX_CALENDAR_DRIFT_MS) {
      this.submit({ kind: "calendar", unixMs });
    }
    const inputs = this.inputOrder ? this.#inputs.sort(this.inputOrder) : this.#inputs;
    this.#inputs = [];
    simulation.tick(inputs);
    this.onTick?.(inputs);
    const now = clock.now();
    this.#due = Math.max(this.#due + TICK_MS, now - MAX_CATCH_UP_MS);
    this.#timer = clock.after(Math.max(0, this.#due - now), () => this.#tick());
  }
}
