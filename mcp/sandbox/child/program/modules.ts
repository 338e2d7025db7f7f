import type { Evaluator } from "../evaluator.ts";
import { type CompiledFiles, LINK, WHOLE } from "./messages.ts";

export type Exports = Record<string, unknown>;

/** One version of a program's files. Each runs once, when it is first imported, and its exports are live. */
export class Modules {
  readonly #begun = new Map<string, Exports>();

  constructor(readonly files: CompiledFiles, readonly evaluator: Evaluator) {}

  /** A file that is still running, because it imports its importer, gives what it has so far. */
  async import(path: string, importer: string): Promise<Exports> {
    const begun = this.#begun.get(path), file = Object.hasOwn(this.files, path) && this.files[path];
    if (begun) return begun;
    if (!file) {
      throw new Error(
        `${importer} imports ${JSON.stringify(path)}, which is not a file of your program. ` +
          "Only those can be imported; sdk and state are in scope.",
      );
    }
    if ("syntaxError" in file) throw new SyntaxError(file.syntaxError);
    const exports: Exports = Object.create(null), scope: Exports = Object.create(null);
    scope[LINK] = async (getters: [string, () => unknown][]): Promise<void> => {
      for (const [name, get] of getters) bind(exports, name, get);
      for (const { from, names, isPassedOn } of file.imports) {
        const theirs = await this.import(from, path);
        // Looked up at each use, since a name may be that of a type.
        for (const [local, name] of Object.entries(names)) {
          bind(scope, local, () => exportOf(theirs, name, from));
        }
        if (isPassedOn) passOn(theirs, exports);
      }
    };
    this.#begun.set(path, exports);
    try {
      await this.evaluator.evaluate(path, file, scope);
      return exports;
    } catch (error) {
      this.#begun.delete(path);
      throw error;
    }
  }
}

export function exportOf(exports: Exports, name: string, path: string): unknown {
  if (name === WHOLE) return exports;
  if (name in exports) return exports[name];
  throw new ReferenceError(`${path} does not export ${name}.`);
}

function passOn(theirs: Exports, ours: Exports): void {
  for (const name of Object.keys(theirs)) {
    if (name !== "default" && !(name in ours)) bind(ours, name, () => theirs[name]);
  }
}

function bind(holder: Exports, name: string, get: () => unknown): void {
  Object.defineProperty(holder, name, { get, enumerable: true });
}
