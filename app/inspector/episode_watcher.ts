/** Makes a scene of an episode, live or replayed, from its true state and the steps of its trajectory. */
import { creatureKilled } from "../../world/features/creatures/api.ts";
import type { World } from "../../world/kernel/world.ts";
import { HERO_ID } from "../lab/referee.ts";
import type { Step } from "../lab/trajectory.ts";
import { actionEntry } from "./changes.ts";
import type { Decided, Decisions, ToolCall } from "./page/contract.ts";
import type { Scene } from "./scene.ts";
import { trueSighting } from "./true_sighting.ts";

export const LOOK_EVERY_MS = 500;

export class EpisodeWatcher {
  readonly #heroName: string;
  #decisions: Record<string, Decided | undefined> = {};

  /** The agent's character must be in the world. `startedAt` is the world's time when it entered. */
  constructor(
    private readonly scene: Scene,
    private readonly world: World,
    private readonly startedAt: number,
    private readonly decisionsOf: (companion: string) => Decisions = () => ({}),
  ) {
    this.#heroName = world.players.get(HERO_ID)!.session.character.name;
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
    const sightings = [...world.players].sort(([a], [b]) => a - b).map(([id, player]) =>
      trueSighting(
        world,
        player,
        id === HERO_ID ? this.#decisions : this.decisionsOf(player.session.character.name),
      )
    );
    this.scene.see(this.t, sightings);
  }

  hear(step: Step): void {
    const { scene } = this, { t } = step;
    switch (step.type) {
      case "decision":
        return this.#decide(step.layer, { what: step.what, why: step.why, since: t });
      case "dropped":
        return this.#decide(step.layer, undefined);
      case "action":
        return scene.tell(this.#heroName, { t, ...actionEntry(step) });
      case "call":
        return scene.noteCall(this.#heroName, toolCallOf(step));
    }
  }

  /** A new object, since earlier sightings hold the old one. */
  #decide(layer: string, decided: Decided | undefined): void {
    this.#decisions = { ...this.#decisions, [layer]: decided };
  }
}

function toolCallOf({ t, tool, args, texts, isError }: Extract<Step, { type: "call" }>): ToolCall {
  const { code } = Object(args);
  const given = typeof code === "string" ? code : JSON.stringify(args ?? {});
  return { t, tool, given, result: texts.join("\n"), isError };
}
