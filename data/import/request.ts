/** What to import, and what can be said of it without reading a file. */
import { UserError } from "../../lib/errors.ts";
import { figure, MAX_FILES } from "./limits.ts";
import { CLASSIC_DB, CORE } from "./sources/classic_db.ts";
import { checkFolder, statOf } from "./sources/folders.ts";

/** Paths are absolute. */
export type ImportRequest =
  | { readonly files: readonly string[] }
  | { readonly classicDb: string; readonly core?: string };

/** All that an import reads. */
export function pathsOf(request: ImportRequest): string[] {
  return "files" in request ? [...request.files] : [request.classicDb, ...request.core ? [request.core] : []];
}

/** To name the right folder, this looks above and below a wrong one, where the import itself may not. */
export function checkRequest(request: ImportRequest): void {
  if (!("files" in request)) {
    if (statOf(request.classicDb).isDirectory()) checkFolder(request.classicDb, CLASSIC_DB);
    if (request.core) checkFolder(request.core, CORE);
    return;
  }
  if (request.files.length > MAX_FILES) {
    throw new UserError(`An import takes at most ${figure(MAX_FILES)} files.`);
  }
  const other = request.files.find((path) => !statOf(path).isFile());
  if (other) {
    throw new UserError(`${other} is not a file. Name the SQL files, or give a checkout to --classic-db.`);
  }
}
