/** What the scripts for imported content share. Texts below zero are `script_texts`. */
import { bearing, type Point, type Pose, stepFrom } from "../../../lib/geometry.ts";
import { isComplete, undertakingsOf } from "../../features/quests/api.ts";
import { withdraw } from "../../features/spawns/api.ts";
import type { Entity, Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_PLAY_OBJECT_SOUND } from "../../protocol/messages/mod.ts";
import type { Stage } from "../api.ts";

export const Emote = {
  NONE: 0,
  TALK: 1,
  BOW: 2,
  CHEER: 4,
  EXCLAIM: 5,
  LAUGH: 11,
  ROAR: 15,
  KNEEL: 16,
  BEG: 20,
  POINT: 25,
  WORKING: 69,
  CHOPPING: 234,
  LIFT_OFF: 254,
  LAND: 293,
} as const;

/** Faction templates. An active escort attacks its enemies on sight. */
export const Faction = {
  MONSTER: 14,
  FRIENDLY: 35,
  DARNASSUS: 79,
  ENEMY: 168,
  ALLIANCE_ESCORT_ACTIVE: 231,
  HORDE_ESCORT_ACTIVE: 232,
  ESCORT_ACTIVE: 250,
  FRIENDLY_ESCORT: 290,
  RATCHET: 637,
  ALLIANCE_ESCORT: 774,
} as const;

export const Sheath = { UNARMED: 0, MELEE: 1, RANGED: 2 } as const;

const ARMS_LENGTH_YARDS = 1.5;
const FORTUNE_MS = 60 * 60_000;

export function at(x: number, y: number, z: number, orientation: number = 0): Pose {
  return { x, y, z, orientation };
}

/** Where one who comes from `from` stands to touch the thing. */
export function beside(thing: Point, from: Point): Pose {
  return { ...stepFrom(thing, bearing(thing, from), ARMS_LENGTH_YARDS), orientation: bearing(from, thing) };
}

export function playSound(world: World, source: Entity, sound: number): void {
  world.broadcast(source, SMSG_PLAY_OBJECT_SOUND, { sound, guid: source.guid });
}

/** A fortune from the Darkmoon Faire leads to a chest that is there only after its bearer has come in. */
export function revealFortune(stage: Stage, player: Player, fortune: { quest: number; chest: number }): void {
  const { world } = stage;
  if (!undertakingsOf(player).some(({ quest }) => quest.id === fortune.quest && isComplete(player, quest))) {
    return;
  }
  for (const chest of stage.respawn("gameObject", fortune.chest)) {
    world.after(FORTUNE_MS, chest, () => withdraw(world, chest));
  }
}
