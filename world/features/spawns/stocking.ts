/** Giving the shared maps, and each new copy of a map, their spawns. */
import type { Spawn, SpawnKind, SpawnPool } from "../../../data/content/spawns.ts";
import { Resource } from "../../kernel/component.ts";
import type { Entity, GameMap } from "../../kernel/entity.ts";
import { copyOpened, GameEvent } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { holdsIn } from "../../rules/conditions.ts";
import { spawnIds } from "../../rules/spawn_ids.ts";
import { RunningPool } from "./pools.ts";
import { isOnCall, NEVER, postOf, startWait } from "./posts.ts";
import { asEdited, EDITS, originals, type Spawns } from "./register.ts";
import { allSites, sharedSite, type Site, siteOf } from "./sites.ts";
import { makeWhenVisited } from "./tiles.ts";

/** Gives undefined for an entry with no template. On a copy, a spawn's id cannot serve as its guid. */
type Maker<S extends Spawn> = (spawn: S, entry: number, map: GameMap) => Entity | undefined;

/** A spawn is due. One that a listener holds back tries again later: by default after its respawn time. */
export const spawnDue = new GameEvent<
  {
    /** False as a tile or a copy is first filled. */
    readonly isNew: boolean;
    readonly kind: SpawnKind;
    readonly spawn: Spawn;
    readonly map: GameMap;
    isHeld: boolean;
    heldMs?: number;
  }
>();
/** A copy's pools are about to draw. A listener names the spawns that an earlier copy of that number used up. */
export const poolsDrawing = new GameEvent<
  { readonly copy: GameMap; readonly kind: SpawnKind; readonly usedUp: Set<number> }
>();
/** `isNew` is false where it is taken to have been there all along. */
export const spawned = new GameEvent<{ readonly entity: Entity; readonly isNew: boolean }>();

const makers = new Resource(() => new Map<SpawnKind, Maker<never>>());

/** Keeps the spawns of one kind in the world. */
export function addSpawns<S extends Spawn>(
  world: World,
  kind: SpawnKind,
  spawns: readonly S[],
  make: Maker<S>,
): void {
  makers.of(world).set(kind, make);
  originals.of(world)[kind] = [...spawns];
  for (const { spawn, isAdded } of world.records.of(EDITS[kind]).values()) {
    if (spawn && isAdded) keepSpawn(world, kind, spawn as Spawns[SpawnKind]);
  }
  const pools = new Map(
    world.content.spawnPools.filter((pool) => pool.kind === kind).map((pool) => [pool, spawnsIn(pool)]),
  );
  new Keeper(world, kind, sharedSite.of(world)).stock(spawns, pools);
  world.on(copyOpened, (copy) => {
    const edits = world.records.of(EDITS[kind]).values().filter(({ spawn }) => spawn?.map === copy.id);
    const movedIn = new Set(edits.map(({ spawn }) => spawn!.id));
    const own = originals.of(world)[kind].filter(({ id, map }) => map === copy.id || movedIn.has(id));
    const { usedUp } = world.emit(poolsDrawing, { copy, kind, usedUp: new Set<number>() });
    new Keeper(world, kind, siteOf(world, copy)).stock(own, pools, usedUp);
  });
}

/** One more, in no pool, for as long as this world runs. */
export function keepSpawn<Kind extends SpawnKind>(world: World, kind: Kind, spawn: Spawns[Kind]): void {
  originals.of(world)[kind].push(spawn);
  for (const site of allSites(world)) keepAt(world, kind, site, spawn);
}

/** A copy takes only what lies on its map. */
export function keepAt(world: World, kind: SpawnKind, site: Site, spawn: Spawn): void {
  if (site.covers(spawn)) new Keeper(world, kind, site).stock([spawn], new Map());
}

/** Keeps one kind of spawn at one site. */
class Keeper {
  constructor(private readonly world: World, private readonly kind: SpawnKind, private readonly site: Site) {}

