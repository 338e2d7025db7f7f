/** An MPQ archive. Only its two tables are held in memory. */
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { UserError } from "../../../lib/errors.ts";
import { MAX_FILE_BYTES } from "../../client/files.ts";
import { Binary, damaged, otherVersion } from "../binary.ts";
import { decrypt, HashKind, hashOf } from "./cipher.ts";
import { type Block, BlockFlag, unpack } from "./sectors.ts";

const MAGIC = "MPQ\x1A";
const HEADER_BYTES = 32;
const ENTRY_BYTES = 16;
const MAX_ENTRIES = 1 << 20;
const MAX_SECTOR_SHIFT = 15;
/** The second format adds only what archives past 4 GB need, and tools write it for 1.12 too. */
const LAST_FORMAT = 1;
const NEVER_USED = 0xFFFF_FFFF;
const NEUTRAL_LOCALE = 0;

export class Archive implements Disposable {
  readonly #file: number;
  readonly #size: number;
  readonly #sectorSize: number;
  readonly #hashes: Binary;
  readonly #blocks: Binary;

  constructor(readonly path: string) {
    using untilOpen = new DisposableStack();
    this.#file = untilOpen.adopt(openSync(path, "r"), closeSync);
    this.#size = fstatSync(this.#file).size;
    const header = this.#bytesAt(0, HEADER_BYTES, "its header");
    if (header.letters(0) !== MAGIC) throw header.fault(0, "it is no MPQ archive");
    if (header.u16(12) > LAST_FORMAT) {
      throw otherVersion(path, `at offset 12 it declares MPQ format ${header.u16(12) + 1}`);
    }
    if (header.u16(14) > MAX_SECTOR_SHIFT) throw header.fault(14, "its sectors are too large");
    this.#sectorSize = 512 << header.u16(14);
    this.#hashes = this.#table(header, 16, "hash table");
    this.#blocks = this.#table(header, 20, "block table");
    untilOpen.move();
  }

  /** Undefined if it does not know the name. A patch may know it as deleted, and gives no bytes. */
  read(name: string): Uint8Array | undefined {
    const block = this.#find(name);
    if (!block) return undefined;
    if (block.flags & BlockFlag.DELETED || block.size === 0) return new Uint8Array();
    const size = Math.max(block.size, block.storedSize);
    if (size > MAX_FILE_BYTES) {
      throw damaged(this.path, block.offset, `${name} declares ${size} bytes, past ${MAX_FILE_BYTES}`);
    }
    return unpack(this.#bytesAt(block.offset, block.storedSize, name), block, name, this.#sectorSize);
  }

  [Symbol.dispose](): void {
    closeSync(this.#file);
  }

  #find(name: string): Block | undefined {
    const slots = this.#hashes.length / ENTRY_BYTES, first = hashOf(name, HashKind.SLOT);
    const a = hashOf(name, HashKind.NAME_A), b = hashOf(name, HashKind.NAME_B);
    let found: Block | undefined;
    for (let step = 0; step < slots; step++) {
      const at = (first + step) % slots * ENTRY_BYTES, index = this.#hashes.u32(at + 12);
      if (index === NEVER_USED) break;
      const block = this.#hashes.u32(at) === a && this.#hashes.u32(at + 4) === b && this.#block(index);
      if (block && (!found || this.#hashes.u16(at + 8) === NEUTRAL_LOCALE)) found = block;
    }
    return found;
  }

  #block(index: number): Block | undefined {
    if (index >= this.#blocks.length / ENTRY_BYTES) return undefined;
    const [offset, storedSize, size, flags] = [0, 4, 8, 12].map((at) =>
      this.#blocks.u32(index * ENTRY_BYTES + at)
    );
    return flags & (BlockFlag.EXISTS | BlockFlag.DELETED) ? { offset, storedSize, size, flags } : undefined;
  }

  #table(header: Binary, at: number, name: string): Binary {
    const count = header.u32(at + 8);
    if (count > MAX_ENTRIES) {
      throw header.fault(at + 8, `its ${name} has ${count} entries, past ${MAX_ENTRIES}`);
    }
    const table = this.#bytesAt(header.u32(at), count * ENTRY_BYTES, `its ${name}`);
    decrypt(table.bytes, hashOf(`(${name})`, HashKind.KEY));
    return table;
  }

  #bytesAt(offset: number, length: number, what: string): Binary {
    if (offset + length > this.#size) {
      throw new UserError(
        `${this.path} is cut off at offset ${this.#size}: ${what} should reach to ${offset + length}. ` +
          "Copy or download it again.",
      );
    }
    const bytes = new Uint8Array(length);
    for (let done = 0; done < length;) {
      const count = readSync(this.#file, bytes, done, length - done, offset + done);
      if (count === 0) throw damaged(this.path, offset + done, "it shrank while it was read");
      done += count;
    }
    return new Binary(bytes, this.path, offset);
  }
}
