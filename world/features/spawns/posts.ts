import type { Spawn, SpawnKind, SpawnPool } from "../../../data/content/spawns.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component, Resource } from "../../kernel/component.ts";
import type { Entity } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { holdsIn } from "../../rules/conditions.ts";
import { mapVariableChanged } from "../../rules/map_variables.ts";
import { RunningPool } from "./pools.ts";
import { asEdited, EDITS, originals, type Spawns } from "./register.ts";
import { makeWhenVisited } from "./tiles.ts";

/** A spawn that has been made, or waits to be. */
interface Post {
  readonly spawn: Spawn;
  readonly entity?: Entity;
  /** Set from when it is used up. */
  timer?: Timer;
  dueAt?: number;
  /** Brings the spawn back, or has its pool draw again. */
  onReturn(): void;
}

/** A spawn is due. One that a listener holds back tries again later. */
export const spawnDue = new GameEvent<{ readonly kind: SpawnKind; readonly spawn: Spawn; isHeld: boolean }>();
/** `isNew` is false where it is taken to have been there all along. */
export const spawned = new GameEvent<{ readonly entity: Entity; readonly isNew: boolean }>();

/** A spawn that says 0 still needs a moment, for its corpse to be looted and to go. */
const MIN_RESPAWN_MS = 5000;

const postOf = new Component<Post>();
const posts = new Resource(() => ({
  creature: new Map<number, Post>(),
  gameObject: new Map<number, Post>(),
}));

/** The ids of those that may not appear for now. */
export const withheld = new Resource(() => ({ creature: new Set<number>(), gameObject: new Set<number>() }));
/** For each that was due while it was withheld or deleted, how to try again. */
const parked = new Resource(() => ({
  creature: new Map<number, () => void>(),
  gameObject: new Map<number, () => void>(),
}));
const keepers = new Resource(() => new Map<SpawnKind, (spawn: never) => void>());

/** Keeps the spawns of one kind in the world. `create` gives undefined for an entry with no template. */
export function addSpawns<S extends Spawn>(
  world: World,
  kind: SpawnKind,
  spawns: readonly S[],
  create: (spawn: S, entry: number) => Entity | undefined,
): void {
  const own = posts.of(world)[kind];
  const occupy = (original: S, entryFromPool: () => number, onReturn: () => void): void =>
    makeWhenVisited(world, {
      spawn: asEdited(world, kind, original) ?? original,
      make(isNew: boolean): void {
        const spawn = asEdited(world, kind, original);
        if (!spawn || withheld.of(world)[kind].has(spawn.id)) {
          return void parked.of(world)[kind].set(
            original.id,
            () => occupy(original, entryFromPool, onReturn),
          );
        }
        if (world.emit(spawnDue, { kind, spawn, isHeld: false }).isHeld) {
          own.set(spawn.id, { spawn, onReturn });
          return void startWait(world, own.get(spawn.id)!);
        }
        const entry = spawn.entryChoices
          ? world.random.pick(spawn.entryChoices)
          : spawn.entry || entryFromPool();
        const entity = create(spawn, entry);
        if (!entity) return world.countUnsupported("spawn without a template");
        own.set(spawn.id, { spawn, entity, onReturn });
        postOf.set(entity, own.get(spawn.id));
        world.place(entity, world.map(spawn.map), spawn, isNew);
        world.emit(spawned, { entity, isNew });
      },
    });

  const pools = world.content.spawnPools.filter((pool) => pool.kind === kind),
    pooled = new Map<number, S | undefined>();
  const collect = ({ members }: SpawnPool): void =>
    members.forEach(({ what }) => typeof what === "number" ? pooled.set(what, undefined) : collect(what));
  pools.forEach(collect);
  const keep = (spawn: S): void => occupy(spawn, noEntry, () => keep(spawn));
  const start = (spawn: S, begin: () => void): void => {
    if (isOnCall(spawn)) own.set(spawn.id, { spawn, onReturn: () => keep(spawn), timer: NEVER });
    else begin();
  };
  keepers.of(world).set(kind, (spawn: S) => start(spawn, () => keep(spawn)));
  originals.of(world)[kind] = [...spawns];
  for (const { spawn, isAdded } of world.records.of(EDITS[kind]).values()) {
    if (spawn && isAdded) keepSpawn(world, kind, spawn as Spawns[SpawnKind]);
  }
  for (const spawn of spawns) {
    if (pooled.has(spawn.id)) pooled.set(spawn.id, spawn);
    else start(spawn, () => keep(spawn));
  }
  for (const pool of pools) {
    const { condition } = pool;
    const running = new RunningPool(
      pool,
      world.random,
      (id, ...rest) => {
        const spawn = pooled.get(id);
        if (spawn) start(spawn, () => occupy(spawn, ...rest));
      },
      () => !condition || holdsIn(world, condition, condition.id),
    );
    running.fill();
    if (condition) world.on(mapVariableChanged, (map) => map === condition.map && running.fill());
  }
}

