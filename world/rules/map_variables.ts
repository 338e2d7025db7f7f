/** Numbers that scripts keep on a map, for conditions to test. Each is 0 at first. */
import { Resource } from "../kernel/component.ts";
import type { GameMap } from "../kernel/entity.ts";
import { GameEvent } from "../kernel/events.ts";
import type { World } from "../kernel/world.ts";

export const mapVariableChanged = new GameEvent<GameMap>();

const variables = new Resource(() => new Map<number, number>());

export function mapVariable(map: GameMap, id: number): number {
  return variables.of(map).get(id) ?? 0;
}

export function setMapVariable(world: World, map: GameMap, id: number, value: number): void {
  variables.of(map).set(id, value);
  world.emit(mapVariableChanged, map);
}
