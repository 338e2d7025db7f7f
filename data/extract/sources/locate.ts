/** Checks the folder that someone named, and if it is the wrong one, looks around it for the right one. */
import { dirname } from "node:path";
import { UserError } from "../../../lib/errors.ts";
import { isFolder } from "../../../lib/folders.ts";
import { otherVersion } from "../binary.ts";
import { entriesOf } from "../entries.ts";
import { type PartName, PARTS, type SourceFolder } from "../job.ts";

type Kind = SourceFolder["kind"];

const FLAGS = { client: "--client", cmangos: "--cmangos-data" } as const;
const WANTED = {
  client: "no client: it has no Data folder with dbc.MPQ",
  cmangos: "no data of CMaNGOS: it has no dbc folder with Map.dbc",
} as const;
const SIGNS = { client: ["data", "dbc.mpq"], cmangos: ["dbc", "map.dbc"] } as const;
const LATER_SIGNS = [["data", "common.mpq"], ["data", "expansion.mpq"], ["data", "world.mpq"], [
  ".build.info",
]];
/** Without one of these the part `maps` would work for long, and give a world with no land or no walls. */
const LAND_FILES = { client: ["terrain.MPQ", "wmo.MPQ", "model.MPQ"], cmangos: ["maps"] } as const;
/** Whatever the part: the base archives hold the game as it was first released. */
const PATCH_FILES = { client: ["patch.MPQ"], cmangos: [] } as const;
const WHOLE_COPY = {
  client: "Copy the whole Data folder again.",
  cmangos: "Run CMaNGOS's extractor.",
} as const;
const SEARCH_DEPTH = 2;
const MAX_SEARCHED = 500;

/** For a client, the answer is its Data folder, which is all that is read. */
export function locateSource(kind: Kind, folder: string, parts: readonly PartName[] = PARTS): SourceFolder {
  if (!isFolder(folder)) {
    throw new UserError(`${FLAGS[kind]} needs a folder, and ${folder} is a file. ${remedy(kind, folder)}`);
  }
  const later = kind === "client" && LATER_SIGNS.map((sign) => find(folder, sign)).find(Boolean);
  if (later) throw otherVersion(folder, `it has ${later}, which came after 1.12`);
  const sign = find(folder, SIGNS[kind]);
  if (!sign) throw new UserError(`${folder} holds ${WANTED[kind]}. ${remedy(kind, folder)}`);
  const source = { kind, folder: kind === "client" ? dirname(sign) : folder };
  checkIsWhole(source, parts);
  return source;
}

function checkIsWhole({ kind, folder }: SourceFolder, parts: readonly PartName[]): void {
  const needed = [...PATCH_FILES[kind], ...parts.includes("maps") ? LAND_FILES[kind] : []];
  const entries = entriesOf(folder), missing = needed.filter((name) => !entries.has(name.toLowerCase()));
  if (missing.length === 0) return;
  throw new UserError(`${folder} is incomplete: it has no ${missing.join(" and no ")}. ${WHOLE_COPY[kind]}`);
}

function remedy(wanted: Kind, folder: string): string {
  const near = neighbours(folder);
  for (const kind of [wanted, wanted === "client" ? "cmangos" : "client"] as const) {
    const right = near.find((each) => find(each, SIGNS[kind]));
    if (right) return `Try ${FLAGS[kind]} "${right}".`;
  }
  return `Give the folder that holds ${wanted === "client" ? "WoW.exe and Data" : "dbc and maps"}.`;
}

function neighbours(folder: string): string[] {
  const found = [folder];
  let above = folder, below = [folder];
  for (let depth = 0; depth < SEARCH_DEPTH; depth++) {
    above = dirname(above);
    below = below.flatMap((each) => [...entriesOf(each).values()]).slice(0, MAX_SEARCHED);
    found.push(above, ...below);
  }
  return found;
}

function find(folder: string, names: readonly string[]): string | undefined {
  return names.reduce<string | undefined>((path, name) => entriesOf(path).get(name), folder);
}
