/** What a party has done to a copy stays done when that is made again: the dead stay dead, and doors open. */
import type { SpawnKind } from "../../../data/content/spawns.ts";
import type { Entity, GameMap } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { isCreature } from "../creatures/api.ts";
import { isSwitchedForGood, objectSwitched, switchObject } from "../game_objects/api.ts";
import { poolsDrawing, spawnBroached, spawnDue, spawned, spawnIdOf, spawnSpent } from "../spawns/api.ts";
import { amend, including, instanceOn, without } from "./state.ts";

export function traces(world: World): void {
  // A chest counts from its opening, or a restart would fill a half-empty one again.
  for (const event of [spawnSpent, spawnBroached]) {
    world.on(event, ({ entity, spawn, awayMs }) => {
      const backAt = awayMs === Infinity ? null : world.unixMs + awayMs;
      noteAway(world, entity.map!, kindOf(entity), spawn.id, backAt);
    });
  }
  world.on(poolsDrawing, ({ copy, kind, usedUp }) => {
    for (const id in instanceOn(world, copy)?.away[kind]) usedUp.add(Number(id));
  });
  world.on(spawnDue, (due) => {
    const backAt = instanceOn(world, due.map)?.away[due.kind][due.spawn.id];
    const heldMs = backAt === null ? Infinity : (backAt ?? 0) - world.unixMs;
    // Later on, the spawn's own timer or a script has called for it.
    if (!due.isNew && heldMs > 0) Object.assign(due, { isHeld: true, heldMs });
  });
  world.on(spawned, ({ entity, isNew }) => {
    const map = entity.map!, instance = instanceOn(world, map), id = spawnIdOf(entity), kind = kindOf(entity);
    if (!instance || !id) return;
    if (id in instance.away[kind]) noteAway(world, map, kind, id, undefined);
    if (kind === "creature" || !instance.switched.includes(id)) return;
    if (isNew) noteSwitch(world, entity);
    else switchObject(world, entity, 0);
  });
  world.on(objectSwitched, (object) => noteSwitch(world, object));
}

function noteAway(world: World, map: GameMap, kind: SpawnKind, id: number, backAt?: number | null): void {
  amend(world, map.copy, ({ away }) => {
    const { [id]: _before, ...others } = away[kind];
    return { away: { ...away, [kind]: backAt === undefined ? others : { ...others, [id]: backAt } } };
  });
}

function noteSwitch(world: World, object: Entity): void {
  const id = spawnIdOf(object), instance = object.map && instanceOn(world, object.map);
  if (!id || !instance || instance.switched.includes(id) === isSwitchedForGood(object)) return;
  amend(world, instance.id, ({ switched }) => ({
    switched: isSwitchedForGood(object) ? including(switched, id) : without(switched, id),
  }));
}

function kindOf(entity: Entity): SpawnKind {
  return isCreature(entity) ? "creature" : "gameObject";
}
