/** What the features that hold events say to players, and take from operators. */
import type { Words } from "../../../data/content/db_scripts.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { ChatType } from "../../protocol/messages/chat.ts";
import { playersInZone, utter } from "../creatures/api.ts";
import { type Arg, echo, refuse, single } from "../gm/api.ts";

/** Undefined, and counted, for a broadcast text that the content lacks. */
export function textOf(world: World, words: Words): string | undefined {
  if (typeof words === "string") return words;
  const line = world.content.broadcastTexts.get(words);
  return line ? line.text || line.femaleText : void world.countUnsupported(`text ${words}, which is missing`);
}

export function yellToZone(world: World, creature: Unit, choices: readonly Words[]): void {
  const text = textOf(world, world.random.pick(choices));
  if (text) utter(world, creature, playersInZone(world, creature), ChatType.MONSTER_YELL, text);
}

/** One of a list, by its number from 1 or by a part of its name. */
export function memberOf<T extends { readonly name: string }>(all: readonly T[]): Arg<T> {
  return single(({ text }, _, name) => {
    const found = all.filter((each, i) =>
      text === `${i + 1}` || each.name.toLowerCase().includes(text.toLowerCase())
    );
    if (found.length === 1) return found[0];
    const choices = (found.length > 0 ? found : all).map((each) => `${all.indexOf(each) + 1} ${each.name}`);
    return refuse(`${name} must be one of these, not ${echo(text)}: ${choices.join(", ")}`);
  });
}

/** Refuses a command that would have no effect that a player could see. */
export function needEvents(world: World, ids: readonly number[]): void {
  const missing = ids.filter((id) => !world.content.worldEvents.has(id));
  if (missing.length > 0) refuse(`That needs event ${missing.join(" and ")}, which game_event lacks.`);
}
