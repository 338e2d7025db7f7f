/** Making an instance's copy when someone comes, and unloading it when it has stood empty. */
import { Resource } from "../../kernel/component.ts";
import type { GameMap } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { isDungeon } from "../../rules/places.ts";
import { showEncounters } from "./encounters.ts";
import { nextRaidReset } from "./schedule.ts";
import { type Instance, instanceOn, INSTANCES } from "./state.ts";

/** A dungeon that has stood empty this long starts afresh, and a raid's copy is unloaded. */
export const EMPTY_MS = 30 * 60_000;
const MAX_OPEN_COPIES = 500;

/** In game time. */
const lastVisit = new Resource(() => ({ at: 0 }));

export function found(world: World, map: number): Instance {
  const instance: Instance = {
    id: world.nextNumber("map copy"),
    map,
    groups: [],
    loners: [],
    locked: [],
    inside: [],
    resetsAt: nextRaidReset(world, map),
    progress: {},
    away: { creature: {}, gameObject: {} },
    switched: [],
  };
  world.records.of(INSTANCES).set(instance.id, instance);
  return instance;
}

export function copyOf(world: World, { id, map }: Instance): GameMap {
  const copy = world.copies.get(id) ?? world.openCopy(map, id, (opened) => showEncounters(world, opened));
  lastVisit.of(copy).at = world.now;
  return copy;
}

export function openCopies(world: World): GameMap[] {
  return world.copies.values().filter(({ id }) => isDungeon(world, id)).toArray();
}

/** The maps that have a player on them, or on the way. */
export function occupiedMaps(world: World): Set<GameMap> {
  return new Set(world.players.values().map(({ map }) => map));
}

export function unloadTheEmpty(world: World, occupied: ReadonlySet<GameMap>): void {
  for (const copy of openCopies(world)) {
    if (occupied.has(copy)) lastVisit.of(copy).at = world.now;
    else if (!instanceOn(world, copy) || world.now - lastVisit.of(copy).at >= EMPTY_MS) world.closeCopy(copy);
  }
}

/** For one more copy, by unloading the one that has been empty longest. False where all are in use. */
export function makeRoom(world: World): boolean {
  const open = openCopies(world);
  if (open.length < MAX_OPEN_COPIES) return true;
  const occupied = occupiedMaps(world);
  const [oldest] = open.filter((copy) => !occupied.has(copy))
    .sort((one, other) => lastVisit.of(one).at - lastVisit.of(other).at);
  if (oldest) world.closeCopy(oldest);
  return oldest !== undefined;
}
