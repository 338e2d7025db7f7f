/** A file to import, be it on disk or within an archive. */
import { createReadStream, statSync } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { messageOf, UserError } from "../../../lib/errors.ts";
import { unreadable } from "../../../lib/file_faults.ts";
import { FETCH_AGAIN } from "../syntax/fault.ts";

export type Chunks = AsyncIterable<Uint8Array>;

export interface SourceFile {
  /** For messages. */
  readonly name: string;
  /** Of what `open` gives. */
  readonly size: number;
  open(): Chunks;
}

/** By path within a folder or an archive, with "/" between the parts. */
export type Listing = ReadonlyMap<string, SourceFile>;

export const SQL_FILE = /\.sql(\.gz)?$/i;

/** In zlib's words. */
const NOT_GZIP = "incorrect header check";

export function damaged(name: string, error: unknown, offset?: number): UserError {
  if (error instanceof UserError) return error;
  const where = offset === undefined ? "" : `, after ${offset} bytes were unpacked`;
  return new UserError(`${name} is cut off or damaged${where}: ${messageOf(error)}. ${FETCH_AGAIN}`);
}

export function fileAt(path: string): SourceFile {
  return {
    name: path,
    size: statSync(path).size,
    async *open(): Chunks {
      try {
        yield* createReadStream(path);
      } catch (error) {
        throw unreadable(path, error);
      }
    },
  };
}

/** The file's bytes, without the gzip that its name says it has. `onRead` hears of the bytes as they are stored. */
export async function* unpacked(file: SourceFile, onRead: (bytes: number) => void = () => {}): Chunks {
  async function* stored(): Chunks {
    for await (const chunk of file.open()) {
      yield chunk;
      onRead(chunk.length);
    }
  }
  if (!/\.t?gz$/i.test(file.name)) return yield* stored();
  let offset = 0;
  try {
    if (file.size === 0) throw new Error("it is empty");
    for await (
      const chunk of pipeline(Readable.from(stored(), { objectMode: false }), createGunzip(), () => {})
    ) {
      yield chunk;
      offset += chunk.length;
    }
  } catch (error) {
    // Some browsers unpack a download, and leave its name.
    if (offset === 0 && messageOf(error) === NOT_GZIP) {
      throw new UserError(`${file.name} is not packed with gzip. If it was unpacked, take .gz off its name.`);
    }
    throw damaged(file.name, error, offset);
  }
}