  stock(
    spawns: readonly Spawn[],
    pools: ReadonlyMap<SpawnPool, readonly number[]>,
    usedUp?: ReadonlySet<number>,
  ): void {
    const inPools = new Set([...pools.values()].flat()), pooled = new Map<number, Spawn>();
    for (const spawn of spawns) {
      if (inPools.has(spawn.id)) pooled.set(spawn.id, spawn);
      else this.#start(spawn, () => this.#keep(spawn));
    }
    for (const [pool, ids] of pools) if (ids.some((id) => pooled.has(id))) this.#run(pool, pooled, usedUp);
  }

  #run(pool: SpawnPool, spawns: ReadonlyMap<number, Spawn>, usedUp?: ReadonlySet<number>): void {
    const { world, site } = this, { condition } = pool, map = condition && this.#mapOf(condition);
    const running = new RunningPool(
      pool,
      world.random,
      (id, ...rest) => {
        const spawn = spawns.get(id);
        if (spawn) this.#start(spawn, () => this.#occupy(spawn, ...rest));
      },
      () => !map || holdsIn(world, { map }, condition.id),
      (id) => !this.#isAwayEverywhere(id),
    );
    for (const id of spawnsIn(pool)) site.pools[this.kind].set(id, running);
    running.fill(usedUp);
    if (map) site.poolsWithConditions.push({ map, pool: running });
  }

  #start(spawn: Spawn, begin: () => void): void {
    const { site } = this;
    if (!isOnCall(spawn)) return begin();
    site.posts[this.kind].set(spawn.id, { site, spawn, onReturn: () => this.#keep(spawn), timer: NEVER });
  }

  #keep(spawn: Spawn): void {
    this.#occupy(spawn, () => 0, () => this.#keep(spawn));
  }

  #occupy(original: Spawn, entryFromPool: () => number, onReturn: () => void): void {
    const { world, kind, site } = this;
    makeWhenVisited(site, {
      spawn: asEdited(world, kind, original) ?? original,
      make: (isNew) => {
        const spawn = asEdited(world, kind, original);
        const isDrawn = site.pools[kind].has(original.id) && !isOnCall(original);
        if (spawn && site.covers(spawn) && !this.#isWithheld(spawn)) {
          this.#make(spawn, entryFromPool, onReturn, isNew);
        } else if (isDrawn && this.#isAwayEverywhere(original.id)) onReturn();
        else site.parked[kind].set(original.id, () => this.#occupy(original, entryFromPool, onReturn));
      },
    });
  }

  #make(spawn: Spawn, entryFromPool: () => number, onReturn: () => void, isNew: boolean): void {
    const { world, kind, site } = this, posts = site.posts[kind], map = this.#mapOf(spawn);
    if (map.isGone) return;
    const { isHeld, heldMs } = world.emit(spawnDue, { isNew, kind, spawn, map, isHeld: false });
    if (isHeld) {
      posts.set(spawn.id, { site, spawn, onReturn });
      return void startWait(world, posts.get(spawn.id)!, heldMs);
    }
    const entry = spawn.entryChoices ? world.random.pick(spawn.entryChoices) : spawn.entry || entryFromPool();
    const entity = makers.of(world).get(kind)!(spawn as never, entry, map);
    if (!entity) return world.countUnsupported("spawn without a template");
    posts.set(spawn.id, { site, spawn, entity, onReturn });
    postOf.set(entity, posts.get(spawn.id));
    spawnIds.set(entity, spawn.id);
    world.place(entity, map, spawn, isNew);
    world.emit(spawned, { entity, isNew });
  }

  #isWithheld({ id }: Spawn): boolean {
    return this.site.withheld[this.kind].has(id) || this.#isAwayEverywhere(id);
  }

  /** Its pool then draws another in its place. */
  #isAwayEverywhere(id: number): boolean {
    return sharedSite.of(this.world).withheld[this.kind].has(id);
  }

  #mapOf({ map }: { readonly map: number }): GameMap {
    return this.site.copy ?? this.world.map(map);
  }
}

function spawnsIn({ members }: SpawnPool): number[] {
  return members.flatMap(({ what }) => typeof what === "number" ? what : spawnsIn(what));
}
