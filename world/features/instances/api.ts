/** What scripts keep about a copy of a map, and whose copy it is. */
import type { Place } from "../../../data/content/players.ts";
import { Resource } from "../../kernel/component.ts";
import type { GameMap, Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { choosingCopy, sendTo } from "../../rules/motion/transit.ts";
import { isDungeon } from "../../rules/places.ts";
import { instanceFor } from "./binds.ts";
import { amend, instanceOn } from "./state.ts";

export const progressChanged = new GameEvent<
  { readonly map: GameMap; readonly key: string; readonly value: number }
>();

const progress = new Resource(() => new Map<string, number>());
const underWay = new Resource(() => new Set<string>());

/** 0 until it is set. */
export function progressOf(world: World, map: GameMap, key: string): number {
  return progress.of(map).get(key) ?? instanceOn(world, map)?.progress[key] ?? 0;
}

/** It is saved with an instance. On any other map it lasts until the realm stops. */
export function setProgress(world: World, map: GameMap, key: string, value: number): void {
  if (progressOf(world, map, key) === value) return;
  progress.of(map).set(key, value);
  amend(world, map.copy, (before) => ({ progress: { ...before.progress, [key]: value } }));
  world.emit(progressChanged, { map, key, value });
}

/** While any is, a raid lets nobody in. */
export function setEncounterUnderWay(map: GameMap, name: string, isOn: boolean): void {
  if (isOn) underWay.of(map).add(name);
  else underWay.of(map).delete(name);
}

export function hasEncounterUnderWay(map: GameMap): boolean {
  return underWay.of(map).size > 0;
}

/** Whether the player would get this copy on going to its map. True of any map that is no dungeon. */
export function isOwnCopy(world: World, player: Player, map: GameMap): boolean {
  // A copy that has been reset is nobody's, though it may not be unloaded yet.
  if (map.copy && isDungeon(world, map.id)) return ownCopyOf(world, player, map.id) === map;
  return !map.isGone;
}

/** The copy of a dungeon that the player would get, if that is loaded. */
export function ownCopyOf(world: World, player: Player, map: number): GameMap | undefined {
  const instance = instanceFor(world, player, map);
  return instance && world.copies.get(instance.id);
}

/** To a place on the map where someone else is, and never to that place in another copy. False if not let in. */
export function sendToJoin(world: World, player: Player, place: Place, map: GameMap): boolean {
  if (player.map === map) return sendTo(world, player, place);
  if (!isOwnCopy(world, player, map)) return false;
  // `sendTo` would not ask for one who is in another copy of the same map.
  const admitted = world.emit(choosingCopy, { player, map: world.map(map.id) }).map;
  return admitted !== undefined && sendTo(world, player, place, admitted);
}

/** The key of the progress that is 1 once a row of `instance_encounters` is done. */
export function encounterKey(id: number): string {
  return `encounter ${id}`;
}
