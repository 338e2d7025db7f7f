/** Commands for doors and other game objects. */
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { Entity } from "../../kernel/entity.ts";
import { GameObjectField, ObjectType } from "../../protocol/fields.ts";
import { GameObjectFlag, GameObjectState } from "../../protocol/messages/game_objects.ts";
import { resetObject } from "../game_objects/api.ts";
import { respawnNow, spawnedAs, withdraw } from "../spawns/api.ts";
import { findAbsentBuddy } from "./buddies.ts";
import { Command, type Cue, type ScriptCommand, StepFlag } from "./cue.ts";

/** Each bit of the lock command, with the flag that it sets or clears. */
const LOCK_CHANGES = [
  [0x1, GameObjectFlag.LOCKED, true],
  [0x2, GameObjectFlag.LOCKED, false],
  [0x4, GameObjectFlag.NO_INTERACTION, true],
  [0x8, GameObjectFlag.NO_INTERACTION, false],
] as const;

/** A door that a script has moved: how it stood, and when it goes back. */
const moved = new Component<{ readonly before: number; readonly timer: Timer | undefined }>();

export const OBJECTS: readonly (readonly [number, ScriptCommand])[] = [
  [Command.RESPAWN_OBJECT, respawnObject],
  [Command.OPEN_DOOR, movingDoor(GameObjectState.OPEN)],
  [Command.CLOSE_DOOR, movingDoor(GameObjectState.READY)],
  [Command.RESET_OBJECT, byObject(putBack)],
  [Command.DESPAWN_OBJECT, byObject((object, { world }) => withdraw(world, object))],
  [
    Command.LOCK_OBJECT,
    byObject(({ fields }, { step: { values: [bits] } }) => {
      for (const [bit, flag, isOn] of LOCK_CHANGES) {
        if (bits & bit) fields.setFlag(GameObjectField.FLAGS, flag, isOn);
      }
    }),
  ],
];

function byObject(command: (object: Entity, cue: Cue) => void): ScriptCommand {
  return (cue) => {
    const parties = cue.step.flags & StepFlag.BUDDY_IS_TARGET
      ? [cue.target, cue.source]
      : [cue.source, cue.target];
    const object = parties.find((each) => each?.type === ObjectType.GAME_OBJECT);
    if (object) command(object, cue);
  };
}

function respawnObject(cue: Cue, [stated, seconds]: readonly number[]): void {
  const { world } = cue, id = stated || findAbsentBuddy(cue, "gameObject");
  if (!id || spawnedAs(world, "gameObject", id)) return;
  respawnNow(world, "gameObject", id);
  const object = findObject(cue, id);
  if (object && seconds > 0) world.after(1000 * seconds, object, () => withdraw(world, object));
}

function movingDoor(state: number): ScriptCommand {
  const move = (door: Entity, { world, step: { values: [, seconds] } }: Cue): void => {
    const current = door.fields.get(GameObjectField.STATE);
    if (current === state) return;
    moved.find(door)?.timer?.cancel();
    const timer = seconds > 0 ? world.after(1000 * seconds, door, () => putBack(door)) : undefined;
    moved.set(door, { before: moved.find(door)?.before ?? current, timer });
    door.fields.set(GameObjectField.STATE, state);
  };
  return (cue, values) => {
    if (values[0] === 0) return byObject(move)(cue, values);
    const door = findObject(cue, values[0]);
    if (door) move(door, cue);
  };
}

function putBack(door: Entity): void {
  resetObject(door);
  const change = moved.find(door);
  if (!change) return;
  change.timer?.cancel();
  door.fields.set(GameObjectField.STATE, change.before);
  moved.set(door, undefined);
}

/** One that is only away, or far from every player, is no fault of the script's. */
function findObject({ world, lacks }: Cue, id: number): Entity | undefined {
  const object = spawnedAs(world, "gameObject", id);
  if (!object && !world.content.gameObjectSpawns.some((spawn) => spawn.id === id)) {
    lacks(`game object spawn ${id}`);
  }
  return object;
}
