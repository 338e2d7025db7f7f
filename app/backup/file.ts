/** A backup on disk. */
import { Buffer } from "node:buffer";
import { createReadStream, rmSync, statSync } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip, createGzip } from "node:zlib";
import { messageOf, UserError } from "../../lib/errors.ts";
import { isSystemError, unreadable, unwritable } from "../../lib/file_faults.ts";
import { parseJson } from "../../lib/json.ts";
import * as format from "./format.ts";
import { partialOf } from "./names.ts";

const NEWLINE = 0x0a;

/** `path` has the old file or the whole new one, however this ends. Gives the size in bytes. */
export async function writeLines(path: string, lines: AsyncIterable<object>): Promise<number> {
  const partial = partialOf(path), discard = (): void => rmSync(partial, { force: true });
  const onDisk = <T>(work: Promise<T>): Promise<T> =>
    work.catch((error: unknown) => Promise.reject(unwritable(path, error)));
  async function* texts(): AsyncIterable<string> {
    for await (const line of lines) yield `${JSON.stringify(line)}\n`;
  }
  using file = await onDisk(Deno.open(partial, { create: true, write: true, mode: 0o600 }));
  // The lock may be won on a file that another backup has just finished and renamed.
  if (!await file.tryLock(true) || statSync(partial, { throwIfNoEntry: false }) === undefined) {
    throw new UserError(`Another backup is being written to ${path}.`);
  }
  addEventListener("unload", discard);
  try {
    await onDisk(file.truncate());
    for await (
      const chunk of pipeline(Readable.from(texts(), { objectMode: false }), createGzip(), () => {})
    ) {
      for (let at = 0; at < chunk.length;) at += await onDisk(file.write(chunk.subarray(at)));
    }
    await onDisk(file.sync());
    await onDisk(Deno.rename(partial, path));
    return (await file.stat()).size;
  } catch (error) {
    discard();
    throw error;
  } finally {
    removeEventListener("unload", discard);
  }
}

/** So that a slip of the hand costs no other file. */
export async function checkMayOverwrite(path: string): Promise<void> {
  const found = await Deno.stat(path).catch(() => undefined);
  if (!found || (found.isFile && found.size === 0)) return;
  if (!found.isFile) throw new UserError(`${path} is not a file. Name one, such as realm.backup.gz.`);
  for await (const line of linesOf(path)) return void checkFormat(path, line);
}

export interface Contents {
  readonly header: format.Header;
  readonly trailer: format.Trailer;
}

/** Reads all of it, and refuses one that is not whole. `visit` may have heard of some rows by then. */
export async function readBackup(
  path: string,
  visit?: (batch: format.Batch) => Promise<void>,
): Promise<Contents> {
  let header: format.Header | undefined, trailer: format.Trailer | undefined, counts: number[] = [];
  const shaped = <T>(parsed: { data?: T }): T =>
    parsed.data ?? refuseDamaged(path, "a line is not as it should be");
  for await (const line of linesOf(path)) {
    if (trailer) refuseDamaged(path, "it goes on after its end");
    if (!header) {
      checkVersion(path, checkFormat(path, line));
      header = shaped(format.header.safeParse(line));
      counts = header.tables.map(() => 0);
    } else if (Object.hasOwn(Object(line), "rowCounts")) trailer = shaped(format.trailer.safeParse(line));
    else {
      const batch = shaped(format.batch.safeParse(line));
      if (batch.table >= counts.length) refuseDamaged(path, "it has rows of no table");
      counts[batch.table] += batch.rows.length;
      await visit?.(batch);
    }
  }
  if (!header) throw notABackup(path);
  if (!trailer || String(trailer.rowCounts) !== String(counts)) refuseDamaged(path, "rows are missing");
  return { header, trailer };
}

function checkFormat(path: string, line: unknown): unknown {
  const { format: name, version } = Object(line);
  if (name !== format.FORMAT) throw notABackup(path);
  return version;
}

function checkVersion(path: string, version: unknown): void {
  if (Number(version) <= format.FORMAT_VERSION) return;
  throw new UserError(
    `${path} is from a newer Mangosaur, in version ${Number(version)} of the format. Update this one.`,
  );
}

/** Gzip's checksum covers every byte. */
async function* linesOf(path: string): AsyncGenerator<unknown> {
  let held: Buffer[] = [], heldBytes = 0, hasBegun = false;
  try {
    for await (
      let chunk of pipeline(createReadStream(path), createGunzip(), () => {}) as AsyncIterable<Buffer>
    ) {
      hasBegun ||= chunk.toString("latin1", 0, 100).includes(format.FORMAT);
      if (!hasBegun) throw notABackup(path);
      for (let end: number; (end = chunk.indexOf(NEWLINE)) >= 0; chunk = chunk.subarray(end + 1)) {
        yield parseJson(Buffer.concat([...held, chunk.subarray(0, end)]).toString());
        [held, heldBytes] = [[], 0];
      }
      held.push(chunk);
      if ((heldBytes += chunk.length) > format.MAX_LINE_BYTES) {
        refuseDamaged(path, "a line is longer than 128 MB");
      }
    }
  } catch (error) {
    if (error instanceof UserError) throw error;
    if (isSystemError(error)) throw unreadable(path, error);
    if (!hasBegun && messageOf(error) === "incorrect header check") throw notABackup(path);
    refuseDamaged(path, messageOf(error));
  }
}

function notABackup(path: string): UserError {
  return new UserError(
    `${path} is not a backup as \`admin backup\` writes one, packed with gzip. It was left as it is.`,
  );
}

function refuseDamaged(path: string, cause: string): never {
  throw new UserError(`${path} is cut off or damaged: ${cause}. Nothing was changed. Use another backup.`);
}
