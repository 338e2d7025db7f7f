/** Reads every tile of a folder of client data. */
import { COLLISION_FORMAT } from "../../data/client/collision.ts";
import { FolderFiles } from "../../data/client/files.ts";
import { NAV_FORMAT } from "../../data/client/nav/format.ts";
import { TERRAIN_FORMAT } from "../../data/client/terrain.ts";
import { readTile, type TileFormat } from "../../data/client/tile_file.ts";
import { keyOf, type StoredTile, storedTiles } from "../../data/extract/stored_tiles.ts";
import { messageOf } from "../../lib/errors.ts";
import { EXTRACT_COMMAND } from "../content/choice.ts";
import { fault, type Finding, ok, warning } from "./finding.ts";

const FORMATS: readonly TileFormat<unknown>[] = [TERRAIN_FORMAT, COLLISION_FORMAT, NAV_FORMAT];
const MAX_NAMED = 5;

export interface TileReport {
  readonly findings: readonly Finding[];
  /** Those with any tile. */
  readonly maps: ReadonlySet<number>;
}

export function examineTiles(folder: string): TileReport {
  const files = new FolderFiles(folder), all = storedTiles(files), maps = new Set(all.map(({ map }) => map));
  const [terrain, collision, nav] = FORMATS.map((format) =>
    all.filter((file) => file.extension === format.extension)
  );
  // Most dungeons are one building, with no terrain.
  const bare = new Set([...terrain, ...collision].map(keyOf)).difference(new Set(nav.map(keyOf)));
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
  if (bare.size > 0) {
    const effect = "There, agents find no paths and creatures walk straight";
    const remedy = `\`${EXTRACT_COMMAND}\` builds them, while the realm runs`;
    findings.push(warning("data", `Tiles without navigation: ${bare.size}. ${effect}. ${remedy}.`));
  }
  return { findings, maps };
}

function damageOf(files: FolderFiles, file: StoredTile): string[] {
  const format = FORMATS.find(({ extension }) => extension === file.extension);
  try {
    if (format) readTile(files, format, file.map, file);
    return [];
  } catch (error) {
    return [messageOf(error)];
  }
}
