/** Commands for doors and other game objects. */
import type { Entity, Unit } from "../../kernel/entity.ts";
import { GameObjectField, ObjectType } from "../../protocol/fields.ts";
import {
  GameObjectFlag,
  GameObjectState,
  SMSG_GAMEOBJECT_CUSTOM_ANIM,
} from "../../protocol/messages/game_objects.ts";
import { objectActivated, resetObject, switchObject } from "../game_objects/api.ts";
import { respawnNow, spawnedAs, withdraw } from "../spawns/api.ts";
import { findAbsentBuddy } from "./buddies.ts";
import { byUnit, Command, type Cue, type ScriptCommand, StepFlag } from "./cue.ts";

/** Each bit of the lock command, with the flag that it sets or clears. */
const LOCK_CHANGES = [
  [0x1, GameObjectFlag.LOCKED, true],
  [0x2, GameObjectFlag.LOCKED, false],
  [0x4, GameObjectFlag.NO_INTERACTION, true],
  [0x8, GameObjectFlag.NO_INTERACTION, false],
] as const;

export const OBJECTS: readonly (readonly [number, ScriptCommand])[] = [
  [Command.RESPAWN_OBJECT, respawnObject],
  [Command.OPEN_DOOR, movingDoor(GameObjectState.OPEN)],
  [Command.CLOSE_DOOR, movingDoor(GameObjectState.READY)],
  [Command.ACTIVATE_OBJECT, byUnit(activate)],
  [Command.RESET_OBJECT, byObject((object, { world }) => resetObject(world, object))],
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

/** With the step's own flag the object only plays an animation. */
function activate(
  user: Unit,
  { world, target: object, isAlternate }: Cue,
  [animation]: readonly number[],
): void {
  if (object?.type !== ObjectType.GAME_OBJECT) return;
  if (isAlternate) world.broadcast(object, SMSG_GAMEOBJECT_CUSTOM_ANIM, { guid: object.guid, animation });
  else world.emit(objectActivated, { user, object });
}

function respawnObject(cue: Cue, [stated, seconds]: readonly number[]): void {
  const { world, map } = cue, id = stated || findAbsentBuddy(cue, "gameObject");
  if (!id || spawnedAs(world, map, "gameObject", id)) return;
  respawnNow(world, map, "gameObject", id);
  const object = findObject(cue, id);
  if (object && seconds > 0) world.after(1000 * seconds, object, () => withdraw(world, object));
}

function movingDoor(state: number): ScriptCommand {
  const move = (door: Entity, { world, step: { values: [, seconds] } }: Cue): void => {
    const isInPlace = (): boolean =>
      (door.fields.get(GameObjectField.STATE) === GameObjectState.READY) ===
        (state === GameObjectState.READY);
    if (!isInPlace()) resetObject(world, door);
    if (!isInPlace()) switchObject(world, door, 1000 * seconds);
  };
  return (cue, values) => {
    if (values[0] === 0) return byObject(move)(cue, values);
    const door = findObject(cue, values[0]);
    if (door) move(door, cue);
  };
}

/** One that is only away, or far from every player, is no fault of the script's. */
function findObject({ world, map, lacks }: Cue, id: number): Entity | undefined {
  const object = spawnedAs(world, map, "gameObject", id);
  if (!object && !world.content.gameObjectSpawns.some((spawn) => spawn.id === id)) {
    lacks(`game object spawn ${id}`);
  }
  return object;
}
