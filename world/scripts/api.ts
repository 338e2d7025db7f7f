/** Code for what data cannot describe, bound by the `ScriptName` of its rows. See `docs/encounter-scripts.md`. */
import { Resource } from "../kernel/component.ts";
import type { Entity, GameMap, Player } from "../kernel/entity.ts";
import type { World } from "../kernel/world.ts";
import type { Actor } from "./runtime/actor.ts";
import type { CreatureHooks, InstanceHooks } from "./runtime/hooks.ts";
import type { Stage } from "./runtime/stage.ts";

export type { Actor, Phase } from "./runtime/actor.ts";
export type { Choice } from "./runtime/choices.ts";
export type { DoorRule } from "./runtime/doors.ts";
export type { Encounter, EncounterState } from "./runtime/encounter.ts";
export { beginsWithQuest, type Escort, escort } from "./runtime/escort.ts";
export { guarded, owned } from "./runtime/faults.ts";
export type { EscortPlan, Journey } from "./runtime/journey.ts";
export type { CreatureHooks, InstanceHooks, Talk } from "./runtime/hooks.ts";
export { Puppet } from "./runtime/puppet.ts";
export type { AddOptions, Delay, SceneStep, Span } from "./runtime/span.ts";
export { type Stage, stageOf } from "./runtime/stage.ts";

/** Made once for each creature as it appears, so its state can live in the closure. */
export type CreatureScript = (me: Actor) => CreatureHooks;
/** Made once for each copy of a map as it is loaded, and for a shared map when something first appears on it. */
export type InstanceScript = (world: World, map: GameMap, stage: Stage) => InstanceHooks;
/** Called when a player has used the game object. */
export type ObjectScript = (stage: Stage, object: Entity, player: Player) => void;
/** Called when a player walks into the area trigger. */
export type TriggerScript = (stage: Stage, player: Player) => void;
/** Called when a spell or a game object sends the event. */
export type EventScript = (stage: Stage, source: Entity, target: Entity) => void;

/** By name. A feature that brings scripts adds them as it is wired. */
export const creatureScripts = new Resource(() => new Map<string, CreatureScript>());
export const instanceScripts = new Resource(() => new Map<string, InstanceScript>());
export const objectScripts = new Resource(() => new Map<string, ObjectScript>());
export const triggerScripts = new Resource(() => new Map<string, TriggerScript>());
export const eventScripts = new Resource(() => new Map<string, EventScript>());
