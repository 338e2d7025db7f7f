/** Makes a game client that holds the starter valley. `smpq`, which is StormLib, packs its archives. */
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { ClientTables } from "../../../data/client/tables.ts";
import { byId } from "../../../data/client/tables_file.ts";
import { skipUnless } from "../needs.ts";
import { landFiles, modelFiles, tableFiles, valleyTables, wmoFiles } from "./valley.ts";

export const needsSmpq: { ignore: boolean } = {
  ignore: skipUnless(spawnSync("smpq", ["--version"]).status === 0),
};

export interface ClientOptions {
  /** In place of the valley's. Its maps and cameras stay. */
  readonly tables?: ClientTables;
  /** The column that texts are in, from 0 for English. */
  readonly locale?: number;
}

/** `folder` is then what `--client` takes. */
export function makeClient(folder: string, options: ClientOptions = {}): void {
  const tables = valleyTables(options.tables), files = tableFiles(tables, options.locale);
  const stale = tableFiles({ ...tables, spells: byId([]), races: byId([]) });
  const only = (name: string, from: typeof files) => new Map([[name, from.get(name)!]]);
  const spells = "DBFilesClient/Spell.dbc", races = "DBFilesClient/ChrRaces.dbc";
  const archive = (name: string) => join(folder, "data", name);
  pack(
    archive("dbc.MPQ"),
    new Map([...files, ...only(spells, stale), ...only(races, stale)]),
    "-C",
    "IMPLODE",
  );
  pack(archive("TERRAIN.mpq"), landFiles(), "-C", "ZLIB", "--sector-crc");
  pack(archive("model.MPQ"), modelFiles(), "-C", "none", "--encrypt");
  pack(archive("wmo.MPQ"), wmoFiles(), "-C", "PKWARE");
  pack(archive("patch.MPQ"), new Map([...only(spells, stale), ...only(races, files)]), "--single-unit");
  pack(archive("Patch-2.mpq"), only(spells, files), "--encrypt", "--fix-key");
}

/** Makes an archive anew. The options are those of `smpq`. */
export function pack(archive: string, files: ReadonlyMap<string, Uint8Array>, ...options: string[]): void {
  const loose = mkdtempSync(join(tmpdir(), "mangosaur-loose-"));
  try {
    writeFiles(loose, files);
    mkdirSync(dirname(archive), { recursive: true });
    rmSync(archive, { force: true });
    execFileSync("smpq", ["--create", "--mpq-version", "1", ...options, archive, ...files.keys()], {
      cwd: loose,
    });
  } finally {
    rmSync(loose, { recursive: true });
  }
}

export function writeFiles(folder: string, files: ReadonlyMap<string, Uint8Array>): void {
  for (const [name, bytes] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
}
