/** A client's archives as one set of files, in which a later patch hides what came before. */
import { isSystemError, unreadable } from "../../../lib/file_faults.ts";
import { Binary } from "../binary.ts";
import { entriesOf } from "../entries.ts";
import { Archive } from "../mpq/archive.ts";
import type { SourceFiles } from "./source.ts";

/** From the first that is looked in to the last. The others hold sounds, fonts and the interface. */
const BASE_ARCHIVES = ["dbc", "misc", "base", "wmo", "texture", "model", "terrain"];
const NUMBERED_PATCH = /^patch-[0-9a-z]\.mpq$/;

export class Archives implements SourceFiles, Disposable {
  readonly paths: readonly string[];
  readonly #archives: readonly Archive[];
  readonly #open: DisposableStack;

  constructor(readonly folder: string) {
    const entries = entriesOf(folder);
    const patches = [...entries.keys()].filter((name) => NUMBERED_PATCH.test(name)).sort().reverse();
    const names = [...patches, ...["patch", ...BASE_ARCHIVES].map((name) => `${name}.mpq`)];
    this.paths = names.flatMap((name) => entries.get(name) ?? []);
    using opening = new DisposableStack();
    this.#archives = this.paths.map((path) => opening.use(openArchive(path)));
    this.#open = opening.move();
  }

  read(name: string): Binary | undefined {
    for (const archive of this.#archives) {
      const bytes = archive.read(name);
      if (bytes) return bytes.length > 0 ? new Binary(bytes, `${name} in ${archive.path}`) : undefined;
    }
    return undefined;
  }

  [Symbol.dispose](): void {
    this.#open.dispose();
  }
}

function openArchive(path: string): Archive {
  try {
    return new Archive(path);
  } catch (error) {
    throw isSystemError(error) ? unreadable(path, error) : error;
  }
}
