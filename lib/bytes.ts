/** Bounded little-endian reading and writing. */

/** Bytes that do not fit their layout. */
export class WireError extends Error {
  override name = "WireError";
}

/** In UTF-8, for each unit of a string's length. */
const MAX_BYTES_PER_UNIT = 3;
const utf8Encoder = new TextEncoder();
const utf8Decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

// A DataView for each packet costs more than its decoding, so floats go through one shared word.
const sharedFloat = new Float32Array(1);
const sharedBits = new Uint32Array(sharedFloat.buffer);

export function floatToBits(value: number): number {
  sharedFloat[0] = value;
  return sharedBits[0];
}

export function bitsToFloat(bits: number): number {
  sharedBits[0] = bits;
  return sharedFloat[0];
}

export class ByteReader {
  offset = 0;

  constructor(readonly data: Uint8Array) {}

  get remaining(): number {
    return this.data.length - this.offset;
  }

  u8(): number {
    return this.data[this.#advance(1)];
  }

  u16(): number {
    const at = this.#advance(2);
    return this.data[at] | this.data[at + 1] << 8;
  }

  i32(): number {
    const at = this.#advance(4), data = this.data;
    return data[at] | data[at + 1] << 8 | data[at + 2] << 16 | data[at + 3] << 24;
  }

  u32(): number {
    return this.i32() >>> 0;
  }

  u64(): bigint {
    return BigInt(this.u32()) | BigInt(this.u32()) << 32n;
  }

  f32(): number {
    const value = bitsToFloat(this.u32());
    if (!Number.isFinite(value)) throw new WireError("holds a float that is not finite");
    return value;
  }

  /** A view of the next bytes, not a copy. */
  bytes(count: number): Uint8Array {
    return this.data.subarray(this.#advance(count), this.offset);
  }

  text(byteCount: number): string {
    const bytes = this.bytes(byteCount);
    try {
      return utf8Decoder.decode(bytes);
    } catch {
      throw new WireError("holds text that is not UTF-8");
    }
  }

  cString(): string {
    const end = this.data.indexOf(0, this.offset);
    if (end < 0) throw new WireError("holds a string with no terminator");
    const text = this.text(end - this.offset);
    this.offset++;
    return text;
  }

  #advance(count: number): number {
    if (count < 0 || count > this.remaining) throw new WireError("ends early");
    this.offset += count;
    return this.offset - count;
  }
}

export class ByteWriter {
  data: Uint8Array;
  view: DataView;
  length = 0;

  constructor(capacity: number = 64) {
    this.data = new Uint8Array(capacity);
    this.view = new DataView(this.data.buffer);
  }

  u8(value: number): void {
    const at = this.reserve(1);
    this.data[at] = value;
  }

  u16(value: number): void {
    const at = this.reserve(2);
    this.view.setUint16(at, value, true);
  }

  /** Writes signed values too, as two's complement. */
  u32(value: number): void {
    const at = this.reserve(4);
    this.view.setUint32(at, value, true);
  }

  u64(value: bigint): void {
    const at = this.reserve(8);
    this.view.setBigUint64(at, value, true);
  }

  f32(value: number): void {
    const at = this.reserve(4);
    this.view.setFloat32(at, value, true);
  }

  bytes(value: Uint8Array): void {
    const at = this.reserve(value.length);
    this.data.set(value, at);
  }

  cString(value: string): void {
    if (value.includes("\0")) throw new WireError("would hold a string with a zero byte inside");
    this.bytes(utf8(value));
    this.u8(0);
  }

  /** Makes room for `count` bytes and returns their offset. It may replace `data` and `view`. */
  reserve(count: number): number {
    const at = this.length;
    this.length += count;
    if (this.length > this.data.length) {
      const larger = new Uint8Array(Math.max(this.length, 2 * this.data.length));
      larger.set(this.data);
      this.data = larger;
      this.view = new DataView(larger.buffer);
    }
    return at;
  }

  /** A view of what was written, not a copy. */
  written(): Uint8Array {
    return this.data.subarray(0, this.length);
  }
}

export function utf8(text: string): Uint8Array {
  return utf8Encoder.encode(text);
}

/** As much of the text as fits in so many bytes of UTF-8, with no character cut in two. */
export function cutToBytes(text: string, length: number): string {
  if (MAX_BYTES_PER_UNIT * text.length <= length) return text;
  return text.slice(0, utf8Encoder.encodeInto(text, new Uint8Array(length)).read);
}

export function concatBytes(...parts: readonly Uint8Array[]): Uint8Array {
  const writer = new ByteWriter(parts.reduce((sum, part) => sum + part.length, 0));
  for (const part of parts) writer.bytes(part);
  return writer.data;
}
