/** What is known of spawns in one place: in a copy of a map, or on all the maps that everyone shares. */
import type { Spawn, SpawnKind } from "../../../data/content/spawns.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Resource } from "../../kernel/component.ts";
import type { Entity, GameMap } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import type { RunningPool } from "./pools.ts";

/** A spawn that has been made, or waits to be. */
export interface Post {
  readonly site: Site;
  readonly spawn: Spawn;
  readonly entity?: Entity;
  /** Set from when it is used up. */
  timer?: Timer;
  dueAt?: number;
  /** Brings the spawn back, or has its pool draw again. */
  onReturn(): void;
}

export interface Appearance {
  readonly spawn: Spawn;
  /** `isNew` is false where it is taken to have been there all along. */
  make(isNew: boolean): void;
}

type ByKind<T> = Readonly<Record<SpawnKind, T>>;

export class Site {
  readonly posts: ByKind<Map<number, Post>> = { creature: new Map(), gameObject: new Map() };
  /** The ids of those that may not appear for now. Those of the shared maps hold in every copy too. */
  readonly withheld: ByKind<Set<number>> = { creature: new Set(), gameObject: new Set() };
  /** For each that was due while it was withheld, deleted or on another map, how to try again. */
  readonly parked: ByKind<Map<number, () => void>> = { creature: new Map(), gameObject: new Map() };
  /** By spawn id, the outermost pool that it is in. */
  readonly pools: ByKind<Map<number, RunningPool>> = { creature: new Map(), gameObject: new Map() };
  readonly poolsWithConditions: { readonly map: GameMap; readonly pool: RunningPool }[] = [];
  /** By tile. */
  readonly waiting = new Map<number, Appearance[]>();
  readonly visited = new Set<number>();

  constructor(readonly copy?: GameMap) {}

  covers({ map }: Spawn): boolean {
    return !this.copy || this.copy.id === map;
  }

  /** Whether the spawn has been made here, or has been due. */
  knows(kind: SpawnKind, id: number): boolean {
    return this.posts[kind].has(id) || this.parked[kind].has(id) || this.pools[kind].has(id);
  }
}

export const sharedSite = new Resource(() => new Site());
const copySites = new WeakMap<GameMap, Site>();

export function siteOf(world: World, map: GameMap): Site {
  return map.copy ? copySites.getOrInsertComputed(map, () => new Site(map)) : sharedSite.of(world);
}

export function allSites(world: World): Site[] {
  return [sharedSite.of(world), ...world.copies.values().map((copy) => siteOf(world, copy))];
}
