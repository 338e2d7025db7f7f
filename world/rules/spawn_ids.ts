/** Which spawn an entity stands for. Its guid does not say: on a copy of a map, that is any that was free. */
import { Component } from "../kernel/component.ts";
import type { Entity } from "../kernel/entity.ts";

/** The spawns feature sets it. */
export const spawnIds = new Component<number>();

/** 0 for what was summoned. */
export function spawnIdOf(entity: Entity): number {
  return spawnIds.find(entity) ?? 0;
}
