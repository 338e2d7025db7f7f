/** A spawn's time away, and its return. */
import type { Spawn, SpawnKind } from "../../../data/content/spawns.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { Entity, GameMap } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { type Post, type Site, siteOf } from "./sites.ts";

/** A spawn is used up. A listener may change how long it stays away, which can be for good. */
export const spawnSpent = new GameEvent<{ readonly entity: Entity; readonly spawn: Spawn; awayMs: number }>();
/** A spawn has given up part of what it holds, and is used up in all but name. */
export const spawnBroached = new GameEvent<typeof spawnSpent.payload>();

/** A spawn that says 0 still needs a moment, for its corpse to be looted and to go. */
const MIN_RESPAWN_MS = 5000;

export const NEVER: Timer = { cancel: () => {} };

export const postOf = new Component<Post>();

/** Takes away what stands for a spawn, and makes it afresh if it may be there. */
export function remake(world: World, site: Site, kind: SpawnKind, id: number): void {
  const retry = site.parked[kind].get(id), post = site.posts[kind].get(id);
  if (site.parked[kind].delete(id)) return retry!();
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
  if (!post) return Infinity;
  const { spawn } = post;
  return startWait(
    world,
    post,
    world.emit(spawnSpent, { entity, spawn, awayMs: awayMsOf(world, spawn) }).awayMs,
  );
}

export function broach(world: World, entity: Entity): void {
  const spawn = postOf.find(entity)?.spawn;
  if (!spawn) return;
  const awayMs = isOnCall(spawn) ? Infinity : 1000 * spawn.respawnSeconds[1];
  world.emit(spawnBroached, { entity, spawn, awayMs });
}

/** The spawn of an entity that is used up comes back no sooner than this. */
export function postponeRespawn(world: World, entity: Entity, ms: number): void {
  const post = postOf.find(entity);
  if (post?.timer && (post.dueAt ?? Infinity) < world.now + ms) startWait(world, post, ms);
}

/** Takes the entity away. If it has a spawn, that comes back in its own time. */
export function withdraw(world: World, entity: Entity): void {
  if (entity.isGone) return;
  if (!postOf.find(entity)?.timer) scheduleRespawn(world, entity);
  world.remove(entity);
}

/** Brings back a spawn that is used up, or one that waits for a script. Others stay as they are. */
export function respawnNow(world: World, map: GameMap, kind: SpawnKind, id: number): void {
  const post = siteOf(world, map).posts[kind].get(id), timer = post?.timer;
  if (!post || !timer) return;
  timer.cancel();
  if (post.entity && !post.entity.isGone) world.remove(post.entity);
  endWait(post);
}

/** What stands for a spawn now, which may be a corpse. */
export function spawnedAs(world: World, map: GameMap, kind: SpawnKind, id: number): Entity | undefined {
  const entity = siteOf(world, map).posts[kind].get(id)?.entity;
  return entity?.isGone ? undefined : entity;
}

export function isUsedUp(world: World, map: GameMap, kind: SpawnKind, id: number): boolean {
  return siteOf(world, map).posts[kind].get(id)?.timer !== undefined;
}

/** Those of the map that are used up or wait for a script. */
export function absentSpawns(world: World, map: GameMap, kind: SpawnKind): Spawn[] {
  return siteOf(world, map).posts[kind].values()
    .filter(({ timer, spawn }) => timer && spawn.map === map.id).map(({ spawn }) => spawn).toArray();
}

export function startWait(world: World, post: Post, delayMs: number = awayMsOf(world, post.spawn)): number {
  post.timer?.cancel();
  post.timer = delayMs === Infinity ? NEVER : world.after(delayMs, post.site.copy, () => endWait(post));
  post.dueAt = world.now + delayMs;
  return delayMs;
}

export function isOnCall({ respawnSeconds }: Spawn): boolean {
  return respawnSeconds[0] < 0;
}

function awayMsOf(world: World, spawn: Spawn): number {
  return isOnCall(spawn)
    ? Infinity
    : Math.max(MIN_RESPAWN_MS, 1000 * world.random.int(...spawn.respawnSeconds));
}

function endWait(post: Post): void {
  post.timer = undefined;
  post.onReturn();
}
