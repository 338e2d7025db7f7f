/** Code for creatures and maps that data cannot describe, bound by the `ScriptName` of their rows. */
import type { Waypoint } from "../../data/content/creatures.ts";
import { Resource } from "../kernel/component.ts";
import type { GameMap, Unit } from "../kernel/entity.ts";
import type { World } from "../kernel/world.ts";

/** Made once for each creature as it appears, so its state can live in the closure. */
export type CreatureScript = (me: Actor) => CreatureHooks;
/** Made once for each map, when the first creature appears on it. */
export type InstanceScript = (world: World, map: GameMap) => InstanceHooks;

/** A scripted creature. `features/creatures/api.ts` has all that can be done with its unit. */
export interface Actor {
  readonly world: World;
  readonly unit: Unit;
  /** From the start of each fight until its end. An action that returns false is tried again soon. */
  inFight(firstMs: number, repeatMs: number, action: () => boolean | void): void;
  /** By default at whom it fights. False where the cast could not begin. */
  cast(spellId: number, target?: Unit): boolean;
  /** A broadcast text. */
  say(textId: number, target?: Unit): void;
}

export interface CreatureHooks {
  onFight?(enemy: Unit): void;
  onHurt?(attacker: Unit, amount: number): void;
  onKill?(victim: Unit): void;
  onEvade?(): void;
  onDeath?(killer: Unit): void;
  onWaypoint?(waypoint: Waypoint): void;
  onSignal?(type: number, sender: Unit): void;
}

export interface InstanceHooks {
  onCreatureAppeared?(creature: Unit): void;
  onCreatureDied?(creature: Unit): void;
  /** From EventAI's action 34. */
  onData?(field: number, value: number): void;
  /** Whether one of its own conditions holds, which a row of `conditions` names by number. */
  meets?(condition: number): boolean;
}

/** By name. A feature that brings scripts adds them as it is wired. */
export const creatureScripts = new Resource(() => new Map<string, CreatureScript>());
export const instanceScripts = new Resource(() => new Map<string, InstanceScript>());
