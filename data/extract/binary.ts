/** Bounded reading at any offset of a file, with faults that name the file and the offset. */
import { UserError } from "../../lib/errors.ts";
import type { Point } from "../../lib/geometry.ts";

/** All texts are names, and the client takes no path longer than 260 bytes. */
const MAX_TEXT_BYTES = 1024;
const decoder = new TextDecoder();

export function damaged(path: string, offset: number, fault: string): UserError {
  return new UserError(`${path} is damaged at offset ${offset}: ${fault}. Replace it with a sound copy.`);
}

export function otherVersion(path: string, sign: string): UserError {
  return new UserError(
    `${path} is from another version of the game: ${sign}. Use a client of version 1.12.1, 1.12.2 or 1.12.3.`,
  );
}

export class Binary {
  readonly #view: DataView;

  /** `start` is where these bytes lie in their file. */
  constructor(readonly bytes: Uint8Array, readonly path: string, readonly start: number = 0) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  get length(): number {
    return this.bytes.length;
  }

  u8(at: number): number {
    return this.bytes[this.#checked(at, 1)];
  }

  u16(at: number): number {
    return this.#view.getUint16(this.#checked(at, 2), true);
  }

  u32(at: number): number {
    return this.#view.getUint32(this.#checked(at, 4), true);
  }

  f32(at: number): number {
    const value = this.anyF32(at);
    if (!Number.isFinite(value)) throw this.fault(at, "a number is not finite");
    return value;
  }

  /** For a number that was worked out from what stands there, and is to be stored in 32 bits. */
  storable(at: number, value: number): number {
    if (!Number.isFinite(Math.fround(value))) throw this.fault(at, "a number is too large");
    return value;
  }

  /** For fields that hold rubbish where they are not used. */
  anyF32(at: number): number {
    return this.#view.getFloat32(this.#checked(at, 4), true);
  }

  point(at: number): Point {
    return { x: this.f32(at), y: this.f32(at + 4), z: this.f32(at + 8) };
  }

  letters(at: number): string {
    return String.fromCharCode(...this.part(at, 4).bytes);
  }

  /** Up to the next zero byte. */
  text(at: number): string {
    const rest = this.bytes.subarray(this.#checked(at, 1), at + MAX_TEXT_BYTES + 1), end = rest.indexOf(0);
    const text = end < 0 ? rest : rest.subarray(0, end);
    if (text.length > MAX_TEXT_BYTES) throw this.fault(at, `a name is longer than ${MAX_TEXT_BYTES} bytes`);
    return decoder.decode(text);
  }

  part(at: number, length: number = Math.max(0, this.length - at)): Binary {
    return new Binary(
      this.bytes.subarray(this.#checked(at, length), at + length),
      this.path,
      this.start + at,
    );
  }

  /** All of it, as records of one size. */
  records(size: number): Binary[] {
    return Array.from({ length: Math.floor(this.length / size) }, (_, i) => this.part(i * size, size));
  }

  floats(): Float32Array {
    const values = new Float32Array(this.length >> 2);
    for (let i = 0; i < values.length; i++) values[i] = this.f32(4 * i);
    return values;
  }

  shorts(): Uint16Array {
    return new Uint16Array(new Uint8Array(this.bytes.subarray(0, this.length & ~1)).buffer);
  }

  expect(at: number, letters: string): void {
    if (this.letters(at) !== letters) throw this.fault(at, `${letters} should stand there`);
  }

  fault(at: number, fault: string): UserError {
    return damaged(this.path, this.start + at, fault);
  }

  #checked(at: number, length: number): number {
    if (at + length <= this.length) return at;
    throw this.fault(at, `${length} bytes should follow, but the data ends at ${this.start + this.length}`);
  }
}
