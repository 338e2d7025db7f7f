/** A spawn of events is there while one that brings it runs. No spawn is while one that removes it does. */
import type { SpawnKind } from "../../../data/content/spawns.ts";
import type { World } from "../../kernel/world.ts";
import { withhold } from "../spawns/api.ts";
import { holds, runs } from "./state.ts";

const KINDS: readonly SpawnKind[] = ["creature", "gameObject"];

/** Returns what brings the spawns into line. That touches only those whose lot has changed. */
export function eventSpawner(world: World): () => void {
  const keepers = KINDS.map((kind) => keeperOf(world, kind));
  return () => keepers.forEach((keep) => keep());
}

function keeperOf(world: World, kind: SpawnKind): () => void {
  const { worldEvents, eventSpawns } = world.content;
  const visitors = new Set(eventSpawns[kind].map(({ id }) => id));
  let brought = new Set<number>(), removed = new Set<number>();
  for (const id of visitors) withhold(world, kind, id, true);
  return () => {
    const events = runs.of(world).keys().map((id) => worldEvents.get(id)!).toArray();
    const held = [...holds.of(world).values()], [wasBrought, wasRemoved] = [brought, removed];
    brought = new Set([
      ...events.flatMap(({ brings }) => brings[kind]),
      ...held.flatMap(({ shows }) => shows?.[kind] ?? []),
    ]);
    removed = new Set([
      ...events.flatMap(({ removes }) => removes[kind]),
      ...held.flatMap(({ hides }) => hides?.[kind] ?? []),
    ]);
    for (const id of brought.symmetricDifference(wasBrought).union(removed.symmetricDifference(wasRemoved))) {
      withhold(world, kind, id, removed.has(id) || (visitors.has(id) && !brought.has(id)));
    }
  };
}
