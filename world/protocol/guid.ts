import type { ByteReader, ByteWriter } from "../../lib/bytes.ts";
import { type Layout, u64 } from "../../lib/layout.ts";

export type Guid = bigint;
export const NO_GUID: Guid = 0n;

/** The top 16 bits of a guid. */
export const HighGuid = {
  PLAYER: 0,
  SHIP: 0x1fc0,
  ITEM: 0x4000,
  DYNAMIC_OBJECT: 0xf100,
  CORPSE: 0xf101,
  GAME_OBJECT: 0xf110,
  CREATURE: 0xf130,
  PET: 0xf140,
} as const;

/** With an entry, the counter has 24 bits; without one, 32. */
export function makeGuid(high: number, counter: number, entry: number = 0): Guid {
  return BigInt(high) << 48n | BigInt(entry) << 24n | BigInt(counter);
}

export function highOf(value: Guid): number {
  return Number(value >> 48n);
}

export const guid: Layout<Guid> = u64;

/** A mask of the bytes that are not zero, then those bytes. */
export const packedGuid: Layout<Guid> = {
  read(reader: ByteReader): Guid {
    const mask = reader.u8();
    let low = 0, high = 0;
    for (let i = 0; i < 4; i++) if (mask & 1 << i) low |= reader.u8() << 8 * i;
    for (let i = 0; i < 4; i++) if (mask & 16 << i) high |= reader.u8() << 8 * i;
    return joinGuid(low >>> 0, high >>> 0);
  },
  write(writer: ByteWriter, value: Guid): void {
    const maskAt = writer.reserve(1), low = lowWord(value), high = highWord(value);
    let mask = 0;
    for (let i = 0; i < 8; i++) {
      const byte = (i < 4 ? low : high) >>> 8 * (i & 3) & 0xff;
      if (byte === 0) continue;
      mask |= 1 << i;
      writer.u8(byte);
    }
    writer.data[maskAt] = mask;
  },
};

// Arithmetic on a bigint allocates at each step, and going through memory does not.
const scratch = new DataView(new ArrayBuffer(8));

export function lowWord(value: Guid): number {
  scratch.setBigUint64(0, value, true);
  return scratch.getUint32(0, true);
}

export function highWord(value: Guid): number {
  scratch.setBigUint64(0, value, true);
  return scratch.getUint32(4, true);
}

export function joinGuid(low: number, high: number): Guid {
  scratch.setUint32(0, low, true);
  scratch.setUint32(4, high, true);
  return scratch.getBigUint64(0, true);
}
