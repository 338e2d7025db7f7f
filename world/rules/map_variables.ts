/** Numbers that scripts keep on a map, for conditions to test. Each is 0 at first, and none is saved. */
import { Resource } from "../kernel/component.ts";
import { GameEvent } from "../kernel/events.ts";
import type { World } from "../kernel/world.ts";

/** Carries the map's id. */
export const mapVariableChanged = new GameEvent<number>();

const variables = new Resource(() => new Map<string, number>());

export function mapVariable(world: World, map: number, id: number): number {
  return variables.of(world).get(`${map} ${id}`) ?? 0;
}

export function setMapVariable(world: World, map: number, id: number, value: number): void {
  variables.of(world).set(`${map} ${id}`, value);
  world.emit(mapVariableChanged, map);
}
