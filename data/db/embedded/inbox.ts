import { ByteWriter } from "../../../lib/bytes.ts";
import type { Link, Peer } from "../../../lib/net/network.ts";
import { int32At } from "./wire.ts";

const STRANGER_LIMIT_BYTES = 10_000;
const CLIENT_LIMIT_BYTES = 256 * 1024 * 1024;

/** What one client has sent, taken a whole message at a time. */
export class Inbox implements Peer {
  isOpen = true;
  #limit = STRANGER_LIMIT_BYTES;
  #held = new ByteWriter();
  #taken = 0;
  #wake = (): void => {};

  constructor(readonly link: Link) {}

  /** Lifts the limit that holds until the password is given. */
  trust(): void {
    this.#limit = CLIENT_LIMIT_BYTES;
  }

  received(bytes: Uint8Array): void {
    if (this.#taken > 0) {
      const rest = this.#held.written().subarray(this.#taken);
      this.#held = new ByteWriter(rest.length + bytes.length);
      this.#held.bytes(rest);
      this.#taken = 0;
    }
    this.#held.bytes(bytes);
    if (this.#held.length > this.#limit) this.closed();
    this.#wake();
  }

  closed(): void {
    this.isOpen = false;
    this.link.close();
    this.#wake();
  }

  /** The next message if it is whole. Those that open a connection have no type, so their size is at 0. */
  take(sizeAt: number = 1): Uint8Array | undefined {
    const rest = this.#held.written().subarray(this.#taken);
    if (!this.isOpen || rest.length < sizeAt + 4) return undefined;
    const size = int32At(rest, sizeAt);
    if (size < 4 || size > this.#limit) this.closed();
    if (!this.isOpen || rest.length < sizeAt + size) return undefined;
    this.#taken += sizeAt + size;
    return rest.subarray(0, sizeAt + size);
  }

  /** Waits for the next message. Undefined once the connection is closed. */
  async next(sizeAt?: number): Promise<Uint8Array | undefined> {
    let message: Uint8Array | undefined;
    while (!(message = this.take(sizeAt)) && this.isOpen) {
      await new Promise<void>((wake) => this.#wake = wake);
    }
    return message;
  }
}
