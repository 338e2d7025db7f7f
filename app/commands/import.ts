import { whyNoWorld } from "../../data/content/load/essentials.ts";
import type { ImportResult } from "../../data/import/importer.ts";
import { checkRequest, type ImportRequest } from "../../data/import/request.ts";
import { UserError } from "../../lib/errors.ts";
import { toStderr } from "../../lib/progress.ts";
import { counted } from "../../lib/words.ts";
import { STARTER_FLAG } from "../content/choice.ts";
import { Child } from "../process/child.ts";
import { withDatabase } from "../realm/database.ts";
import { type Setup, typedPath } from "../settings/load.ts";
import { type CommonFlags, print, startCommand } from "./start.ts";

export interface ImportFlags extends CommonFlags {
  readonly classicDb?: string;
  readonly core?: string;
  readonly force?: boolean;
}

export async function importSql(files: readonly string[], flags: ImportFlags): Promise<void> {
  const setup = await startCommand(flags),
    result = await runImport(setup, importRequest(files, flags), flags.force);
  if (flags.json && result.wasSkipped) console.error("%s", summarizeImport(result));
  print(flags, { tables: result.tables }, summarizeImport(result));
  const fault = whyUnplayable(result);
  if (fault) toStderr(`${fault} Until then, \`serve\` starts only with \`${STARTER_FLAG}\`.`);
}

/** Any tables can be imported, but a realm needs certain ones. */
export function whyUnplayable({ tables }: ImportResult): string | undefined {
  const counts = new Map(Object.entries(tables).map(([name, count]) => [name.toLowerCase(), count]));
  return whyNoWorld((table) => counts.get(table));
}

/** From what was typed. It refuses at once a path that is missing or wrong. */
export function importRequest(files: readonly string[], { classicDb, core }: ImportFlags): ImportRequest {
  if (!classicDb && files.length === 0) throw new UserError("Give --classic-db PATH, SQL files, or both.");
  if (core && !classicDb) throw new UserError("--core goes with --classic-db.");
  const request = {
    classicDb: classicDb ? typedPath(classicDb) : undefined,
    core: core ? typedPath(core) : undefined,
    files: files.map(typedPath),
  };
  checkRequest(request);
  return request;
}

/** Progress goes to stderr. */
export function runImport(
  setup: Setup,
  request: ImportRequest,
  force: boolean = false,
): Promise<ImportResult> {
  return withDatabase(setup, async (databaseUrl) => {
    const child = new Child("import", { databaseUrl, request, force }, {
      logLevel: setup.settings.log.level,
    });
    return await child.result<ImportResult>();
  });
}

export function summarizeImport({ tables, wasSkipped }: ImportResult): string {
  const counts = Object.values(tables), rows = counts.reduce((sum, count) => sum + count, 0);
  const size = `${counted(rows, "row")} in ${counted(counts.length, "table")}`;
  return wasSkipped
    ? `Skipped, since this input is what was imported last: ${size}.`
    : `Imported ${size}. A realm that is running takes them up at its next start.`;
}
