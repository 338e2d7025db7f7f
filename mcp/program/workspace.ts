/** A program's files. Only the MCP server touches them: the sandbox is sent their code. */
import { readdir, rm, rmdir } from "node:fs/promises";
import { join, posix } from "node:path";
import { UserError } from "../../lib/errors.ts";
import { readTextFile } from "../../lib/text_file.ts";
import { type Edit, edited, ifAbsent, replaceFile, requireRoom } from "../kept_text.ts";

export const LIMITS = {
  files: 100,
  fileChars: 32_000,
  totalChars: 1_000_000,
  pathChars: 100,
  depth: 4,
} as const;
const MAX_BYTES_PER_CHAR = 3;

/** Small letters only, so that a folder means the same where names ignore case. */
const PATH = /^([a-z0-9_][a-z0-9_-]*\/)*[a-z0-9_][a-z0-9_-]*\.ts$/;
const WINDOWS_DEVICE = /(^|\/)(con|prn|aux|nul|com\d|lpt\d)[/.]/;

function isPath(path: string): boolean {
  return path.length <= LIMITS.pathChars && path.split("/").length <= LIMITS.depth && PATH.test(path) &&
    !WINDOWS_DEVICE.test(path);
}

/** The path as the workspace spells it. */
export function checkedPath(typed: string): string {
  const path = typed.replace(/^\.\//, "");
  if (isPath(path)) return path;
  throw new UserError(
    `${JSON.stringify(typed.slice(0, LIMITS.pathChars))} cannot name a file. A path is like main.ts or ` +
      `lib/combat.ts: at most ${LIMITS.depth} parts and ${LIMITS.pathChars} characters of a-z, 0-9, _ and -, ` +
      "ending in .ts, with no part that Windows reserves, such as aux.",
  );
}

/** Its caller makes one request at a time. */
export class Workspace {
  constructor(readonly root: string) {}

  /** Each file's text by its path. A person may have edited them. */
  async all(): Promise<Map<string, string>> {
    const files = new Map<string, string>();
    for (const path of await this.#paths()) files.set(path, await this.#text(path));
    return files;
  }

  async read(typed: string): Promise<string> {
    return await this.#text(await this.#existing(typed));
  }

  async write(typed: string, text: string): Promise<void> {
    const path = checkedPath(typed);
    requireRoom(text.length, { name: path, limitChars: LIMITS.fileChars });
    const files = (await this.all()).set(path, text);
    if (files.size > LIMITS.files) {
      throw new UserError(`A program has at most ${LIMITS.files} files. Delete one.`);
    }
    const total = [...files.values()].reduce((sum, { length }) => sum + length, 0);
    requireRoom(total, { name: "a program", limitChars: LIMITS.totalChars });
    await replaceFile(join(this.root, path), text);
  }

  async edit(path: string, edit: Edit): Promise<void> {
    await this.write(path, edited(await this.read(path), edit, { name: path, limitChars: LIMITS.fileChars }));
  }

  async delete(typed: string): Promise<void> {
    const path = await this.#existing(typed);
    await rm(join(this.root, path));
    // Only an empty folder goes.
    for (let folder = posix.dirname(path); folder !== "."; folder = posix.dirname(folder)) {
      await rmdir(join(this.root, folder)).catch(() => {});
    }
  }

  #text(path: string): Promise<string> {
    return readTextFile(join(this.root, path), MAX_BYTES_PER_CHAR * LIMITS.fileChars);
  }

  async #existing(typed: string): Promise<string> {
    const path = checkedPath(typed), paths = await this.#paths();
    if (paths.includes(path)) return path;
    throw new UserError(`There is no ${path}. Files: ${paths.join(", ") || "none"}.`);
  }

  /** Links are passed over, and so is whatever else could not have been written here. */
  async #paths(folder: string = ""): Promise<string[]> {
    const paths: string[] = [];
    for (const entry of await readdir(join(this.root, folder), { withFileTypes: true }).catch(ifAbsent([]))) {
      const path = folder + entry.name;
      if (entry.isFile() && isPath(path)) paths.push(path);
      if (entry.isDirectory() && isPath(`${path}.ts`)) paths.push(...await this.#paths(`${path}/`));
    }
    return paths.sort();
  }
}
