import { BUILDING_AREAS } from "../../client/dbc/places.ts";
import { readAdt } from "../formats/adt.ts";
import { readWdt } from "../formats/wdt.ts";
import { Scenery } from "../scenery.ts";
import { Archives } from "./archives.ts";
import { fingerprintOf, readTable, type Source, type SourceTile, tryReading } from "./source.ts";
import type { ClientRow } from "../../client/tables.ts";
import type { Gaps } from "../job.ts";

/** From a client's Data folder. */
export function openClient(folder: string): Source {
  const archives = new Archives(folder);
  let scenery: Scenery | undefined;

  function tilesOf({ directory }: ClientRow<"maps">, gaps: Gaps): SourceTile[] {
    const models = scenery ??= new Scenery(archives, readTable(archives, BUILDING_AREAS));
    const stem = `World\\Maps\\${directory}\\${directory}`,
      wdt = tryReading(archives, `${stem}.wdt`, gaps, readWdt);
    if (!wdt) return [];
    if (wdt.tiles.length === 0) {
      return models.tilesUnder(wdt.buildings, gaps).map((tile) => ({
        ...tile,
        read: (tileGaps) => ({ collision: models.collisionOn(tile, wdt.buildings, [], tileGaps) }),
      }));
    }
    return wdt.tiles.map((tile) => ({
      ...tile,
      read: (tileGaps) =>
        tryReading(archives, `${stem}_${tile.column}_${tile.row}.adt`, tileGaps, (file) => {
          const { terrain, buildings, props } = readAdt(file);
          return {
            terrain,
            collision: models.collisionOn(tile, [...wdt.buildings, ...buildings], props, tileGaps),
          };
        }),
    }));
  }

  return {
    folder,
    fingerprint: fingerprintOf(archives.paths),
    read: (name) => archives.read(name),
    tilesOf,
    [Symbol.dispose]: () => archives[Symbol.dispose](),
  };
}
