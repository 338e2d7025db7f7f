import { WireError } from "../../lib/bytes.ts";
import type { Clock } from "../../lib/clock.ts";
import type { Link } from "../../lib/net/network.ts";
import { TokenBucket } from "../../lib/token_bucket.ts";
import { HeaderCipher } from "../protocol/cipher.ts";
import { type Packet, PacketReader } from "../protocol/framing.ts";
import { encodePacket, SERVER_HEADER_BYTES, type ServerMessage } from "../protocol/message.ts";
import { OPCODE_LIMIT } from "../protocol/opcodes.ts";

/** A client with an empty cache asks some hundreds of questions at login, and then sends tens a second. */
export const PACKETS_PER_SECOND = 300;
export const PACKET_BURST = 3000;
/** A packet counts once more for each time that it holds this many bytes. */
export const BYTES_PER_PACKET = 256;
export const MAX_UNREAD_BYTES = 256 * 1024;
export const MAX_BACKLOG_BYTES = 4 * 1024 * 1024;

/** One client's packets in both directions: framing, cipher and the limits on both. */
export class Channel {
  lastHeardAt: number;
  readonly #reader = new PacketReader("client");
  #cipher: HeaderCipher | undefined;
  readonly #allowance: TokenBucket;

  constructor(
    private readonly link: Link,
    private readonly clock: Clock,
    private readonly onStalled: () => void,
  ) {
    this.lastHeardAt = clock.now();
    this.#allowance = new TokenBucket(PACKETS_PER_SECOND, PACKET_BURST, this.lastHeardAt);
  }

  startCipher(sessionKey: Uint8Array): void {
    this.#reader.cipher = new HeaderCipher(sessionKey);
    this.#cipher = new HeaderCipher(sessionKey);
  }

  take(bytes: Uint8Array): void {
    if (this.#reader.heldBytes > MAX_UNREAD_BYTES) throw new WireError("it sent too much without waiting");
    // A packet that comes a byte at a time would cost a thousand reads for the price of four packets.
    if (this.#reader.heldBytes > 0) this.#spend(this.clock.now(), 1);
    this.#reader.push(bytes);
  }

  /** The next whole packet. Throws a `WireError` where the client has broken a rule. */
  next(): Packet | undefined {
    const packet = this.#reader.next();
    if (!packet) return undefined;
    if (packet.opcode >= OPCODE_LIMIT) throw new WireError(`opcode ${packet.opcode} is no 1.12.1 message`);
    this.lastHeardAt = this.clock.now();
    this.#spend(this.lastHeardAt, 1 + Math.floor(packet.body.length / BYTES_PER_PACKET));
    return packet;
  }

  #spend(now: number, packets: number): void {
    if (this.#allowance.take(now, packets)) return;
    throw new WireError(`it sent more than ${PACKETS_PER_SECOND} packets a second`);
  }

  send<T>(message: ServerMessage<T>, body: T): void {
    this.write(encodePacket(message, body));
  }

  /** Takes whole packets with plain headers. */
  write(packets: Uint8Array): void {
    if (this.link.backlog > MAX_BACKLOG_BYTES) return this.onStalled();
    this.#cipher?.sealPackets(packets, SERVER_HEADER_BYTES);
    this.link.write(packets);
  }
}
