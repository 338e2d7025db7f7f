/** Naming, finding and showing spawns. */
import type { Place } from "../../../data/content/players.ts";
import type { Spawn, SpawnKind } from "../../../data/content/spawns.ts";
import { distance } from "../../../lib/geometry.ts";
import { World } from "../../kernel/world.ts";
import {
  type Arg,
  type Catalogue,
  Catalogues,
  describePlace,
  echo,
  isNumeric,
  link,
  refuse,
  single,
} from "../gm/api.ts";
import { findSpawn, type Spawns } from "../spawns/api.ts";

export const SPAWN_TERMS = {
  creature: { link: "creature", table: Catalogues.creature as Catalogue<unknown> },
  gameObject: { link: "gameobject", table: Catalogues.object as Catalogue<unknown> },
} as const;

/** By its guid, or by a link to it. */
export function spawnByGuid<Kind extends SpawnKind>(kind: Kind): Arg<Spawns[Kind]> {
  const { link, table: { noun } } = SPAWN_TERMS[kind];
  return {
    ...single((word, { world }) => {
      if (word.link && word.link.kind !== link) refuse(`${echo(word.text)} is a link to no ${noun}'s spawn.`);
      const id = word.link?.key ?? word.text;
      return findSpawn(world, kind, Number(id)) ?? refuse(`No ${noun} has the guid ${echo(id)}.`);
    }),
    label: "GUID",
    fits: (word) => word.link !== undefined || isNumeric(word),
  };
}

export function describeSpawn({ content }: World, kind: SpawnKind, spawn: Spawn): string {
  const { link: linkKind, table } = SPAWN_TERMS[kind], row = table.rows(content).get(spawn.entry);
  const name = row ? table.nameOf(row) : "one of several";
  return `${spawn.id} - ${link(linkKind, spawn.id, name)} (entry ${spawn.entry}) at ${describePlace(spawn)}`;
}

/** Those on other maps come last. */
export function nearestFirst<S extends Spawn>(spawns: readonly S[], to: Place): S[] {
  const isAbroad = ({ map }: S): number => Number(map !== to.map);
  return spawns.toSorted((one, other) =>
    isAbroad(one) - isAbroad(other) || distance(one, to) - distance(other, to)
  );
}
