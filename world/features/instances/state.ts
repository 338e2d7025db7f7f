/** What is saved of a dungeon's or a raid's copy. It outlasts the copy, which is made again from it. */
import type { SpawnKind } from "../../../data/content/spawns.ts";
import type { GameMap } from "../../kernel/entity.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";

/** Characters are named by id, and times are in milliseconds since 1970. */
export interface Instance {
  /** The number of its copy. */
  readonly id: number;
  readonly map: number;
  /** The groups whose it is, and the characters who came alone. Either can give it up. */
  readonly groups: readonly number[];
  readonly loners: readonly number[];
  /** Those who can have no other copy of this raid until it is reset. */
  readonly locked: readonly number[];
  /** Those who are in it, or left the world from it. */
  readonly inside: readonly number[];
  /** A dungeon has none while someone is in it. */
  readonly resetsAt?: number;
  /** What its scripts have noted. */
  readonly progress: Readonly<Record<string, number>>;
  /** By id, when each spawn that is used up comes back; null for never. */
  readonly away: Readonly<Record<SpawnKind, Readonly<Record<number, number | null>>>>;
  /** The spawn ids of the doors and levers that were switched for good. */
  readonly switched: readonly number[];
}

export const INSTANCES: PartFormat<Instance> = {
  name: "instance",
  version: 1,
  shape: {
    id: Number,
    map: Number,
    groups: [Number],
    loners: [Number],
    locked: [Number],
    inside: [Number],
    "resetsAt?": Number,
    progress: { "*": Number },
    away: { creature: { "*": { orNull: Number } }, gameObject: { "*": { orNull: Number } } },
    switched: [Number],
  },
};

/** Undefined on any other kind of map, and once the instance has been reset. */
export function instanceOn(world: World, { copy }: GameMap): Instance | undefined {
  return copy ? world.records.of(INSTANCES).get(copy) : undefined;
}

export function allInstances(world: World): Instance[] {
  return [...world.records.of(INSTANCES).values()];
}

export function instancesOf(world: World, map: number): Instance[] {
  return world.records.of(INSTANCES).withKey(mapOf, map);
}

export function amend(world: World, id: number, change: (before: Instance) => Partial<Instance>): void {
  const records = world.records.of(INSTANCES), before = records.get(id);
  if (before) records.set(id, { ...before, ...change(before) });
}

export function including(ids: readonly number[], id: number): readonly number[] {
  return ids.includes(id) ? ids : [...ids, id];
}

export function without(ids: readonly number[], id: number): readonly number[] {
  return ids.filter((each) => each !== id);
}

function mapOf({ map }: Instance): number {
  return map;
}
