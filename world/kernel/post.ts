import { deflateSync } from "node:zlib";
import { ByteWriter } from "../../lib/bytes.ts";
import {
  MAX_SERVER_PACKET_BYTES,
  SERVER_HEADER_BYTES,
  type ServerMessage,
  writePacket,
} from "../protocol/message.ts";
import { Opcode } from "../protocol/opcodes.ts";
import { type UpdateBlock, updateBlock } from "../protocol/update_block.ts";
import type { Session } from "./session.ts";

/** Put in an outbox, it keeps the update blocks before and after it in separate packets. */
export const PACKET_BREAK = -0x8000_0000;

const FIRST_CAPACITY = 1 << 16;
/** Up to this size, copying word by word beats `TypedArray.set`. */
const WORD_COPY_BYTES = 128;
/** Smaller updates gain too little from zlib to be worth its time. */
const COMPRESS_FROM_BYTES = 4096;
/** The block count and the transport byte. */
const UPDATE_PREFIX_BYTES = 5;

/**
 * Encodes each packet and update block once, into an arena that lasts a tick. Outboxes hold only references:
 * a packet's offset, or the complement of a block's. Each record starts with its size, as a packet does.
 */
export class Post {
  readonly #arena = new ByteWriter(FIRST_CAPACITY);
  /** One session's output at a time, so that it never leaves the processor's cache. */
  readonly #parcel = new ByteWriter(FIRST_CAPACITY);

  packet<T>(message: ServerMessage<T>, body: T): number {
    const offset = this.#arena.length;
    writePacket(this.#arena, message, body);
    return offset;
  }

  /** Of a packet, with its header. */
  sizeOf(packet: number): number {
    return 2 + this.#arena.view.getUint16(packet);
  }

  block(block: UpdateBlock): number {
    const arena = this.#arena, offset = arena.reserve(2);
    updateBlock.write(arena, block);
    arena.view.setUint16(offset, arena.length - offset - 2);
    return ~offset;
  }

  /** Gives each session's outlet all that it has been sent, in one write. */
  deliver(sessions: Iterable<Session>): void {
    this.#arena.reserve(4); // word copies read past a record's end

    for (const session of sessions) {
      if (session.outboxLength === 0) continue;
      this.#parcel.length = 0;
      this.#assemble(session.outbox, session.outboxLength);
      session.outboxLength = 0;
      session.outlet.write(this.#parcel.written());
    }
    this.#arena.length = 0;
  }

  #assemble(outbox: Int32Array, count: number): void {
    for (let i = 0; i < count;) {
      const reference = outbox[i];
      if (reference < 0 && reference !== PACKET_BREAK) {
        i = this.#assembleUpdate(outbox, i, count);
        continue;
      }
      if (reference >= 0) this.#copy(reference, this.sizeOf(reference));
      i++;
    }
  }

  /** Joins as many blocks in a row as fit into one packet, and returns the index after them. */
  #assembleUpdate(outbox: Int32Array, first: number, count: number): number {
    const parcel = this.#parcel, start = parcel.reserve(SERVER_HEADER_BYTES + UPDATE_PREFIX_BYTES);
    const body = start + SERVER_HEADER_BYTES;
    let next = first;
    for (; next < count && outbox[next] < 0 && outbox[next] !== PACKET_BREAK; next++) {
      const offset = ~outbox[next], size = this.#arena.view.getUint16(offset);
      if (next > first && parcel.length - start + size > MAX_SERVER_PACKET_BYTES) break;
      this.#copy(offset + 2, size);
    }
    parcel.view.setUint32(body, next - first, true);
    parcel.data[body + 4] = 0;
    const isCompressed = parcel.length - body >= COMPRESS_FROM_BYTES && this.#compress(body);
    parcel.view.setUint16(start, parcel.length - start - 2);
    parcel.view.setUint16(
      start + 2,
      isCompressed ? Opcode.SMSG_COMPRESSED_UPDATE_OBJECT : Opcode.SMSG_UPDATE_OBJECT,
      true,
    );
    return next;
  }

  #compress(body: number): boolean {
    const parcel = this.#parcel, plain = parcel.data.subarray(body, parcel.length);
    const packed = deflateSync(plain, { level: 1 });
    if (packed.length + 4 >= plain.length) return false;
    parcel.length = body;
    parcel.u32(plain.length);
    parcel.bytes(packed);
    return true;
  }

  #copy(offset: number, size: number): void {
    const parcel = this.#parcel, arena = this.#arena;
    if (size > WORD_COPY_BYTES) return parcel.bytes(arena.data.subarray(offset, offset + size));
    const at = parcel.reserve(size + 4), to = parcel.view, from = arena.view;
    for (let i = 0; i < size; i += 4) to.setInt32(at + i, from.getInt32(offset + i, true), true);
    parcel.length -= 4;
  }
}
