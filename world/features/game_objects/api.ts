import { figureOf, GameObjectType } from "../../../data/client/game_objects.ts";
import type { GameObjectTemplate } from "../../../data/content/game_objects.ts";
import { distance } from "../../../lib/geometry.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { Entity, Player, Unit } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { GameObjectField, ObjectType, UnitField } from "../../protocol/fields.ts";
import type { Guid } from "../../protocol/guid.ts";
import { GameObjectFlag, GameObjectState } from "../../protocol/messages/game_objects.ts";
import { isInFlight } from "../../rules/control/state.ts";

export { makeLooseObject, makeObject, summonObject } from "./making.ts";
export { lockOpened, trialOf } from "./trials.ts";

/** A player has used a game object, by hand or with a spell that opens it. */
export const objectUsed = new GameEvent<Use>();

/** A script has a unit use a game object, from any distance and whatever its lock. */
export const objectActivated = new GameEvent<{ readonly user: Unit; readonly object: Entity }>();

/** A door, a button or a goober has left its usual state, or is back in it. */
export const objectSwitched = new GameEvent<Entity>();

/** Whose spell brought it, where it is that unit's own. */
export const objectOwner = new Component<Unit>();

export interface Use {
  readonly player: Player;
  readonly object: Entity;
  readonly template: GameObjectTemplate;
}

const REACH_YARDS = 5.5;
const LINE_YARDS = 30;
const CLOSE_TIME_PER_MS = 65.536;

/** For a door, button or goober that is out of its usual state: the timer that puts it back, if any will. */
const switched = new Component<{ readonly timer: Timer | undefined }>();

export function templateOfObject(world: World, object: Entity): GameObjectTemplate | undefined {
  return object.type === ObjectType.GAME_OBJECT ? world.content.gameObjects.get(object.entry) : undefined;
}

/** The game object, if the player is alive and can reach it. A large one can be reached from further off. */
export function findObject(world: World, player: Player, guid: Guid): Entity | undefined {
  const object = world.findInSight(player, guid), template = object && templateOfObject(world, object);
  if (
    !template || !isAlive(player) || isInFlight(player) ||
    object.fields.hasFlag(GameObjectField.FLAGS, GameObjectFlag.NO_INTERACTION)
  ) return undefined;
  const reach = template.type === GameObjectType.BOBBER ? LINE_YARDS : REACH_YARDS;
  return distance(player, object) <= reach + player.fields.float(UnitField.COMBAT_REACH) + template.scale
    ? object
    : undefined;
}

export function closeTimeMs(template: GameObjectTemplate): number {
  return Math.round(figureOf(template, "closeTime") / CLOSE_TIME_PER_MS);
}

/** Opens a closed door or closes an open one, for `ms`, or with 0 for good. One that is switched already stays so. */
export function switchObject(world: World, object: Entity, ms: number): void {
  if (switched.find(object)) return;
  switched.set(object, {
    timer: ms > 0 ? world.after(ms, object, () => resetObject(world, object)) : undefined,
  });
  flip(object, true);
  world.emit(objectSwitched, object);
}

export function isSwitchedForGood(object: Entity): boolean {
  return switched.find(object) !== undefined && !switched.of(object).timer;
}

export function resetObject(world: World, object: Entity): void {
  if (!switched.find(object)) return;
  switched.of(object).timer?.cancel();
  switched.set(object, undefined);
  flip(object, false);
  world.emit(objectSwitched, object);
}

function flip({ fields }: Entity, isInUse: boolean): void {
  const isOpen = fields.get(GameObjectField.STATE) === GameObjectState.OPEN;
  fields.set(GameObjectField.STATE, isOpen ? GameObjectState.READY : GameObjectState.OPEN);
  fields.setFlag(GameObjectField.FLAGS, GameObjectFlag.IN_USE, isInUse);
}
