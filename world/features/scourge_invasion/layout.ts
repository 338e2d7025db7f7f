/** Where a front's necropolises and camps are, as the spawns of its event have them. */
import type { Content } from "../../../data/content/content.ts";
import type { Entries, Front } from "../../../data/content/invasion.ts";
import type { Spawn, SpawnKind } from "../../../data/content/spawns.ts";
import type { SpawnIds } from "../../../data/content/world_events.ts";
import { flatDistance } from "../../../lib/geometry.ts";

export interface CampSite {
  readonly circle: Spawn;
  /** Where minions rise, the nearest first. */
  readonly posts: readonly Spawn[];
  /** With the circle. */
  readonly parts: SpawnIds;
}

export interface Necropolis {
  readonly camps: readonly CampSite[];
  /** With the heart. */
  readonly parts: SpawnIds;
}

const NECROPOLIS_YARDS = 350;
const CAMP_YARDS = 60;

/** One with no camp could never fall, and is left out. */
export function necropolisesOf(content: Content, { event, map }: Front): Necropolis[] {
  const { necropolis, camps } = content.invasion, brought = content.worldEvents.get(event)?.brings;
  const [creatures, objects] = (["creature", "gameObject"] as const).map((kind: SpawnKind): Spawn[] => {
    const ids = new Set(brought?.[kind]);
    return content.eventSpawns[kind].filter((spawn) => ids.has(spawn.id) && spawn.map === map);
  });
  const hearts = creatures.filter(({ entry }) => entry === necropolis.heart);
  const circles = objects.filter(({ entry }) => entry === camps.circle);

  /** Those with one of the entries that are nearer to `anchor` than to any of its peers. */
  function around(
    anchor: Spawn,
    peers: readonly Spawn[],
    yards: number,
    spawns: Spawn[],
    entries: readonly number[],
  ): Spawn[] {
    return spawns.filter((spawn) =>
      entries.includes(spawn.entry) && flatDistance(spawn, anchor) <= yards &&
      nearestFirst(spawn, peers)[0] === anchor
    );
  }

  const partsOf = (anchor: Spawn, peers: readonly Spawn[], yards: number, entries: Entries): SpawnIds => ({
    creature: around(anchor, peers, yards, creatures, entries.creature).map(({ id }) => id),
    gameObject: around(anchor, peers, yards, objects, entries.gameObject).map(({ id }) => id),
  });

  return hearts.map((heart) => ({
    parts: partsOf(heart, hearts, NECROPOLIS_YARDS, {
      ...necropolis.parts,
      creature: [necropolis.heart, ...necropolis.parts.creature],
    }),
    camps: around(heart, hearts, NECROPOLIS_YARDS, objects, [camps.circle]).map((circle) => ({
      circle,
      posts: nearestFirst(
        circle,
        around(circle, circles, CAMP_YARDS, creatures, camps.post ? [camps.post] : []),
      ),
      parts: partsOf(circle, circles, CAMP_YARDS, {
        ...camps.parts,
        gameObject: [camps.circle, ...camps.parts.gameObject],
      }),
    })),
  })).filter(({ camps }) => camps.length > 0);
}

function nearestFirst(centre: Spawn, spawns: readonly Spawn[]): Spawn[] {
  return spawns.toSorted((one, other) => flatDistance(centre, one) - flatDistance(centre, other));
}
