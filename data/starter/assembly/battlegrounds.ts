import type { BattlegroundTables, BattleSpawn } from "../../content/battlegrounds.ts";
import type { Spawn, SpawnKind } from "../../content/spawns.ts";
import { gather } from "./gather.ts";

/** A spawn belongs to the event that its creature or object names, in state 0. */
export function battlegroundTables(
  spawns: Readonly<Record<SpawnKind, readonly Spawn[]>>,
): BattlegroundTables {
  const all = gather("battlegrounds"),
    templates = { creature: gather("creatures"), gameObject: gather("objects") };
  const spawnsOn = (map: number): BattleSpawn[] =>
    (["creature", "gameObject"] as const).flatMap((kind) =>
      spawns[kind].filter((spawn) => spawn.map === map).flatMap(({ id, entry }) => {
        const event = templates[kind].find((each) => each.entry === entry)?.battleEvent;
        return event === undefined ? [] : { kind, id, event, state: 0 };
      })
    );
  return {
    battlegrounds: new Map(all.map(({ battlemasters: _masters, places: _places, ...row }) => [row.map, row])),
    battlemasters: new Map(
      all.flatMap(({ map, battlemasters }) => battlemasters.map((entry) => [entry, map])),
    ),
    battlePlaces: new Map(all.flatMap(({ places }) => [...places])),
    battleSpawns: new Map(all.map(({ map }) => [map, spawnsOn(map)])),
  };
}
