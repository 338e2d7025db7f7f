/** The proof that opens a world connection, and the cipher that then covers its headers. */
import { ByteWriter } from "../../lib/bytes.ts";
import { sha1 } from "../../lib/crypto.ts";

export function worldProof(
  account: string,
  clientSeed: number,
  serverSeed: number,
  sessionKey: Uint8Array,
): Uint8Array {
  const seeds = new ByteWriter();
  for (const word of [0, clientSeed, serverSeed]) seeds.u32(word);
  return sha1(account.toUpperCase(), seeds.written(), sessionKey);
}

/** One direction of one connection. It works in place, and must see each header exactly once. */
export class HeaderCipher {
  #index = 0;
  #previous = 0;
  readonly #key: Uint8Array;

  constructor(sessionKey: Uint8Array) {
    // A copy this small lies beside its owner in memory, which spares each write a cache miss.
    this.#key = new Uint8Array(sessionKey);
  }

  encrypt(data: Uint8Array, start: number = 0, end: number = data.length): void {
    const key = this.#key;
    let index = this.#index, previous = this.#previous;
    for (let i = start; i < end; i++) {
      data[i] = previous = (data[i] ^ key[index]) + previous & 0xff;
      if (++index === key.length) index = 0;
    }
    this.#index = index;
    this.#previous = previous;
  }

  decrypt(data: Uint8Array, start: number = 0, end: number = data.length): void {
    for (let i = start; i < end; i++) {
      const sealed = data[i];
      data[i] = sealed - this.#previous ^ this.#key[this.#index];
      this.#previous = sealed;
      if (++this.#index === this.#key.length) this.#index = 0;
    }
  }

  /** Encrypts the header of every packet in a run of whole plain packets. */
  sealPackets(packets: Uint8Array, headerBytes: number): void {
    for (let at = 0; at < packets.length;) {
      const next = at + 2 + (packets[at] << 8 | packets[at + 1]);
      this.encrypt(packets, at, at + headerBytes);
      at = next;
    }
  }
}
