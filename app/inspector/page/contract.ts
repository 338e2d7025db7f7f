/** What the inspector's page is told. Times are game seconds, and places are yards: x north, y west. */

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Gauge {
  readonly value: number;
  readonly max: number;
}

export interface Decided {
  readonly what: string;
  readonly why: string;
  readonly since: number;
}

/** By layer of the brain: goal, plan, action and reflex. */
export type Decisions = Readonly<Partial<Record<string, Decided>>>;

export interface Seen extends Spot {
  readonly name: string;
  readonly kind: "hostile" | "neutral" | "friendly" | "player" | "dead" | "object";
  readonly level?: number;
  readonly isTarget?: boolean;
}

export interface Stack {
  readonly name: string;
  readonly count: number;
  /** From 0 (poor) to 6 (artifact). */
  readonly quality: number;
}

/** What the map and the list show of everyone. */
export interface Outline extends Spot {
  readonly name: string;
  readonly race: string;
  readonly class: string;
  readonly level: number;
  readonly map: number;
  /** Of a dungeon or a battleground. A client is not told it, so only the lab's scenes have it. */
  readonly copy?: number;
  /** In radians, from north towards west. */
  readonly facing: number;
  readonly health: Gauge;
  readonly status: "alive" | "fighting" | "dead";
  readonly decisions: Decisions;
}

export function isOnSameMap(one: Outline, other: Outline): boolean {
  return one.map === other.map && one.copy === other.copy;
}

export interface Details {
  readonly area: string;
  readonly power: Gauge & { readonly kind: string };
  readonly experience: Gauge;
  /** In copper. */
  readonly money: number;
  readonly worn: readonly Stack[];
  readonly carried: readonly Stack[];
  readonly quests: readonly { readonly title: string; readonly isComplete: boolean }[];
  readonly inView: readonly Seen[];
}

/** One character at one moment. */
export interface Sighting extends Outline {
  readonly details: Details;
}

export interface Entry {
  readonly t: number;
  readonly kind: "action" | "refused" | "chat" | "kill" | "item" | "quest" | "level" | "death" | "place";
  readonly text: string;
}

export interface ToolCall {
  readonly t: number;
  readonly tool: string;
  readonly given: string;
  readonly result: string;
  readonly isError: boolean;
}

export interface SceneInfo {
  readonly id: string;
  readonly title: string;
  readonly goal: string;
  /** Absent while it goes on. */
  readonly verdict?: { readonly success: boolean; readonly reason: string };
}

export interface Frame {
  readonly scene: SceneInfo;
  readonly t: number;
  /** The times that can be asked for. */
  readonly first: number;
  readonly last: number;
  /** Each with the last of its path. */
  readonly characters: readonly (Outline & { readonly path: readonly Spot[] })[];
  /** The character that was asked for, or else the first. Its lists are oldest first. */
  readonly chosen?: Details & {
    readonly name: string;
    readonly path: readonly Spot[];
    readonly events: readonly Entry[];
    readonly calls: readonly ToolCall[];
    /** Its levels, quests and deaths, later ones too. */
    readonly milestones: readonly Entry[];
  };
}

/** A picture of the land is this many pixels wide and high. */
export const TILE_PIXELS = 128;
/** The yards that one of its pixels may stand for. */
export const TILE_SCALES: readonly number[] = [0.5, 1, 2, 4, 8];
