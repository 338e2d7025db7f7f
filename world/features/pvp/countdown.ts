import type { Timer } from "../../../lib/timer_queue.ts";
import type { Entity } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";

/** Time that runs out, but stands still while anything holds it. */
export class Countdown {
  readonly #holds = new Set<string>();
  #remainingMs = 0;
  #running: { readonly since: number; readonly timer: Timer } | undefined;

  constructor(
    private readonly world: World,
    private readonly owner: Entity,
    private readonly fullMs: number,
    private readonly onEnd: () => void,
  ) {}

  isHeldBy(cause: string): boolean {
    return this.#holds.has(cause);
  }

  restart(): void {
    this.#adjust(() => this.#remainingMs = this.fullMs);
  }

  hold(cause: string, isOn: boolean): void {
    if (isOn !== this.isHeldBy(cause)) this.#adjust(() => this.#holds[isOn ? "add" : "delete"](cause));
  }

  finish(): void {
    this.#adjust(() => this.#remainingMs = 0);
    this.onEnd();
  }

  #adjust(change: () => void): void {
    const { world } = this;
    if (this.#running) {
      this.#running.timer.cancel();
      this.#remainingMs = Math.max(1, this.#remainingMs - (world.now - this.#running.since));
    }
    change();
    this.#running = this.#remainingMs > 0 && this.#holds.size === 0
      ? { since: world.now, timer: world.after(this.#remainingMs, this.owner, () => this.finish()) }
      : undefined;
  }
}
