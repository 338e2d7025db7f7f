import { concatBytes, WireError } from "../../lib/bytes.ts";
import type { HeaderCipher } from "./cipher.ts";
import { CLIENT_HEADER_BYTES, MAX_CLIENT_PACKET_BYTES, SERVER_HEADER_BYTES } from "./message.ts";

export interface Packet {
  readonly opcode: number;
  readonly body: Uint8Array;
}

const NOTHING = new Uint8Array(0);

/** Cuts a stream into packets, however it was split. The cipher may be set between two packets. */
export class PacketReader {
  cipher: HeaderCipher | undefined;
  readonly #headerBytes: number;
  readonly #maxSize: number;
  #held: Uint8Array = NOTHING;
  #at = 0;
  #opcode = 0;
  /** Of the packet whose header has been read; -1 before that. */
  #bodyBytes = -1;

  constructor(sender: "client" | "server") {
    this.#headerBytes = sender === "client" ? CLIENT_HEADER_BYTES : SERVER_HEADER_BYTES;
    this.#maxSize = sender === "client" ? MAX_CLIENT_PACKET_BYTES : 0xffff;
  }

  /** Bytes taken in that no packet has used yet. */
  get heldBytes(): number {
    return this.#held.length - this.#at;
  }

  /** Takes ownership of the bytes. */
  push(bytes: Uint8Array): void {
    this.#held = this.heldBytes === 0 ? bytes : concatBytes(this.#held.subarray(this.#at), bytes);
    this.#at = 0;
  }

  /** The next whole packet, if there is one. Throws a `WireError` on a size that no packet has. */
  next(): Packet | undefined {
    if (this.#bodyBytes < 0 && this.heldBytes >= this.#headerBytes) this.#readHeader();
    if (this.#bodyBytes < 0 || this.heldBytes < this.#bodyBytes) return undefined;
    const body = this.#held.subarray(this.#at, this.#at += this.#bodyBytes);
    this.#bodyBytes = -1;
    return { opcode: this.#opcode, body };
  }

  #readHeader(): void {
    const data = this.#held, start = this.#at, end = start + this.#headerBytes;
    this.cipher?.decrypt(data, start, end);
    const size = data[start] << 8 | data[start + 1], opcodeBytes = this.#headerBytes - 2;
    if (size < opcodeBytes || size > this.#maxSize) throw new WireError(`a header announces ${size} bytes`);
    this.#opcode = 0;
    for (let i = end - 1; i >= start + 2; i--) this.#opcode = this.#opcode * 256 + data[i];
    this.#bodyBytes = size - opcodeBytes;
    this.#at = end;
  }
}
