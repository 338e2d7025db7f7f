/** What all tile files share: their names, and a header that tells a sound file from a damaged or newer one. */
import { crc32 } from "node:zlib";
import { type ByteReader, type ByteWriter, concatBytes, utf8, WireError } from "../../lib/bytes.ts";
import { UserError } from "../../lib/errors.ts";
import { bytes, decode, encode, type Layout, struct, u32 } from "../../lib/layout.ts";
import type { DataFiles } from "./files.ts";
import type { Tile } from "./grid.ts";

export interface TileFormat<T> {
  readonly extension: string;
  /** Four letters that open the file. */
  readonly magic: string;
  readonly version: number;
  readonly body: Layout<T>;
}

const HEADER = struct({ magic: bytes(4), version: u32, size: u32, checksum: u32 });
export const HEADER_BYTES = 16;

export function tileFileName(format: TileFormat<unknown>, mapId: number, { row, column }: Tile): string {
  return `maps/${mapId}/${row}_${column}.${format.extension}`;
}

export function encodeTile<T>(format: TileFormat<T>, value: T): Uint8Array {
  const body = encode(format.body, value);
  const header = {
    magic: utf8(format.magic),
    version: format.version,
    size: body.length,
    checksum: crc32(body),
  };
  return concatBytes(encode(HEADER, header), body);
}

export function writeTile<T>(
  files: DataFiles,
  format: TileFormat<T>,
  mapId: number,
  tile: Tile,
  value: T,
): void {
  files.write(tileFileName(format, mapId, tile), encodeTile(format, value));
}

/** Undefined if there is no such file. A damaged or newer one throws a {@link UserError}. */
export function readTile<T>(
  files: DataFiles,
  format: TileFormat<T>,
  mapId: number,
  tile: Tile,
): T | undefined {
  const name = tileFileName(format, mapId, tile), file = files.read(name);
  if (!file) return undefined;
  try {
    const { magic, version, size, checksum } = decode(HEADER, file.subarray(0, HEADER_BYTES));
    const body = file.subarray(HEADER_BYTES);
    if (String.fromCharCode(...magic) !== format.magic) throw new WireError(`is no ${format.extension} file`);
    checkVersion(files.describe(name), version, format.version);
    if (body.length < size) throw new WireError(`is cut off after ${body.length} of ${size} bytes`);
    if (body.length > size || crc32(body) !== checksum) throw new WireError("does not match its checksum");
    return decode(format.body, body);
  } catch (error) {
    throw error instanceof WireError ? damagedFile(files.describe(name), error.message) : error;
  }
}

export function damagedFile(path: string, fault: string): UserError {
  return new UserError(`${path} ${fault}. Delete that file, and run \`deno task extract\` again.`);
}

export function checkVersion(path: string, found: number, known: number): void {
  if (found < known) throw damagedFile(path, `has format version ${found}, which is no longer read`);
  if (found > known) {
    throw new UserError(
      `${path} has format version ${found}, which is newer than this program's (${known}). Update Mangosaur.`,
    );
  }
}

type NumberArray = Float32Array | Uint32Array | Uint16Array | Uint8Array;
interface NumberArrayType<T> {
  new (buffer: ArrayBuffer): T;
  readonly BYTES_PER_ELEMENT: number;
}

/** A count, then that many numbers, copied whole: every system that Deno runs on is little-endian. */
export function numbers<T extends NumberArray>(type: NumberArrayType<T>, exactCount?: number): Layout<T> {
  return {
    read(reader: ByteReader): T {
      const count = reader.u32();
      if (count !== (exactCount ?? count)) {
        throw new WireError(`holds ${count} numbers in place of ${exactCount}`);
      }
      const values = new type(new Uint8Array(reader.bytes(count * type.BYTES_PER_ELEMENT)).buffer);
      for (let i = 0; i < count; i++) {
        if (!Number.isFinite(values[i])) throw new WireError("holds a number that is not finite");
      }
      return values;
    },
    write(writer: ByteWriter, values: T): void {
      writer.u32(values.length);
      writer.bytes(new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
    },
  };
}
