/** The SQL files within a zip or tar archive. Nothing is written to disk. */
import { buffer } from "node:stream/consumers";
import { type FileEntry, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js";
import { createTarDecoder } from "modern-tar";
import { UserError } from "../../../lib/errors.ts";
import { figure, MAX_FILES, MAX_HELD_BYTES, MAX_UNPACKED_BYTES, MEGABYTE } from "../limits.ts";
import { excerpt } from "../syntax/fault.ts";
import { type Chunks, damaged, type Listing, type SourceFile, SQL_FILE, unpacked } from "./file.ts";

export const ARCHIVE = /\.(zip|tar|tar\.gz|tgz)$/i;
/** What macOS adds to an archive. */
const RESOURCE_FORK = /(^|\/)\._/;
const CHUNK_BYTES = 64 * 1024;

export async function listArchive(archive: SourceFile): Promise<Listing> {
  checkSize(archive, archive.size, MAX_HELD_BYTES);
  const listing = new Map<string, SourceFile>();
  let count = 0;
  try {
    for await (const entry of (/\.zip$/i.test(archive.name) ? zipEntries : tarEntries)(archive)) {
      if (++count > MAX_FILES) {
        throw new UserError(
          `${archive.name} has more than the limit of ${figure(MAX_FILES)} files. Unpack it first.`,
        );
      }
      if (!SQL_FILE.test(entry.name) || RESOURCE_FORK.test(entry.name)) continue;
      const path = entry.name.replaceAll("\\", "/").replace(/^\.\//, "");
      listing.set(path, { ...entry, name: `${archive.name}/${path.replace(/\p{C}/gu, excerpt)}` });
    }
  } catch (error) {
    throw damaged(archive.name, error);
  }
  return listing;
}

function checkSize({ name }: SourceFile, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  throw new UserError(
    `${name} holds more than the limit of ${limit / MEGABYTE} MB. Unpack it, and name what is needed.`,
  );
}

async function* zipEntries(archive: SourceFile): AsyncIterable<SourceFile> {
  const reader = new Uint8ArrayReader(new Uint8Array(await buffer(archive.open())));
  for await (
    const entry of new ZipReader(reader, { useWebWorkers: false, checkCrc32: true }).getEntriesGenerator()
  ) {
    if (entry.directory) continue;
    yield { name: entry.filename, size: entry.uncompressedSize, open: () => inflated(archive, entry) };
  }
}

async function* inflated(archive: SourceFile, entry: FileEntry): Chunks {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>(), reader = readable.getReader();
  const failed = Promise.withResolvers<unknown>();
  const writing = entry.getData(writable).catch((error: unknown) => {
    failed.resolve(error);
    return reader.cancel().catch(() => {});
  }).finally(() => failed.resolve(undefined));
  for (let read; (read = await reader.read().catch(() => undefined))?.value;) yield read.value;
  await writing;
  const error = await failed.promise;
  if (error) throw damaged(archive.name, error);
}

async function* tarEntries(archive: SourceFile): AsyncIterable<SourceFile> {
  let held = 0, passed = 0;
  for await (
    const { header: { name, size }, body } of ReadableStream.from(unpacked(archive)).pipeThrough(
      createTarDecoder({ strict: true }),
    )
  ) {
    const isWanted = SQL_FILE.test(name);
    checkSize(archive, held += isWanted ? size : 0, MAX_HELD_BYTES);
    checkSize(archive, passed += size, MAX_UNPACKED_BYTES);
    const bytes = isWanted ? await new Response(body).bytes() : await body.cancel() ?? new Uint8Array();
    yield {
      name,
      size,
      async *open(): Chunks {
        for (let at = 0; at < size; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
      },
    };
  }
}
