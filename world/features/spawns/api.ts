import type { Spawn, SpawnKind, SpawnPool } from "../../../data/content/spawns.ts";
import { Component } from "../../kernel/component.ts";
import type { Entity } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { RunningPool } from "./pools.ts";
import { makeWhenVisited } from "./tiles.ts";

interface Origin {
  readonly spawn: Spawn;
  /** Brings the spawn back, or has its pool draw again. */
  onReturn(): void;
}

/** A spawn that says 0 still needs a moment, for its corpse to be looted and to go. */
const MIN_RESPAWN_MS = 5000;

const originOf = new Component<Origin>();

/** Keeps the spawns of one kind in the world. `create` gives undefined for an entry with no template. */
export function addSpawns<S extends Spawn>(
  world: World,
  kind: SpawnKind,
  spawns: readonly S[],
  create: (spawn: S, entry: number) => Entity | undefined,
): void {
  const occupy = (spawn: S, entryFromPool: () => number, onReturn: () => void): void =>
    makeWhenVisited(world, {
      spawn,
      make(isNew: boolean): void {
        const entry = spawn.entryChoices
          ? world.random.pick(spawn.entryChoices)
          : spawn.entry || entryFromPool();
        const entity = create(spawn, entry);
        if (!entity) return world.countUnsupported("spawn without a template");
        originOf.set(entity, { spawn, onReturn });
        world.place(entity, world.map(spawn.map), spawn, isNew);
      },
    });

  const pools = world.content.spawnPools.filter((pool) => pool.kind === kind),
    pooled = new Map<number, S | undefined>();
  const collect = ({ members }: SpawnPool): void =>
    members.forEach(({ what }) => typeof what === "number" ? pooled.set(what, undefined) : collect(what));
  pools.forEach(collect);
  const keep = (spawn: S): void => occupy(spawn, noEntry, () => keep(spawn));
  for (const spawn of spawns) {
    if (pooled.has(spawn.id)) pooled.set(spawn.id, spawn);
    else keep(spawn);
  }
  for (const pool of pools) {
    new RunningPool(pool, world.random, (id, ...rest) => occupy(pooled.get(id)!, ...rest)).fill();
  }
}

/** The entity is used up, and must be gone before its spawn comes back. Returns how long that takes. */
export function scheduleRespawn(world: World, entity: Entity): number {
  const { spawn, onReturn } = originOf.of(entity);
  const delayMs = Math.max(MIN_RESPAWN_MS, 1000 * world.random.int(...spawn.respawnSeconds));
  world.after(delayMs, undefined, onReturn);
  return delayMs;
}

function noEntry(): number {
  return 0;
}
