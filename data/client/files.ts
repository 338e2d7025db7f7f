/** Where client data is kept. Names are relative, with forward slashes. */
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { randomSecret } from "../../lib/crypto.ts";
import { UserError } from "../../lib/errors.ts";

export const MAX_FILE_BYTES = 128 * 1024 * 1024;

export interface DataFiles {
  /** Undefined for a file that is not there. */
  read(name: string): Uint8Array | undefined;
  /** A reader sees the old file or the new one, never a part. */
  write(name: string, bytes: Uint8Array): void;
  /** What to call a file in a message. */
  describe(name: string): string;
}

export class FolderFiles implements DataFiles {
  constructor(readonly folder: string) {}

  read(name: string): Uint8Array | undefined {
    const path = this.describe(name);
    const size = statSync(path, { throwIfNoEntry: false })?.size;
    if (size === undefined) return undefined;
    if (size > MAX_FILE_BYTES) {
      throw new UserError(`${path} has ${size} bytes, and a data file may have ${MAX_FILE_BYTES}.`);
    }
    return readFileSync(path);
  }

  write(name: string, bytes: Uint8Array): void {
    const path = this.describe(name), draft = `${path}.${randomSecret()}.part`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, bytes, { flush: true });
    renameSync(draft, path);
  }

  describe(name: string): string {
    return resolve(this.folder, name);
  }
}

export class MemoryFiles implements DataFiles {
  readonly #files = new Map<string, Uint8Array>();

  read(name: string): Uint8Array | undefined {
    return this.#files.get(name);
  }

  write(name: string, bytes: Uint8Array): void {
    this.#files.set(name, bytes);
  }

  describe(name: string): string {
    return name;
  }
}
