/** Pools and spawn groups, which both become `SpawnPool`s. */
import type { PoolMember, Spawn, SpawnKind, SpawnPool } from "../spawns.ts";
import type { Source } from "./source.ts";

type ByKind<T> = Readonly<Record<SpawnKind, T>>;

export interface Spawns {
  readonly spawns: ByKind<readonly Spawn[]>;
  readonly templates: ByKind<ReadonlyMap<number, unknown>>;
}

const KINDS = ["creature", "gameObject"] as const;
const MAX_NESTING = 8;

export async function loadPools(source: Source, known: Spawns): Promise<SpawnPool[]> {
  const unclaimed: ByKind<Set<number>> = {
    creature: new Set(known.spawns.creature.map(({ id }) => id)),
    gameObject: new Set(known.spawns.gameObject.map(({ id }) => id)),
  };
  /** A spawn belongs to the first pool that names it. One that was left out was counted then. */
  const claim = (kind: SpawnKind, id: number, chance: number): PoolMember | undefined =>
    unclaimed[kind].delete(id) ? { what: id, chance } : undefined;
  const pools = [
    ...await loadSpawnGroups(source, known, claim),
    ...await loadNestedPools(source, known, claim),
  ];
  return pools.filter(({ members }) => members.length > 0);
}

type Claim = (kind: SpawnKind, id: number, chance: number) => PoolMember | undefined;

async function loadSpawnGroups(source: Source, known: Spawns, claim: Claim): Promise<SpawnPool[]> {
  const spawns = await source.grouped(
    "spawn_group_spawn",
    "Id",
    (row) => ({ id: row.number("Guid"), chance: row.number("Chance") }),
  );
  const entries = await source.grouped("spawn_group_entry", "Id", (row) => ({
    entry: row.number("Entry"),
    count: [row.number("MinCount"), row.number("MaxCount")] as const,
    chance: row.number("Chance"),
  }));
  return source.list("spawn_group", (row): SpawnPool => {
    const id = row.number("Id"), kind = row.number("Type") === 0 ? "creature" : "gameObject";
    const members = (spawns.get(id) ?? []).flatMap((spawn) => claim(kind, spawn.id, spawn.chance) ?? []);
    const isWaiting = row.number("WorldStateExpression") !== 0, condition = row.number("WorldState");
    if (isWaiting) source.leaveOut("spawn group that waits for a world state");
    const first = condition ? known.spawns[kind].find(({ id }) => id === members[0]?.what) : undefined;
    return {
      kind,
      members,
      mayStayEmpty: true,
      ...first && { condition: { id: condition, map: first.map } },
      limit: isWaiting ? 0 : row.number("MaxCount") || members.length,
      entries: (entries.get(id) ?? []).filter(({ entry }) =>
        known.templates[kind].has(entry) || source.leaveOut("spawn group entry without a template")
      ),
    };
  });
}

async function loadNestedPools(source: Source, known: Spawns, claim: Claim): Promise<SpawnPool[]> {
  const limits = await source.byKey("pool_template", "entry", (row) => row.number("max_limit"));
  const nested = new Set<number>();
  const children = await source.grouped("pool_pool", "mother_pool", (row) => {
    nested.add(row.number("pool_id"));
    return { id: row.number("pool_id"), chance: row.number("chance") };
  });
  const pools: SpawnPool[] = [];
  for (const kind of KINDS) {
    const own = await loadMembers(source, kind, known.spawns[kind], claim);
    const build = (id: number, depth: number): SpawnPool => {
      const inner = depth < MAX_NESTING ? children.get(id) ?? [] : [];
      const members = [
        ...own.get(id) ?? [],
        ...inner.map((child) => ({ what: build(child.id, depth + 1), chance: child.chance })).filter((
          { what },
        ) => what.members.length > 0),
      ];
      return { kind, limit: limits.get(id) || members.length, members, entries: [], mayStayEmpty: false };
    };
    for (const id of limits.keys()) if (!nested.has(id)) pools.push(build(id, 0));
  }
  return pools;
}

/** By pool: the spawns that it names one by one, and those that it names by their entry. */
async function loadMembers(
  source: Source,
  kind: SpawnKind,
  spawns: readonly Spawn[],
  claim: Claim,
): Promise<Map<number, PoolMember[]>> {
  const table = `pool_${kind.toLowerCase()}`, byEntry = Map.groupBy(spawns, ({ entry }) => entry);
  const members = await source.grouped(
    table,
    "pool_entry",
    (row) => claim(kind, row.number("guid"), row.number("chance")),
  );
  await source.each(`${table}_template`, (row) => {
    const claimed = (byEntry.get(row.number("id")) ?? []).flatMap(({ id }) =>
      claim(kind, id, row.number("chance")) ?? []
    );
    members.getOrInsert(row.number("pool_entry"), []).push(...claimed);
  });
  return members;
}
