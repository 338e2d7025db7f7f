/** Makes a folder for `openClientData` from a client, or from CMaNGOS's files. */
import { mkdirSync } from "node:fs";
import { UserError } from "../../lib/errors.ts";
import { causeOf, isSystemError } from "../../lib/file_faults.ts";
import { FolderFiles } from "../client/files.ts";
import {
  type ExtractJob,
  type ExtractReport,
  noGaps,
  type PartName,
  type SourceFolder,
  type Tally,
} from "./job.ts";
import { Journal } from "./journal.ts";
import { chosenMaps, extractMaps } from "./maps.ts";
import { extractNav } from "./nav/mod.ts";
import type { Run } from "./run.ts";
import { openClient } from "./sources/client.ts";
import { openCmangosData } from "./sources/cmangos.ts";
import type { Source } from "./sources/source.ts";
import { removeDrafts } from "./stored_tiles.ts";
import { extractTables } from "./tables.ts";

const LOCK_FILE = "extract.lock";

/** It may be killed at any moment: the next call does what is left. `report` hears of its progress. */
export async function extractClientData(
  job: ExtractJob,
  report: (line: string) => void,
): Promise<ExtractReport> {
  try {
    return await extractParts(job, report);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new UserError(
      `The extraction stopped at ${error.path ?? "a file"}: ${causeOf(error)}. ` +
        "Mend that, and the same command does what is left.",
    );
  }
}

async function extractParts(job: ExtractJob, report: (line: string) => void): Promise<ExtractReport> {
  using source = job.source && openSource(job.source);
  const files = new FolderFiles(job.output);
  using _lock = await lock(files);
  removeDrafts(files);
  const run: Run = { files, journal: new Journal(files), gaps: noGaps(), maps: job.maps, report };
  const parts: { [Name in PartName]?: Tally } = {}, wanted = new Set(job.parts);
  if (source && (wanted.has("dbc") || wanted.has("cameras"))) {
    Object.assign(parts, extractTables(run, source));
  }
  // Whatever the parts, so that `setup` refuses an unknown map in its first step.
  if (source && job.maps) chosenMaps(run, source);
  if (source && wanted.has("maps")) parts.maps = await extractMaps(run, source);
  if (wanted.has("nav")) parts.nav = await extractNav(run);
  return { output: job.output, parts, missing: [...run.gaps.missing].sort(), faults: [...run.gaps.faults] };
}

function openSource({ kind, folder }: SourceFolder): Source {
  return kind === "client" ? openClient(folder) : openCmangosData(folder);
}

async function lock(files: FolderFiles): Promise<Disposable> {
  let file: Deno.FsFile;
  try {
    mkdirSync(files.folder, { recursive: true });
    file = await Deno.open(files.describe(LOCK_FILE), { create: true, write: true });
  } catch (error) {
    throw new UserError(`${files.folder} cannot be written to (${causeOf(error)}). Check data_dir.`);
  }
  if (await file.tryLock(true)) return file;
  file.close();
  throw new UserError(`Another extraction is writing to ${files.folder}. Wait for it, or stop it.`);
}
