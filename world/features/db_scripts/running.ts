/** Taking a script through its steps. */
import type { RandomChoice, ScriptStep, ScriptTable } from "../../../data/content/db_scripts.ts";
import { Component } from "../../kernel/component.ts";
import type { Entity, GameMap } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { drawOne } from "../../rules/chances.ts";
import { holdsIn } from "../../rules/conditions.ts";
import { findBuddies, hasBuddy } from "./buddies.ts";
import { Command, FORMATION_CHANGES, scriptCommands, searcherOf, StepFlag } from "./cue.ts";

interface Run {
  readonly name: string;
  readonly steps: readonly ScriptStep[];
  readonly map: GameMap;
  readonly source: Entity;
  readonly target: Entity;
  isStopped: boolean;
}

/** How often one script may be under way for one source. More is taken for a loop. */
const MAX_RUNS = 20;
/** They look for their buddy themselves, since it may well be absent. */
const SELF_SEARCHING: readonly number[] = [Command.RESPAWN_OBJECT, Command.RESPAWN, Command.TERMINATE];
const UNKNOWN_SEARCHES = StepFlag.BUDDY_BY_POOL | StepFlag.BUDDY_BY_NAME;
/** A table whose ids are those of creatures, objects or spells, most of which have no script. */
const OPTIONAL: readonly ScriptTable[] = ["creature_death", "event", "go_template_use", "go_use", "spell"];

/** By the script's name. */
const runsOf = new Component<Map<string, number>>(() => new Map());

/** Steps with no delay run at once. False where there is no such script. */
export function runDbScript(
  world: World,
  table: ScriptTable,
  id: number,
  source: Entity,
  target: Entity = source,
): boolean {
  const steps = world.content.dbScripts[table]?.get(id), name = `${table} script ${id}`;
  if (!steps) {
    if (id !== 0 && !OPTIONAL.includes(table)) world.countUnsupported(`${name}, which is missing`);
    return false;
  }
  const runs = runsOf.of(source), count = runs.get(name) ?? 0;
  if (count >= MAX_RUNS) world.countUnsupported(`${name}, which loops`);
  else {
    runs.set(name, count + 1);
    resume(world, { name, steps, map: source.map ?? target.map!, source, target, isStopped: false }, 0, 0);
  }
  return true;
}

/** A spell or a game object has sent an event, which a script in code may answer too. */
export const eventSent = new GameEvent<
  { readonly id: number; readonly source: Entity; readonly target: Entity }
>();

export function sendEvent(world: World, id: number, source: Entity, target: Entity): void {
  if (id === 0) return;
  runDbScript(world, "event", id, source, target);
  world.emit(eventSent, { id, source, target });
}

/** 0 where the chances leave room for none. */
export function chooseAtRandom(world: World, choices: readonly RandomChoice[]): number {
  return drawOne(world.random, choices)?.id ?? 0;
}

/** What keeps a step from running, if anything does. */
export function unsupportedInStep(world: World, { command, flags, values }: ScriptStep): string | undefined {
  if (!scriptCommands.of(world).has(command)) return `script command ${command}`;
  if (flags & UNKNOWN_SEARCHES) return "script step that finds its buddy by pool or string id";
  if (command === Command.FORMATION && !FORMATION_CHANGES.has(values[0])) {
    return `formation command ${values[0]}`;
  }
}

function resume(world: World, run: Run, from: number, elapsedMs: number): void {
  const { steps, source, name } = run;
  let next = from;
  while (!run.isStopped && steps[next]?.delayMs <= elapsedMs) {
    const step = steps[next++];
    world.guard(undefined, () => perform(world, run, step));
  }
  const delayMs = run.isStopped ? undefined : steps[next]?.delayMs;
  // It counts until the next tick, so that a script which starts itself at once is caught.
  if (delayMs === undefined) {
    world.after(0, source, () => runsOf.of(source).set(name, runsOf.of(source).get(name)! - 1));
  } else world.after(delayMs - elapsedMs, run.map, () => resume(world, run, next, delayMs));
}

function perform(world: World, run: Run, step: ScriptStep): void {
  const unsupported = unsupportedInStep(world, step), { flags } = step, { map } = run;
  if (unsupported) return world.countUnsupported(unsupported);
  const present = (entity: Entity): Entity | undefined =>
    entity.isGone || entity.map !== map ? undefined : entity;
  const first = { source: present(run.source), target: present(run.target) };
  const stop = (): void => void (run.isStopped = true);
  const lacks = (what: string): void => {
    world.countUnsupported(`${run.name}, which names the missing ${what}`);
    stop();
  };
  const buddies = hasBuddy(step) && !SELF_SEARCHING.includes(step.command)
    ? findBuddies(world, map, step, searcherOf(first))
    : [undefined];
  for (const buddy of buddies) {
    let { source, target } = first;
    if (buddy && flags & StepFlag.BUDDY_IS_TARGET) target = buddy;
    else if (buddy) source = buddy;
    if (flags & StepFlag.REVERSED) [source, target] = [target, source];
    if (flags & StepFlag.TARGETS_ITSELF) target = source;
    if (run.isStopped || !holdsIn(world, { map, source, target }, step.condition)) continue;
    const cue = {
      world,
      map,
      step,
      source,
      target,
      isAlternate: (flags & StepFlag.ALTERNATE) !== 0,
      stop,
      lacks,
    };
    scriptCommands.of(world).get(step.command)!(cue, step.values);
  }
}
