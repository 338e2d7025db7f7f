/** From a request to the files that are applied. */
import { utf8 } from "../../../lib/bytes.ts";
import { sha256 } from "../../../lib/crypto.ts";
import { UserError } from "../../../lib/errors.ts";
import { MAX_UNPACKED_BYTES, MEGABYTE } from "../limits.ts";
import type { ImportRequest } from "../request.ts";
import { ARCHIVE, listArchive } from "./archive.ts";
import { checkoutIn, checkoutSteps, CLASSIC_DB, CORE, type Step, worldDumpIn } from "./classic_db.ts";
import { fileAt, type SourceFile } from "./file.ts";
import { listFolder, statOf } from "./folders.ts";

/** Raised when the same files would give other rows, so that they are imported again. */
const MEANING_VERSION = 1;
const OTHER_ARCHIVE = /\.(7z|rar|xz|bz2|zst)$/i;

export async function stepsOf(request: ImportRequest, note: (text: string) => void): Promise<Step[]> {
  if ("files" in request) return request.files.map((path) => ({ file: plainFile(path) }));
  const { classicDb: path, core } = request, isFolder = statOf(path).isDirectory();
  const archive = !isFolder && ARCHIVE.test(path) ? await listArchive(fileAt(path)) : undefined;
  const checkout = isFolder ? listFolder(path, CLASSIC_DB) : archive && checkoutIn(archive);
  if (checkout) {
    if (!core) {
      note("Without --core, the core's latest updates, spell_template and the script tables are left out.");
    }
    return checkoutSteps(path, checkout, core ? listFolder(core, CORE) : new Map());
  }
  if (core) throw new UserError(`${path} is a dump, which has the core's tables already. Leave --core out.`);
  return [{ file: archive ? worldDumpIn(path, archive) : plainFile(path) }];
}

/** Of what the files hold, so that moving or touching them changes nothing. */
export async function fingerprintOf(request: ImportRequest, steps: readonly Step[]): Promise<string> {
  checkTotalSize(steps.reduce((sum, { file }) => sum + file.size, 0));
  let digest = utf8(`${MEANING_VERSION} ${"files" in request}`);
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
    } MB of SQL. Import the world database alone.`,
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
