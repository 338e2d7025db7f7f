/** Makes a scene of an episode, live or replayed, from its true state and the steps of its trajectory. */
import { creatureKilled } from "../../world/features/creatures/api.ts";
import type { World } from "../../world/kernel/world.ts";
import type { Step } from "../lab/trajectory.ts";
import { actionEntry } from "./changes.ts";
import type { Decided, Decisions, ToolCall } from "./page/contract.ts";
import type { Scene } from "./scene.ts";
import { trueSighting } from "./true_sighting.ts";

export const LOOK_EVERY_MS = 500;

export class EpisodeWatcher {
  /** Of the baselines, by character. */
  readonly #decisions = new Map<string, Record<string, Decided | undefined>>();

  /** `startedAt` is the world's time when the first character entered. A step is `leadName`'s, unless it names a seat. */
  constructor(
    private readonly scene: Scene,
    private readonly world: World,
    private readonly startedAt: number,
    private readonly leadName: string,
    private readonly decisionsOf: (companion: string) => Decisions = () => ({}),
  ) {
    world.on(creatureKilled, ({ sharers, template }) => {
      for (const { session } of sharers) {
        scene.tell(session.character.name, { t: this.t, kind: "kill", text: `Killed ${template.name}` });
      }
    });
  }

  get t(): number {
    return (this.world.now - this.startedAt) / 1000;
  }

  look(): void {
    const { world } = this;
    const sightings = [...world.players].sort(([a], [b]) => a - b).map(([, player]) => {
      const { name } = player.session.character;
      return trueSighting(world, player, this.#decisions.get(name) ?? this.decisionsOf(name));
    });
    this.scene.see(this.t, sightings);
  }

  hear(step: Step): void {
    const { scene } = this, { t, seat: name = this.leadName } = step;
    switch (step.type) {
      case "decision":
        return this.#decide(name, step.layer, { what: step.what, why: step.why, since: t });
      case "dropped":
        return this.#decide(name, step.layer, undefined);
      case "action":
        return scene.tell(name, { t, ...actionEntry(step) });
      case "call":
        return scene.noteCall(name, toolCallOf(step));
    }
  }

  /** A new object, since earlier sightings hold the old one. */
  #decide(name: string, layer: string, decided: Decided | undefined): void {
    this.#decisions.set(name, { ...this.#decisions.get(name), [layer]: decided });
  }
}

function toolCallOf({ t, tool, args, texts, isError }: Extract<Step, { type: "call" }>): ToolCall {
  const { code } = Object(args);
  const given = typeof code === "string" ? code : JSON.stringify(args ?? {});
  return { t, tool, given, result: texts.join("\n"), isError };
}