/** One more, in no pool, for as long as this world runs. */
export function keepSpawn<Kind extends SpawnKind>(world: World, kind: Kind, spawn: Spawns[Kind]): void {
  originals.of(world)[kind].push(spawn);
  keepers.of(world).get(kind)!(spawn as never);
}

/** Takes away what stands for a spawn, and makes it afresh if it may be there. */
export function remake(world: World, kind: SpawnKind, id: number): void {
  const retry = parked.of(world)[kind].get(id), post = posts.of(world)[kind].get(id);
  if (parked.of(world)[kind].delete(id)) return retry!();
  const isThere = post?.entity !== undefined && !post.entity.isGone;
  // Otherwise it waits for a script or for a visitor, or its pool has drawn another.
  if (!isThere && (!post?.timer || post.timer === NEVER)) return;
  if (isThere) world.remove(post.entity);
  post.timer?.cancel();
  endWait(post);
}

/** The entity is used up, and must be gone before its spawn comes back. Returns how long that takes. */
export function scheduleRespawn(world: World, entity: Entity): number {
  const post = postOf.find(entity);
  return post ? startWait(world, post) : Infinity;
}

/** The spawn of an entity that is used up comes back no sooner than this. */
export function postponeRespawn(world: World, entity: Entity, ms: number): void {
  const post = postOf.find(entity);
  if (!post?.timer || (post.dueAt ?? Infinity) >= world.now + ms) return;
  post.timer.cancel();
  post.dueAt = world.now + ms;
  post.timer = world.after(ms, undefined, () => endWait(post));
}

/** Takes the entity away. If it has a spawn, that comes back in its own time. */
export function withdraw(world: World, entity: Entity): void {
  if (entity.isGone) return;
  if (!postOf.find(entity)?.timer) scheduleRespawn(world, entity);
  world.remove(entity);
}

/** Brings back a spawn that is used up, or one that waits for a script. Others stay as they are. */
export function respawnNow(world: World, kind: SpawnKind, id: number): void {
  const post = posts.of(world)[kind].get(id), timer = post?.timer;
  if (!post || !timer) return;
  timer.cancel();
  if (post.entity && !post.entity.isGone) world.remove(post.entity);
  endWait(post);
}

/** What stands for a spawn now, which may be a corpse. */
export function spawnedAs(world: World, kind: SpawnKind, id: number): Entity | undefined {
  const entity = posts.of(world)[kind].get(id)?.entity;
  return entity?.isGone ? undefined : entity;
}

export function isUsedUp(world: World, kind: SpawnKind, id: number): boolean {
  return posts.of(world)[kind].get(id)?.timer !== undefined;
}

/** Those that are used up or wait for a script. */
export function absentSpawns(world: World, kind: SpawnKind): Spawn[] {
  return posts.of(world)[kind].values().filter(({ timer }) => timer).map(({ spawn }) => spawn).toArray();
}

/** 0 for what was summoned. */
export function spawnIdOf(entity: Entity): number {
  return postOf.find(entity)?.spawn.id ?? 0;
}

const NEVER: Timer = { cancel: () => {} };

function startWait(world: World, post: Post): number {
  post.timer?.cancel();
  const delayMs = isOnCall(post.spawn)
    ? Infinity
    : Math.max(MIN_RESPAWN_MS, 1000 * world.random.int(...post.spawn.respawnSeconds));
  post.timer = delayMs === Infinity ? NEVER : world.after(delayMs, undefined, () => endWait(post));
  post.dueAt = world.now + delayMs;
  return delayMs;
}

function endWait(post: Post): void {
  post.timer = undefined;
  post.onReturn();
}

function isOnCall({ respawnSeconds }: Spawn): boolean {
  return respawnSeconds[0] < 0;
}

function noEntry(): number {
  return 0;
}
