/** What happened in an episode, for people and for training: one line of JSON for each thing. */
import type { Call } from "../../mcp/hooks.ts";
import type { Player } from "../../world/kernel/entity.ts";
import { levelOf } from "../../world/kernel/units.ts";
import { World } from "../../world/kernel/world.ts";
import { PlayerField } from "../../world/protocol/fields.ts";
import { moneyOf } from "../../world/rules/inventory/state.ts";
import { healthOf } from "../../world/rules/vitals.ts";
import type { Referee } from "./referee.ts";

export const TRAJECTORY_VERSION = 1;

export interface Usage {
  readonly inputTokens?: number;
  readonly outputTokens?: number;
  readonly costUsd?: number;
}

/** What a harness may add. */
export type Note =
  | ({ readonly type: "call" } & Call)
  | ({ readonly type: "usage" } & Usage);

export type Happening = Occurrence & {
  /** Whose it is, where that is not the first seat that an agent has taken. */
  readonly seat?: string;
};

type Occurrence =
  | {
    readonly type: "start";
    readonly version: number;
    readonly task: string;
    readonly seed: number;
    readonly goal: string;
    /** The seat that it follows; the first unless given. */
    readonly follows?: number;
  }
  /** True state, every few seconds. `experience` counts from level 1. */
  | {
    readonly type: "sample";
    readonly map: number;
    readonly x: number;
    readonly y: number;
    readonly level: number;
    readonly experience: number;
    readonly health: number;
    readonly money: number;
  }
  | { readonly type: "death"; readonly x: number; readonly y: number }
  | { readonly type: "action"; readonly action: string; readonly args?: unknown; readonly refused?: string }
  /** Of a bot that plays the agent's character. */
  | { readonly type: "decision"; readonly layer: string; readonly what: string; readonly why: string }
  /** That layer's decision holds no longer, as when a reflex has run its course. */
  | { readonly type: "dropped"; readonly layer: string }
  | { readonly type: "end"; readonly success: boolean; readonly reason: string }
  | Note;

/** `t` is in game seconds since the start. */
export type Step = Happening & { readonly t: number };

const SAMPLE_EVERY_MS = 2000;
/** Past this, an agent's actions and calls are left out. */
const MAX_CHARACTERS = 64 * 2 ** 20;
const ALWAYS_KEPT: readonly Happening["type"][] = ["start", "sample", "death", "usage", "end"];

export class Trajectory {
  readonly #lines: string[] = [];
  #characters = 0;
  #deaths = 0;

  constructor(
    private readonly referee: Pick<Referee, "elapsedMs" | "deathsOf">,
    private readonly follows: number,
  ) {}

  add(happening: Happening): void {
    if (this.#characters > MAX_CHARACTERS && !ALWAYS_KEPT.includes(happening.type)) return;
    const line = JSON.stringify({ t: this.referee.elapsedMs / 1000, ...happening });
    this.#characters += line.length;
    this.#lines.push(line);
  }

  /** After each tick. */
  watch(world: World, isLast: boolean): void {
    const hero = world.players.get(this.follows), deaths = this.referee.deathsOf(this.follows);
    const { elapsedMs } = this.referee;
    if (!hero) return;
    if (deaths > this.#deaths) this.add({ type: "death", x: Math.round(hero.x), y: Math.round(hero.y) });
    this.#deaths = deaths;
    if (isLast || elapsedMs % SAMPLE_EVERY_MS === 0) this.add({ type: "sample", ...sampleOf(world, hero) });
  }

  toString(): string {
    return `${this.#lines.join("\n")}\n`;
  }
}

export function sampleOf(
  { content }: World,
  hero: Player,
): Omit<Extract<Occurrence, { type: "sample" }>, "type"> {
  const level = levelOf(hero);
  const experience = content.experienceForLevel.slice(0, level - 1).reduce(
    (sum, each) => sum + each,
    hero.fields.get(PlayerField.XP),
  );
  return {
    map: hero.map.id,
    x: Math.round(hero.x),
    y: Math.round(hero.y),
    level,
    experience,
    health: healthOf(hero),
    money: moneyOf(hero),
  };
}
