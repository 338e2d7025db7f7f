/** What a command is given. */
import type { Formation } from "../../../data/content/behaviour.ts";
import type { ScriptStep } from "../../../data/content/db_scripts.ts";
import { Resource } from "../../kernel/component.ts";
import { type Entity, type GameMap, isPlayer, isUnit, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { isCreature } from "../creatures/api.ts";

/** One step of a script, with its source and target as the step's flags have them. */
export interface Cue {
  readonly world: World;
  readonly map: GameMap;
  readonly step: ScriptStep;
  readonly source: Entity | undefined;
  readonly target: Entity | undefined;
  /** Whether the step has the flag whose meaning is the command's own. */
  readonly isAlternate: boolean;
  /** Ends the script. */
  stop(): void;
  /** Ends the script, and reports that it names something that does not exist. */
  lacks(what: string): void;
}

/** `values` are the step's own. */
export type ScriptCommand = (cue: Cue, values: readonly number[]) => void;

/** By CMaNGOS's number. A feature adds the commands that are its own. */
export const scriptCommands = new Resource(() => new Map<number, ScriptCommand>());

export const StepFlag = {
  BUDDY_IS_TARGET: 0x1,
  REVERSED: 0x2,
  TARGETS_ITSELF: 0x4,
  ALTERNATE: 0x8,
  BUDDY_BY_SPAWN: 0x10,
  BUDDY_MAY_BE_DEAD: 0x40,
  BUDDY_BY_POOL: 0x80,
  BUDDY_BY_GROUP: 0x100,
  EVERY_BUDDY: 0x200,
  BUDDY_IS_OBJECT: 0x400,
  BUDDY_BY_NAME: 0x800,
} as const;

export const Command = {
  TALK: 0,
  EMOTE: 1,
  MOVE_TO: 3,
  QUEST_EVENT: 7,
  KILL_CREDIT: 8,
  RESPAWN_OBJECT: 9,
  SUMMON: 10,
  OPEN_DOOR: 11,
  CLOSE_DOOR: 12,
  ACTIVATE_OBJECT: 13,
  REMOVE_AURA: 14,
  CAST: 15,
  PLAY_SOUND: 16,
  GIVE_ITEM: 17,
  DESPAWN: 18,
  MOVEMENT: 20,
  SET_ACTIVE: 21,
  SET_FACTION: 22,
  MORPH: 23,
  MOUNT: 24,
  SET_RUN: 25,
  ATTACK: 26,
  LOCK_OBJECT: 27,
  STAND_STATE: 28,
  NPC_FLAGS: 29,
  TERMINATE: 31,
  PAUSE_WAYPOINTS: 32,
  TERMINATE_IF: 34,
  SIGNAL: 35,
  FACE: 36,
  MOVE_NEAR: 37,
  HOVER: 39,
  DESPAWN_OBJECT: 40,
  RESPAWN: 41,
  EQUIP: 42,
  RESET_OBJECT: 43,
  CHANGE_TEMPLATE: 44,
  RELAY: 45,
  CAST_WITH_AMOUNTS: 46,
  INTERRUPT: 47,
  UNIT_FLAGS: 48,
  ENGAGE_EVERYONE: 50,
  FORMATION: 51,
  GOSSIP_MENU: 52,
  SET_VARIABLE: 53,
  SHEATH: 54,
} as const;

/** A command for a creature. With any other source the step is passed over. */
export function byCreature(
  command: (creature: Unit, cue: Cue, values: readonly number[]) => void,
): ScriptCommand {
  return (cue, values) => isCreature(cue.source) ? command(cue.source, cue, values) : undefined;
}

export function byUnit(command: (unit: Unit, cue: Cue, values: readonly number[]) => void): ScriptCommand {
  return (cue, values) => cue.source && isUnit(cue.source) ? command(cue.source, cue, values) : undefined;
}

export function targetUnit({ target }: Cue): Unit | undefined {
  return target && isUnit(target) ? target : undefined;
}

/** Where searches start: a player only if there is nothing else. */
export function searcherOf({ source, target }: Pick<Cue, "source" | "target">): Entity | undefined {
  return source && !isPlayer(source) ? source : target ?? source;
}

/** By the first value of `Command.FORMATION`. */
export const FORMATION_CHANGES = new Map<number, (step: ScriptStep) => Partial<Formation>>([
  [100, ({ values }) => ({ shape: values[1] })],
  [101, ({ x }) => ({ spread: x })],
]);
