/** Which world events are running: by the calendar, by a command, or because another feature holds them. */
import { Resource } from "../../kernel/component.ts";
import type { World } from "../../kernel/world.ts";
import { type Hold, holds, reviewDue, runs } from "./state.ts";

export { StateBoard } from "./state_board.ts";
export { memberOf, needEvents, textOf, yellToZone } from "./words.ts";

/** The tests of the world-script condition, by its first value. Each is given the second. */
export const worldScriptTests = new Resource(() => new Map<number, (value: number) => boolean>());

/** By quest, the events that name it. */
export const seasonalQuests = new Resource(() => new Map<number, number[]>());

export function isUnderWay(world: World, id: number): boolean {
  return runs.of(world).has(id);
}

/** By the client's id for it, such as that of a battleground's weekend. */
export function isHolidayOn(world: World, holiday: number): boolean {
  return runs.of(world).keys().some((id) => world.content.worldEvents.get(id)?.holiday === holiday);
}

/** False only for a quest of events of which none is running. */
export function isInSeason(world: World, quest: number): boolean {
  return seasonalQuests.of(world).get(quest)?.some((id) => isUnderWay(world, id)) ?? true;
}

/** In place of the same command's earlier hold. */
export function holdEvents(world: World, hold: Hold): void {
  holds.of(world).set(hold.command, hold);
  world.emit(reviewDue, undefined);
}
