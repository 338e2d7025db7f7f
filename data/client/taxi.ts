/** The network of flights, as the world and a client both know it. */
import type { ClientRow, ClientTables } from "./tables.ts";

export type TaxiNode = ClientRow<"taxiNodes">;
export type TaxiPath = ClientRow<"taxiPaths">;
export type TaxiPoint = ClientRow<"taxiPoints">;

/** A mask has a bit for each node, from node 1. */
const TAXI_MASK_WORDS = 8;
const WORD_BITS = 32;

interface Network {
  readonly pathsByStart: ReadonlyMap<number, readonly TaxiPath[]>;
  readonly pointsByPath: ReadonlyMap<number, readonly TaxiPoint[]>;
}

const networks = new WeakMap<ClientTables, Network>();

function networkOf(tables: ClientTables): Network {
  return networks.getOrInsertComputed(tables, () => ({
    pathsByStart: Map.groupBy(tables.taxiPaths.values(), ({ from }) => from),
    pointsByPath: Map.groupBy(
      [...tables.taxiPoints.values()].sort((one, other) => one.index - other.index),
      ({ path }) => path,
    ),
  }));
}

export function pathsFrom(tables: ClientTables, node: number): readonly TaxiPath[] {
  return networkOf(tables).pathsByStart.get(node) ?? [];
}

/** In the order of travel. */
export function pointsOf(tables: ClientTables, path: number): readonly TaxiPoint[] {
  return networkOf(tables).pointsByPath.get(path) ?? [];
}

export function fareOf(route: readonly TaxiPath[]): number {
  return route.reduce((sum, { fare }) => sum + fare, 0);
}

/** By destination, the cheapest way there that touches known nodes alone. */
export function routesFrom(
  tables: ClientTables,
  start: number,
  known: ReadonlySet<number>,
): Map<number, TaxiPath[]> {
  const routes = new Map<number, TaxiPath[]>([[start, []]]), improved = [start];
  for (const node of improved) {
    for (const path of pathsFrom(tables, node).filter(({ to }) => known.has(to))) {
      const route = [...routes.get(node)!, path], best = routes.get(path.to);
      if (best && fareOf(best) <= fareOf(route)) continue;
      routes.set(path.to, route);
      improved.push(path.to);
    }
  }
  routes.delete(start);
  return routes;
}

export function maskOfNodes(nodes: Iterable<number>): number[] {
  const mask = new Uint32Array(TAXI_MASK_WORDS);
  for (const node of nodes) mask[Math.floor((node - 1) / WORD_BITS)] |= 1 << (node - 1) % WORD_BITS;
  return [...mask];
}

export function nodesInMask(mask: readonly number[]): number[] {
  const bits = Array.from({ length: WORD_BITS * mask.length }, (_, bit) => bit);
  return bits.filter((bit) => mask[Math.floor(bit / WORD_BITS)] & 1 << bit % WORD_BITS).map((bit) => bit + 1);
}
