/** Reads every tile of a folder of client data. */
import { existsSync, readdirSync } from "node:fs";
import { COLLISION_FORMAT } from "../../data/client/collision.ts";
import { FolderFiles } from "../../data/client/files.ts";
import { NAV_FORMAT } from "../../data/client/nav/format.ts";
import { TERRAIN_FORMAT } from "../../data/client/terrain.ts";
import { readTile, type TileFormat } from "../../data/client/tile_file.ts";
import { messageOf } from "../../lib/errors.ts";
import { EXTRACT_COMMAND } from "../content/choice.ts";
import { fault, type Finding, ok, warning } from "./finding.ts";

const FORMATS: readonly TileFormat<unknown>[] = [TERRAIN_FORMAT, COLLISION_FORMAT, NAV_FORMAT];
const MAX_NAMED = 5;

interface TileFile {
  readonly map: number;
  readonly row: number;
  readonly column: number;
  readonly format: TileFormat<unknown>;
}

export interface TileReport {
  readonly findings: readonly Finding[];
  /** Those with any tile. */
  readonly maps: ReadonlySet<number>;
}

export function examineTiles(folder: string): TileReport {
  const files = new FolderFiles(folder), all = tileFilesIn(files), maps = new Set(all.map(({ map }) => map));
  const [terrain, collision, nav] = FORMATS.map((format) => all.filter((file) => file.format === format));
  const navigable = new Set(nav.map(placeOf)), bare = terrain.filter((file) => !navigable.has(placeOf(file)));
  const damage = all.flatMap((file) => damageOf(files, file));
  const findings = [
    all.length === 0 ? fault("data", `${folder} has no terrain. Run \`${EXTRACT_COMMAND}\`.`) : ok(
      "data",
      `Tiles: ${terrain.length} of terrain, ${collision.length} of collision and ${nav.length} of navigation.`,
    ),
    ...damage.slice(0, MAX_NAMED).map((message) => fault("data", message)),
  ];
  if (damage.length > MAX_NAMED) {
    findings.push(fault("data", `So it is with ${damage.length - MAX_NAMED} more tiles.`));
  }
  if (bare.length > 0) {
    const effect = "There, agents find no paths and creatures walk straight";
    const remedy = `\`${EXTRACT_COMMAND}\` builds them, while the realm runs`;
    findings.push(warning("data", `Tiles without navigation: ${bare.length}. ${effect}. ${remedy}.`));
  }
  return { findings, maps };
}

function tileFilesIn(files: FolderFiles): TileFile[] {
  const namesIn = (folder: string): string[] =>
    existsSync(files.describe(folder)) ? readdirSync(files.describe(folder)) : [];
  return namesIn("maps").filter((map) => /^\d+$/.test(map)).flatMap((map) =>
    namesIn(`maps/${map}`).flatMap((name) => {
      const [, row, column, extension] = name.match(/^(\d+)_(\d+)\.(\w+)$/) ?? [];
      const format = FORMATS.find((each) => each.extension === extension);
      return format ? { map: Number(map), row: Number(row), column: Number(column), format } : [];
    })
  );
}

function placeOf({ map, row, column }: TileFile): string {
  return `${map}/${row}_${column}`;
}

function damageOf(files: FolderFiles, file: TileFile): string[] {
  try {
    readTile(files, file.format, file.map, file);
    return [];
  } catch (error) {
    return [messageOf(error)];
  }
}
