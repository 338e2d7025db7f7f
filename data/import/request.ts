/** What to import, and what can be said of it without reading a file. */
import { UserError } from "../../lib/errors.ts";
import { figure, MAX_FILES } from "./limits.ts";
import { CLASSIC_DB, CORE } from "./sources/classic_db.ts";
import { checkFolder, statOf } from "./sources/folders.ts";

/** Paths are absolute. */
export interface ImportRequest {
  readonly classicDb?: string;
  readonly core?: string;
  /** Applied last, in this order. */
  readonly files?: readonly string[];
}

/** All that an import reads. */
export function pathsOf({ classicDb, core, files = [] }: ImportRequest): string[] {
  return [classicDb, core, ...files].filter((path) => path !== undefined);
}

/** To name the right folder, this looks above and below a wrong one, where the import itself may not. */
export function checkRequest({ classicDb, core, files = [] }: ImportRequest): void {
  if (classicDb && statOf(classicDb).isDirectory()) checkFolder(classicDb, CLASSIC_DB);
  if (core) checkFolder(core, CORE);
  if (files.length > MAX_FILES) throw new UserError(`An import takes at most ${figure(MAX_FILES)} files.`);
  const other = files.find((path) => !statOf(path).isFile());
  if (other) {
    throw new UserError(`${other} is not a file. Name the SQL files, or give a checkout to --classic-db.`);
  }
}
