/**
 * Content of Azeroth's size that can be played with no game data: the starter valley many times over, each on a
 * map of its own with the valley's land, and tables that are filled up with renumbered rows.
 */
import type { Geography } from "../../../data/client/geography.ts";
import type { Content } from "../../../data/content/content.ts";
import type { Spawn } from "../../../data/content/spawns.ts";
import { starterContent } from "../../../data/starter/content.ts";
import { STARTER_MAP } from "../../../data/starter/places.ts";
import { SIZES } from "../../../tests/support/full_size_base/world_rows.ts";

export const FIRST_VALLEY = 1000;
/** Above every id of the starter world. */
const FIRST_FILLER = 200_000;

export function manyValleys(land: Geography): { content: Content; geography: Geography } {
  const starter = starterContent(), isAtHome = ({ map }: { map: number }): boolean => map === STARTER_MAP;
  const creatures = starter.creatureSpawns.filter(isAtHome),
    objects = starter.gameObjectSpawns.filter(isAtHome);
  const count = Math.ceil(Math.max(SIZES.creature / creatures.length, SIZES.gameobject / objects.length));
  const valleys = Array.from({ length: count }, (_, index) => index);
  const stride = Math.max(...[...creatures, ...objects].map(({ id }) => id));
  const idIn = (valley: number, id: number): number => valley * stride + id;
  const everywhere = <S extends Spawn>(spawns: readonly S[]): S[] =>
    valleys.flatMap((valley) =>
      spawns.map((each) => ({ ...each, id: idIn(valley, each.id), map: FIRST_VALLEY + valley }))
    );
  const bySpawn = <T>(rows: ReadonlyMap<number, T>, moved: (row: T, valley: number) => T): Map<number, T> =>
    new Map(
      valleys.flatMap((valley) =>
        [...rows].filter(([id]) => id <= stride).map(([id, row]) =>
          [idIn(valley, id), moved(row, valley)] as const
        )
      ),
    );
  const content: Content = {
    ...starter,
    maps: new Map(
      valleys.map((
        valley,
      ) => [FIRST_VALLEY + valley, { ...starter.maps.get(STARTER_MAP)!, id: FIRST_VALLEY + valley }]),
    ),
    creatureSpawns: everywhere(creatures),
    gameObjectSpawns: everywhere(objects),
    spawnWaypoints: bySpawn(starter.spawnWaypoints, (path) => path),
    creatureLinks: bySpawn(
      starter.creatureLinks,
      (link, valley) => ({ ...link, master: idIn(valley, link.master) }),
    ),
    graveyards: valleys.flatMap((valley) =>
      starter.graveyards.filter(isAtHome).map((each) => ({ ...each, map: FIRST_VALLEY + valley }))
    ),
    creatures: filled(starter.creatures, "entry", SIZES.creature_template),
    gameObjects: filled(starter.gameObjects, "entry", SIZES.gameobject_template),
    items: filled(starter.items, "entry", SIZES.item_template),
    quests: filled(starter.quests, "id", SIZES.quest_template),
    spells: filled(starter.spells, "id", SIZES.spell_template),
  };
  return { content, geography: { map: () => land.map(STARTER_MAP) } };
}

function filled<T>(rows: ReadonlyMap<number, T>, key: keyof T, size: number): Map<number, T> {
  const all = new Map(rows), patterns = [...rows.values()];
  for (let id = FIRST_FILLER; all.size < size; id++) {
    all.set(id, { ...patterns[id % patterns.length], [key]: id });
  }
  return all;
}
