/** Breath and its like: something that runs out under a strain, hurts once it has, and soon comes back. */
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_START_MIRROR_TIMER, SMSG_STOP_MIRROR_TIMER } from "../../protocol/messages/travel.ts";

const DRAINING = -1;
const REFILLING = 10;
const PULSE_MS = 2000;

export class Gauge {
  /** Below zero, it is the time since the last pulse. */
  #leftMs = 0;
  #fullMs = 0;
  /** 0 while it is full and unseen. */
  #rate = 0;
  #readAt = 0;

  /** With a `MirrorTimer`, the client draws it. */
  constructor(
    private readonly world: World,
    private readonly player: Player,
    private readonly timer?: number,
  ) {}

  get isRunning(): boolean {
    return this.#rate !== 0;
  }

  /** Returns whether it hurts now. */
  update(isStrained: boolean, fullMs: number): boolean {
    if (!this.isRunning && !isStrained) return false;
    const before = this.isRunning ? this.#leftMs : fullMs, rate = isStrained ? DRAINING : REFILLING;
    this.#leftMs = Math.min(fullMs, before + this.#rate * (this.world.now - this.#readAt));
    this.#readAt = this.world.now;
    if (!isStrained) this.#leftMs = Math.max(0, this.#leftMs);
    if (!isStrained && this.#leftMs === fullMs) this.reset();
    else if (rate !== this.#rate || fullMs !== this.#fullMs) this.#start(rate, fullMs);
    if (!isStrained || this.#leftMs > 0 || (before <= 0 && this.#leftMs > -PULSE_MS)) return false;
    this.#leftMs = 0;
    return true;
  }

  reset(): void {
    const { timer } = this;
    if (this.isRunning && timer !== undefined) {
      this.world.send(this.player, SMSG_STOP_MIRROR_TIMER, { timer });
    }
    this.#rate = 0;
  }

  #start(rate: number, fullMs: number): void {
    const { timer } = this, leftMs = Math.max(0, this.#leftMs);
    this.#rate = rate;
    this.#fullMs = fullMs;
    if (timer === undefined) return;
    this.world.send(this.player, SMSG_START_MIRROR_TIMER, {
      timer,
      leftMs,
      fullMs,
      rate,
      isPaused: false,
      spell: 0,
    });
  }
}
