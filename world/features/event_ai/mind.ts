/** A creature's EventAI as it runs. */
import type { AiEvent } from "../../../data/content/behaviour.ts";
import { Component, Resource } from "../../kernel/component.ts";
import type { GameMap, Unit } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";

export interface Rule {
  readonly row: AiEvent;
  /** Counted down only while the creature is awake and in one of the row's phases. */
  waitMs: number;
  /** Spent lasts until its fight is over, and broken for good. */
  state: "ready" | "firing" | "spent" | "broken";
  /** When it last fired, and how often in that tick. */
  firedAt: number;
  firings: number;
}

export interface Mind {
  readonly rules: readonly Rule[];
  phase: number;
  thoughtAt: number;
}

export const mindOf = new Component<Mind>();

/** Who had a part in an event. */
export interface Parties {
  readonly invoker?: Unit;
  readonly sender?: Unit;
  /** Whom the event's own search found. */
  readonly found?: Unit;
}

/** What an action is given. */
export interface Turn extends Parties {
  readonly world: World;
  readonly unit: Unit;
  readonly mind: Mind;
  /** Switches the row off, and reports that it names something that does not exist. */
  lacks(what: string): false;
}

/** False where it could not be done. */
export type AiAction = (turn: Turn, values: readonly number[]) => unknown;

/** By CMaNGOS's number. A feature adds the actions that are its own. */
export const aiActions = new Resource(() => new Map<number, AiAction>());

/** A creature tells the code of its map of something. */
export const instanceDataSet = new GameEvent<
  { readonly map: GameMap; readonly field: number; readonly value: number }
>();
