import type { Timer } from "../../lib/timer_queue.ts";
import { calendarSet } from "../kernel/events.ts";
import type { World } from "../kernel/world.ts";

/** Rings at a date, and also whenever the calendar jumps, so that its owner can look at the date afresh. */
export class Alarm {
  #timer: Timer | undefined;

  constructor(private readonly world: World, private readonly ring: () => void) {
    world.on(calendarSet, () => world.guard(undefined, ring));
  }

  /** In place of the date that it was set for. Infinity is none. */
  set(unixMs: number): void {
    const { world } = this;
    this.#timer?.cancel();
    if (unixMs < Infinity) this.#timer = world.after(unixMs - world.unixMs, undefined, this.ring);
  }
}
