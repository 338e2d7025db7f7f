/** Unpacks one file of an MPQ archive. */
import { inflateSync } from "node:zlib";
import { ByteWriter } from "../../../lib/bytes.ts";
import { messageOf } from "../../../lib/errors.ts";
import { clamp } from "../../../lib/math.ts";
import type { Binary } from "../binary.ts";
import { decrypt, HashKind, hashOf } from "./cipher.ts";
import { explode } from "./explode.ts";

export const BlockFlag = {
  IMPLODED: 0x100,
  COMPRESSED: 0x200,
  ENCRYPTED: 0x1_0000,
  KEY_BY_PLACE: 0x2_0000,
  SINGLE_UNIT: 0x100_0000,
  DELETED: 0x200_0000,
  EXISTS: 0x8000_0000,
} as const;

/** The others are for sounds, or came with later games. */
const Method = { ZLIB: 0x02, PKWARE: 0x08 } as const;
const ZLIB_CHUNK = { min: 64, max: 1 << 20 };

export interface Block {
  /** From the archive's header. */
  readonly offset: number;
  readonly storedSize: number;
  readonly size: number;
  readonly flags: number;
}

/** It decrypts `stored` in place. */
export function unpack(stored: Binary, block: Block, name: string, usualSectorSize: number): Uint8Array {
  const { flags, size } = block, key = flags & BlockFlag.ENCRYPTED ? keyOf(name, block) : undefined;
  const sectorSize = flags & BlockFlag.SINGLE_UNIT ? size : usualSectorSize;
  const count = Math.ceil(size / sectorSize), starts = sectorStarts(stored, block, count, sectorSize, key);
  // It grows with what the sectors give: the size is only the archive's claim.
  const file = new ByteWriter(Math.min(size, stored.length));
  for (let i = 0; i < count; i++) {
    if (starts[i + 1] <= starts[i]) throw stored.fault(4 * i, `the sectors of ${name} are out of order`);
    const sector = stored.part(starts[i], starts[i + 1] - starts[i]);
    if (key !== undefined) decrypt(sector.bytes, key + i);
    try {
      file.bytes(expanded(sector.bytes, Math.min(sectorSize, size - i * sectorSize), flags));
    } catch (error) {
      throw sector.fault(0, `${name} cannot be unpacked (${messageOf(error)})`);
    }
  }
  return file.written();
}

function keyOf(name: string, { flags, offset, size }: Block): number {
  const key = hashOf(name.split(/[\\/]/).at(-1)!, HashKind.KEY);
  return flags & BlockFlag.KEY_BY_PLACE ? (key + offset) ^ size : key;
}

/** With the end of the last. */
function sectorStarts(
  stored: Binary,
  block: Block,
  count: number,
  sectorSize: number,
  key?: number,
): number[] {
  if (block.flags & BlockFlag.SINGLE_UNIT) return [0, block.storedSize];
  if (!(block.flags & (BlockFlag.IMPLODED | BlockFlag.COMPRESSED))) {
    return Array.from({ length: count + 1 }, (_, i) => Math.min(i * sectorSize, block.size));
  }
  const table = stored.part(0, 4 * (count + 1));
  if (key !== undefined) decrypt(table.bytes, key - 1);
  return Array.from({ length: count + 1 }, (_, i) => table.u32(4 * i));
}

/** A sector that packing would not have shrunk is stored as it is. */
function expanded(sector: Uint8Array, size: number, flags: number): Uint8Array {
  if (sector.length === size) return sector;
  const isImploded = (flags & BlockFlag.IMPLODED) !== 0, methods = isImploded ? Method.PKWARE : sector[0];
  if (methods & ~(Method.ZLIB | Method.PKWARE)) {
    throw new Error(`1.12 has no data with compression 0x${methods.toString(16)}`);
  }
  let bytes = isImploded ? sector : sector.subarray(1);
  if (methods & Method.PKWARE) bytes = explode(bytes, size);
  if (methods & Method.ZLIB) {
    const chunkSize = clamp(size + 1, ZLIB_CHUNK.min, ZLIB_CHUNK.max);
    bytes = inflateSync(bytes, { maxOutputLength: size, chunkSize });
  }
  if (bytes.length !== size) throw new Error(`a sector gives ${bytes.length} bytes in place of ${size}`);
  return bytes;
}
