/** One connection to a world server: packets in, packets out, and who hears which. */
import { concatBytes, WireError } from "../../lib/bytes.ts";
import { logger } from "../../lib/log.ts";
import type { Link, Peer } from "../../lib/net/network.ts";
import { SERVER_MESSAGES } from "../../world/protocol/catalogue.ts";
import { HeaderCipher } from "../../world/protocol/cipher.ts";
import { type Packet, PacketReader } from "../../world/protocol/framing.ts";
import {
  CLIENT_HEADER_BYTES,
  type ClientMessage,
  decodeBody,
  encodePacket,
  type Message,
  SERVER_HEADER_BYTES,
  type ServerMessage,
} from "../../world/protocol/message.ts";
import { opcodeName } from "../../world/protocol/opcodes.ts";
import { Refusal } from "../contract/errors.ts";
import type { PacketTally } from "./options.ts";

/** The header of a refusing `SMSG_AUTH_RESPONSE`, which comes before the cipher starts. */
const PLAIN_REFUSAL = "0003ee01";
const log = logger("client");

type Handler<T> = (body: T) => void;

export class Connection implements Peer {
  readonly #reader = new PacketReader("server");
  readonly #handlers = new Map<number, { readonly message: Message; readonly all: Set<Handler<never>> }>();
  readonly #closeHandlers = new Set<() => void>();
  #link?: Link;
  #sealer?: HeaderCipher;
  /** Holds what arrives until it shows whether the server has started its cipher. */
  #undecided?: { readonly key: Uint8Array; bytes: Uint8Array };
  #isOpen = true;

  constructor(private readonly tally?: PacketTally) {}

  get isOpen(): boolean {
    return this.#isOpen;
  }

  attach(link: Link): Peer {
    this.#link = link;
    return this;
  }

  startCipher(key: Uint8Array): void {
    this.#sealer = new HeaderCipher(key);
    this.#undecided = { key, bytes: new Uint8Array() };
  }

  send<T>(message: ClientMessage<T>, body: T): void {
    const packet = encodePacket(message, body);
    this.#sealer?.encrypt(packet, 0, CLIENT_HEADER_BYTES);
    this.#link?.write(packet);
  }

  /** Gives the function that stops the handler. */
  on<T>(message: ServerMessage<T>, handler: Handler<T>): () => void {
    const handlers = this.#handlers.get(message.opcode) ?? { message, all: new Set() };
    this.#handlers.set(message.opcode, handlers);
    handlers.all.add(handler);
    return () => handlers.all.delete(handler);
  }

  onClose(handler: () => void): void {
    if (this.#isOpen) this.#closeHandlers.add(handler);
    else handler();
  }

  /** The next such message that passes `test`. Fails if the connection closes first. */
  next<T>(message: ServerMessage<T>, test: (body: T) => boolean = () => true): Promise<T> {
    return new Promise((resolve, reject) => {
      const fail = (): void => reject(new Refusal("login_failed", "The world server hung up."));
      const stop = this.on(message, (body) => {
        if (!test(body)) return;
        stop();
        this.#closeHandlers.delete(fail);
        resolve(body);
      });
      this.onClose(fail);
    });
  }

  /** A packet that is unknown or ill-formed is counted, and costs nothing else. */
  dispatch({ opcode, body }: Packet): void {
    const handlers = this.#handlers.get(opcode), message = handlers?.message ?? SERVER_MESSAGES.get(opcode);
    try {
      const value = message && decodeBody(message, body);
      if (!handlers?.all.size) return this.tally?.count("dropped", opcodeName(opcode));
      for (const handler of handlers.all) handler(value as never);
    } catch (error) {
      this.tally?.count("undecodable", opcodeName(opcode));
      if (error instanceof WireError) log.debug("{reason}", { reason: error.message });
      else log.error("{opcode} could not be handled: {error}", { opcode: opcodeName(opcode), error });
    }
  }

  received(bytes: Uint8Array): void {
    this.#reader.push(this.#decideCipher(bytes));
    try {
      for (let packet; this.#isOpen && (packet = this.#reader.next());) this.dispatch(packet);
    } catch (error) {
      log.warn("The world server's stream is broken: {error}", { error });
      this.close();
    }
  }

  close(): void {
    this.#link?.close();
    this.closed();
  }

  closed(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    for (const handler of this.#closeHandlers) handler();
    this.#closeHandlers.clear();
  }

  /** Gives the bytes that may be read now. */
  #decideCipher(bytes: Uint8Array): Uint8Array {
    const undecided = this.#undecided;
    if (!undecided) return bytes;
    undecided.bytes = concatBytes(undecided.bytes, bytes);
    if (undecided.bytes.length < SERVER_HEADER_BYTES) return new Uint8Array();
    const isRefusal = undecided.bytes.subarray(0, SERVER_HEADER_BYTES).toHex() === PLAIN_REFUSAL;
    if (!isRefusal) this.#reader.cipher = new HeaderCipher(undecided.key);
    this.#undecided = undefined;
    return undecided.bytes;
  }
}
