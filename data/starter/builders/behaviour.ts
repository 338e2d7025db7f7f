/** Words for EventAI, spell lists and database scripts, in CMaNGOS's numbers. Times are in seconds. */
import type { AiEvent, ListedSpell } from "../../content/behaviour.ts";
import { NpcFlag } from "../../content/creatures.ts";
import type { ScriptStep } from "../../content/db_scripts.ts";
import type { Range } from "../../content/spawns.ts";
import type { Site } from "../land/sites.ts";
import { onGround } from "../places.ts";

const On = { TIMER_IN_COMBAT: 0, TIMER_AT_PEACE: 1, HEALTH: 2, AGGRO: 4, DEATH: 6 } as const;
const Do = { TEXT: 1, CAST: 11, SUMMON: 12, FLEE: 25, CALL_FOR_HELP: 39 } as const;
const Command = {
  TALK: 0,
  QUEST_EVENT: 7,
  SUMMON: 10,
  DESPAWN: 18,
  MOVEMENT: 20,
  SET_ACTIVE: 21,
  NPC_FLAGS: 29,
} as const;
const Aim = { SELF: 0, VICTIM: 1 } as const;
const Manner = { SAY: 0, YELL: 1, EMOTE: 2 } as const;
const REPEATS = 0x1;
const WALKS_ONCE = 3;
/** The path is a shared one, and its own scripts are aimed at this script's player. */
const SHARED_PATH_WITH_TARGET = 0x3;
const SUPPORT = 0x1;
const MS = 1000;
const AMBUSHERS_STAY_MS = 60_000;

/** A line of speech gets its id when the valley is put together. */
export interface Line {
  readonly text: string;
  readonly manner: number;
}

export type Action = Line | AiEvent["actions"][number];

export interface Reflex extends Omit<AiEvent, "id" | "actions"> {
  readonly actions: readonly Action[];
}

export interface Stop extends Site {
  readonly waitSeconds?: number;
  readonly onArrival?: readonly Step[];
}

/** `line` and `route` stand for the ids that they will get. */
export interface Step extends ScriptStep {
  readonly line?: Line;
  readonly route?: readonly Stop[];
}

export function says(text: string): Line {
  return { text, manner: Manner.SAY };
}

export function yells(text: string): Line {
  return { text, manner: Manner.YELL };
}

/** `%s` stands for the creature's name. */
export function emotes(text: string): Line {
  return { text, manner: Manner.EMOTE };
}

export function speaking(textId: number): AiEvent["actions"][number] {
  return action(Do.TEXT, textId);
}

export const FLEES: Action = action(Do.FLEE);

export function callsForHelp(yards: number): Action {
  return action(Do.CALL_FOR_HELP, yards);
}

export function castsAtVictim(spell: number): Action {
  return action(Do.CAST, spell, Aim.VICTIM);
}

export function castsOnItself(spell: number): Action {
  return action(Do.CAST, spell, Aim.SELF);
}

export function summons(entry: number): Action {
  return action(Do.SUMMON, entry, Aim.VICTIM, AMBUSHERS_STAY_MS);
}

export function onAggro(chance: number, ...actions: Action[]): Reflex {
  return { ...reflex(On.AGGRO, [], actions), chance };
}

export function onDeath(...actions: Action[]): Reflex {
  return reflex(On.DEATH, [], actions);
}

/** Once in a fight. */
export function belowHealth(percent: number, ...actions: Action[]): Reflex {
  return reflex(On.HEALTH, [percent, 0], actions);
}

export function inFightEvery(seconds: Range, ...actions: Action[]): Reflex {
  return { ...reflex(On.TIMER_IN_COMBAT, [...halved(seconds), ...inMs(seconds)], actions), flags: REPEATS };
}

export function atPeaceEvery(seconds: Range, ...actions: Action[]): Reflex {
  return { ...reflex(On.TIMER_AT_PEACE, [...halved(seconds), ...inMs(seconds)], actions), flags: REPEATS };
}

/** For a spell list. */
export function atVictim(spell: number, everySeconds: Range): ListedSpell {
  const target = { id: 1, type: 0, values: [0, 0, 0] };
  return {
    spell,
    flags: 0,
    target,
    combatCondition: 0,
    relay: 0,
    availability: 100,
    weight: 1,
    firstMs: halved(everySeconds),
    repeatMs: inMs(everySeconds),
  };
}

/** At itself or a friend, where one has lost half its health. */
export function atHurtFriend(spell: number, everySeconds: Range): ListedSpell {
  return {
    ...atVictim(spell, everySeconds),
    flags: SUPPORT,
    target: { id: 200, type: 2, values: [50, 1, 1] },
  };
}

export function speak(line: Line): Step {
  return { ...step(Command.TALK), line };
}

export function after(seconds: number, later: Step): Step {
  return { ...later, delayMs: seconds * MS };
}

export function summonAt(entry: number, site: Site): Step {
  return { ...step(Command.SUMMON, entry, AMBUSHERS_STAY_MS), ...onGround(site) };
}

/** It talks to nobody on the way, and walks on with nobody in sight. */
export function setOut(route: readonly Stop[]): Step[] {
  return [
    step(Command.NPC_FLAGS, NpcFlag.GOSSIP | NpcFlag.QUEST_GIVER),
    step(Command.SET_ACTIVE, 1),
    { ...step(Command.MOVEMENT, WALKS_ONCE, 0, SHARED_PATH_WITH_TARGET), route },
  ];
}

/** The quest fails instead, where the player is further off. */
export function completeWithin(yards: number, quest: number): Step {
  return step(Command.QUEST_EVENT, quest, yards);
}

export const LEAVE: Step = step(Command.DESPAWN);

function action(type: number, ...values: number[]): AiEvent["actions"][number] {
  return { type, values: padded(values, 3) };
}

function reflex(type: number, values: readonly number[], actions: readonly Action[]): Reflex {
  return { type, skippedPhases: 0, chance: 100, flags: 0, values: padded(values, 6), actions };
}

function step(command: number, ...values: number[]): Step {
  const nowhere = { x: 0, y: 0, z: 0, orientation: 0 };
  return {
    delayMs: 0,
    command,
    values: padded(values, 3),
    extras: padded([], 4),
    buddy: 0,
    search: 0,
    flags: 0,
    condition: 0,
    ...nowhere,
  };
}

function inMs([least, most]: Range): Range {
  return [least * MS, most * MS];
}

/** The first time comes sooner, since fights are short. */
function halved([least, most]: Range): Range {
  return inMs([least / 2, most / 2]);
}

export function padded(values: readonly number[], length: number): number[] {
  return Array.from({ length }, (_, index) => values[index] ?? 0);
}
