import { UserError } from "../../../lib/errors.ts";
import { AREAS } from "../../client/dbc/places.ts";
import { FolderFiles } from "../../client/files.ts";
import { isOnGrid } from "../../client/grid.ts";
import type { ClientRow } from "../../client/tables.ts";
import { Binary } from "../binary.ts";
import { entriesOf } from "../entries.ts";
import { checkCmangosMap, readCmangosMap } from "../formats/cmangos_map.ts";
import { fingerprintOf, readTable, type Source, type SourceTile, tryReading } from "./source.ts";

/** Its folders, by their names in the client. */
const FOLDERS = { dbfilesclient: "dbc", cameras: "cameras", maps: "maps" };
const MAP_FILE = /^maps\\(\d{3})(\d\d)(\d\d)\.map$/;

/** From a folder with `dbc`, `maps` and perhaps `Cameras`. It has no buildings. */
export function openCmangosData(folder: string): Source {
  const top = entriesOf(folder), files = new FolderFiles(folder);
  const paths = new Map<string, string>(
    Object.entries(FOLDERS).flatMap(([known, own]) =>
      [...entriesOf(top.get(own))].map(([name, path]) => [`${known}\\${name}`, path] as const)
    ),
  );
  const tiles = [...paths.keys()].flatMap((name) => {
    const [, map, row, column] = MAP_FILE.exec(name)?.map(Number) ?? [];
    return map === undefined ? [] : { name, map, row, column };
  }).filter(isOnGrid);

  function read(name: string): Binary | undefined {
    const path = paths.get(name.toLowerCase()), bytes = path && files.read(path);
    return bytes ? new Binary(bytes, path) : undefined;
  }

  function tilesOf({ id }: ClientRow<"maps">): SourceTile[] {
    if (tiles.length === 0) {
      throw new UserError(
        `${folder} has no maps folder with files such as 0003248.map. Run CMaNGOS's extractor.`,
      );
    }
    // Another version is a fault of the whole folder, and not of each tile.
    checkCmangosMap(read(tiles[0].name)!);
    // A bit that two areas share means the one on this map.
    const areas = readTable(source, AREAS).sort((a, b) => Number(a.map === id) - Number(b.map === id));
    const areaOfBit = new Map(areas.map((area) => [area.explorationBit, area.id]));
    return tiles.filter(({ map }) => map === id).map(({ name, row, column }) => ({
      row,
      column,
      read: (gaps) =>
        tryReading(source, name, gaps, (file) => ({ terrain: readCmangosMap(file, areaOfBit) })),
    }));
  }

  const source: Source = {
    folder,
    fingerprint: fingerprintOf([...paths.values()]),
    read,
    tilesOf,
    [Symbol.dispose]: () => {},
  };
  return source;
}
