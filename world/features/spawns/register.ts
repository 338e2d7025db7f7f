/** Every spawn that there is: the content's, as game masters have changed them, and those that they have added. */
import type { CreatureSpawn } from "../../../data/content/creatures.ts";
import type { GameObjectSpawn } from "../../../data/content/game_objects.ts";
import type { Spawn, SpawnKind } from "../../../data/content/spawns.ts";
import { Resource } from "../../kernel/component.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import { POSE_SHAPE, type Shape } from "../../kernel/shapes.ts";
import type { World } from "../../kernel/world.ts";
import { type Guid, HighGuid, makeGuid } from "../../protocol/guid.ts";

export interface Spawns {
  readonly creature: CreatureSpawn;
  readonly gameObject: GameObjectSpawn;
}

/** Kept under the spawn's id. With no `spawn`, it is deleted. */
interface Edit {
  readonly spawn?: Spawn;
  /** False where it only changes one of the content's, and so means nothing once that is gone. */
  readonly isAdded: boolean;
}

const EDIT_SHAPE: Shape<Edit> = {
  "spawn?": {
    id: Number,
    entry: Number,
    "entryChoices?": [Number],
    map: Number,
    respawnSeconds: [Number],
    ...POSE_SHAPE,
  },
  isAdded: Boolean,
};

export const EDITS: Readonly<Record<SpawnKind, PartFormat<Edit>>> = {
  creature: {
    name: "creature spawn",
    version: 1,
    shape: EDIT_SHAPE,
  },
  gameObject: {
    name: "object spawn",
    version: 1,
    shape: EDIT_SHAPE,
  },
};

/** Above the content's ids, and below the numbers of what is summoned. */
const ADDED_IDS = { first: 0xe0_0000, count: 0x10_0000 };
/** The top of the range, which no spawn's id reaches. */
const FREE_NUMBERS = { first: 0xf0_0000, count: 0x10_0000 };

const lastNumbers = new Resource(() => ({ creature: 0, gameObject: 0 }));

/** As they were first given. */
export const originals = new Resource<Record<SpawnKind, Spawn[]>>(() => ({ creature: [], gameObject: [] }));

/** Undefined for one that is deleted. */
export function asEdited<S extends Spawn>(world: World, kind: SpawnKind, original: S): S | undefined {
  const edit = world.records.of(EDITS[kind]).get(original.id);
  return edit ? edit.spawn as S | undefined : original;
}

export function allSpawns<Kind extends SpawnKind>(world: World, kind: Kind): Spawns[Kind][] {
  return originals.of(world)[kind].flatMap((spawn) => asEdited(world, kind, spawn) ?? []) as Spawns[Kind][];
}

export function findSpawn<Kind extends SpawnKind>(
  world: World,
  kind: Kind,
  id: number,
): Spawns[Kind] | undefined {
  const original = originals.of(world)[kind].find((spawn) => spawn.id === id);
  return original && asEdited(world, kind, original as Spawns[Kind]);
}

/** For what is summoned, and for a spawn on a copy of its map. */
export function freeGuid(world: World, kind: SpawnKind, entry: number): Guid {
  const last = lastNumbers.of(world), high = kind === "creature" ? HighGuid.CREATURE : HighGuid.GAME_OBJECT;
  for (;;) {
    last[kind] = (last[kind] + 1) % FREE_NUMBERS.count;
    const guid = makeGuid(high, FREE_NUMBERS.first + last[kind], entry);
    if (!world.entities.has(guid)) return guid;
  }
}

export function freeSpawnId(world: World, kind: SpawnKind): number {
  const taken = new Set(originals.of(world)[kind].map(({ id }) => id));
  for (;;) {
    const id = ADDED_IDS.first + world.nextNumber(`${kind} spawn`) % ADDED_IDS.count;
    if (!taken.has(id)) return id;
  }
}
