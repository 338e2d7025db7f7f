/** WDT, ADT and WMO files are runs of chunks: four letters backwards, a size, and that many bytes. */
import { Binary, otherVersion } from "../binary.ts";

export const CHUNK_HEADER_BYTES = 8;
const GROUP_HEADER_BYTES = 68;

export class Chunks {
  readonly #places = new Map<string, readonly [at: number, size: number]>();

  constructor(private readonly file: Binary, version: number) {
    for (let at = 0; at + CHUNK_HEADER_BYTES <= file.length;) {
      const name = [...file.letters(at)].reverse().join("");
      // MOGP wraps the chunks that follow its header.
      const size = name === "MOGP" ? GROUP_HEADER_BYTES : file.u32(at + 4);
      this.#places.getOrInsert(name, [at + CHUNK_HEADER_BYTES, size]);
      at += CHUNK_HEADER_BYTES + size;
    }
    const declared = this.required("MVER");
    if (declared.u32(0) !== version) {
      throw otherVersion(file.path, `at offset ${declared.start} it declares format ${declared.u32(0)}`);
    }
  }

  /** The first of that name, or no bytes. */
  optional(name: string): Binary {
    const place = this.#places.get(name);
    return place ? this.file.part(...place) : new Binary(new Uint8Array(), this.file.path, this.file.length);
  }

  required(name: string): Binary {
    if (!this.#places.has(name)) throw this.file.fault(this.file.length, `it ends without a ${name} chunk`);
    return this.optional(name);
  }
}
