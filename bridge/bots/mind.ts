/** What a bot has decided, layer by layer, and why. */

/** A goal is served by a plan, and a plan by actions. A reflex puts all three aside for a while. */
export type Layer = "goal" | "plan" | "action" | "reflex";

export interface Decision {
  readonly what: string;
  readonly why: string;
  /** In the bridge's time. */
  readonly since: number;
}

export type DecisionListener = (layer: Layer, decision: Decision) => void;

export class Mind {
  readonly #decisions: Partial<Record<Layer, Decision>> = {};

  /** Hears when a layer's decision holds no longer. */
  onDrop?: (layer: Layer) => void;

  constructor(private readonly now: () => number, private readonly listener?: DecisionListener) {}

  get decisions(): Readonly<Partial<Record<Layer, Decision>>> {
    return { ...this.#decisions };
  }

  decide(layer: Layer, what: string, why: string): void {
    const before = this.#decisions[layer];
    if (before?.what === what && before.why === why) return;
    const decision = this.#decisions[layer] = { what, why, since: this.now() };
    this.listener?.(layer, decision);
  }

  drop(layer: Layer): void {
    delete this.#decisions[layer];
    this.onDrop?.(layer);
  }
}
