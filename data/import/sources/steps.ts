/** From a request to the files that are applied. */
import { posix } from "node:path";
import { utf8 } from "../../../lib/bytes.ts";
import { sha256 } from "../../../lib/crypto.ts";
import { UserError } from "../../../lib/errors.ts";
import type { Note } from "../apply.ts";
import { MAX_UNPACKED_BYTES, MEGABYTE } from "../limits.ts";
import type { ImportRequest } from "../request.ts";
import { ARCHIVE, listArchive } from "./archive.ts";
import { checkoutIn, checkoutSteps, CLASSIC_DB, CORE, type Step, worldDumpIn } from "./classic_db.ts";
import { fileAt, type Listing, type SourceFile } from "./file.ts";
import { type Checkout, listFolder, statOf } from "./folders.ts";

/** Raised when the same files would give other rows, so that they are imported again. */
const MEANING_VERSION = 2;
const OTHER_ARCHIVE = /\.(7z|rar|xz|bz2|zst)$/i;

export async function stepsOf({ classicDb, core, files = [] }: ImportRequest, note: Note): Promise<Step[]> {
  const own = files.map((path) => ({ file: plainFile(path) }));
  return classicDb ? [...await classicDbSteps(classicDb, core, note), ...own] : own;
}

async function classicDbSteps(path: string, core: string | undefined, note: Note): Promise<Step[]> {
  const isFolder = statOf(path).isDirectory();
  const archive = !isFolder && ARCHIVE.test(path) ? await listArchive(fileAt(path)) : undefined;
  const checkout = isFolder ? listFolder(path, CLASSIC_DB) : archive && checkoutIn(archive);
  if (checkout) {
    if (!core) {
      note("Without --core, the core's latest updates, spell_template and the script tables are left out.");
    }
    const coreFiles = core ? listFolder(core, CORE) : new Map(),
      steps = checkoutSteps(path, checkout, coreFiles);
    noteBareFolders(path, checkout, CLASSIC_DB, note);
    if (core) noteBareFolders(core, coreFiles, CORE, note);
    return steps;
  }
  if (core) throw new UserError(`${path} is a dump, which has the core's tables already. Leave --core out.`);
  return [{ file: archive ? worldDumpIn(path, archive) : plainFile(path) }];
}

/** The install script passes over these too, so they are no fault. But a copy may have lost them. */
function noteBareFolders(name: string, listing: Listing, { folders }: Checkout, note: Note): void {
  const filled = new Set(listing.keys().map((path) => posix.dirname(path)));
  const bare = folders.filter((folder) => !filled.has(folder));
  if (bare.length > 0) {
    note(`${name} has no SQL files in ${bare.join(", ")}. See that the checkout is whole.`);
  }
}

/** Of what the files hold, so that moving or touching them changes nothing. */
export async function fingerprintOf(request: ImportRequest, steps: readonly Step[]): Promise<string> {
  checkTotalSize(steps.reduce((sum, { file }) => sum + file.size, 0));
  let digest = utf8(`${MEANING_VERSION} ${request.classicDb === undefined}`);
  for (const { file } of steps) {
    for await (const chunk of file.open()) digest = sha256(digest, chunk);
    digest = sha256(digest);
  }
  return digest.toHex();
}

export function checkTotalSize(bytes: number): void {
  if (bytes <= MAX_UNPACKED_BYTES) return;
  throw new UserError(
    `The files hold more than the limit of ${
      MAX_UNPACKED_BYTES / MEGABYTE
    } MB of SQL. Dump only the database that is to be imported, without its logs.`,
  );
}

function plainFile(path: string): SourceFile {
  if (ARCHIVE.test(path)) {
    throw new UserError(`${path} is an archive. Give it to --classic-db, or unpack it.`);
  }
  if (OTHER_ARCHIVE.test(path)) {
    throw new UserError(`${path} is packed in a way that cannot be read. Unpack it first.`);
  }
  return fileAt(path);
}
