/** The small files of a state folder and of an agent's folder. Modes are a second line: Windows has none. */
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { randomSecret } from "../../lib/crypto.ts";
import { messageOf, UserError } from "../../lib/errors.ts";

/** The system frees a lock however its process ends. Locking a file of its own keeps the others readable. */
export function openLockFile(path: string): Deno.FsFile {
  return inFolder(dirname(path), () => Deno.openSync(path, { create: true, read: true, write: true }));
}

export function makeFolder(path: string): void {
  inFolder(path, () => {});
}

function inFolder<T>(folder: string, work: () => T): T {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return work();
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code === "EEXIST" ? "it is a file." : messageOf(error);
    throw new UserError(`Cannot use ${folder} as a folder: ${cause}`);
  }
}

/** A crash leaves the old text or the new. */
function writePrivateFile(path: string, text: string): void {
  try {
    writeFileSync(`${path}.new`, text, { mode: 0o600, flush: true });
    renameSync(`${path}.new`, path);
  } catch (error) {
    throw new UserError(`Cannot write ${path}: ${messageOf(error)}`);
  }
}

export function readTrimmed(path: string): string | undefined {
  try {
    return existsSync(path) ? readFileSync(path, "utf8").trim() : undefined;
  } catch (error) {
    throw new UserError(`Cannot read ${path}: ${messageOf(error)}`);
  }
}

/** A random text that is the same at every start. */
export function keptSecret(path: string): string {
  makeFolder(dirname(path));
  if (!readTrimmed(path)) writePrivateFile(path, randomSecret());
  return readTrimmed(path)!;
}

export function writeRecord(path: string, version: number, record: object): void {
  writePrivateFile(path, `${JSON.stringify({ ...record, version }, null, 2)}\n`);
}

export function readRecord<T>(path: string, version: number, isWhole: (record: T) => boolean): T | undefined {
  const text = readTrimmed(path);
  if (text === undefined) return undefined;
  const record = parseOrNull(text);
  if (record?.version > version) throw new UserError(`${path} is from a newer Mangosaur. Update this one.`);
  if (record?.version === version && isWhole(record)) return record;
  throw new UserError(`${path} is damaged. Restore it from a backup, or use another folder.`);
}

function parseOrNull(text: string): ReturnType<typeof JSON.parse> {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
