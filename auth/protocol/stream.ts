/** Cuts a byte stream into logon messages, however it was split. */
import { concatBytes, WireError } from "../../lib/bytes.ts";
import { decode } from "../../lib/layout.ts";
import {
  clientLayouts,
  type LogonKind,
  type LogonLayouts,
  LogonOpcode,
  LogonResult,
  type MessageOf,
  PIN_FLAG,
  serverLayouts,
} from "./messages.ts";

/** A message's size, opcode included. Until `data` shows it, any size larger than `data`. */
type Sizes = Record<LogonKind, (data: Uint8Array) => number>;

/** Thirty bytes of fixed fields, and the longest name that a length byte can announce. */
const MAX_CHALLENGE_BODY = 30 + 255;

const KINDS = new Map(
  Object.entries(LogonOpcode).map(([kind, opcode]) => [opcode as number, kind as LogonKind]),
);

function u16At(data: Uint8Array, offset: number): number {
  return data[offset] | data[offset + 1] << 8;
}

function challengeSize(data: Uint8Array): number {
  const size = u16At(data, 2);
  if (size > MAX_CHALLENGE_BODY) throw new WireError(`announces a challenge of ${size} bytes`);
  return 4 + size;
}

/** A message that ends in a byte of security flags at `flagsAt`, and perhaps a PIN. */
function sizeWithPin(data: Uint8Array, flagsAt: number, pinBytes: number): number {
  return flagsAt + 1 + (data[flagsAt] & PIN_FLAG ? pinBytes : 0);
}

const CLIENT_SIZES: Sizes = {
  challenge: challengeSize,
  proof: (data) => sizeWithPin(data, 74 + 30 * (data[73] ?? 0), 36),
  reconnectChallenge: challengeSize,
  reconnectProof: () => 58,
  realmList: () => 5,
};

const SERVER_SIZES: Sizes = {
  challenge: (data) => data[2] === LogonResult.success ? sizeWithPin(data, 118, 20) : 3,
  proof: (data) => data[1] === LogonResult.success ? 26 : 2,
  reconnectChallenge: (data) => data[1] === LogonResult.success ? 34 : 2,
  reconnectProof: () => 2,
  realmList: (data) => 3 + u16At(data, 1),
};

export class LogonStream<L extends LogonLayouts> {
  readonly #layouts: LogonLayouts;
  readonly #sizes: Sizes;
  #held: Uint8Array = new Uint8Array();

  private constructor(layouts: L, sizes: Sizes) {
    this.#layouts = layouts;
    this.#sizes = sizes;
  }

  /** What a server reads. */
  static fromClient(): LogonStream<typeof clientLayouts> {
    return new LogonStream(clientLayouts, CLIENT_SIZES);
  }

  /** What a client reads. */
  static fromServer(): LogonStream<typeof serverLayouts> {
    return new LogonStream(serverLayouts, SERVER_SIZES);
  }

  /** Bytes pushed and not yet taken as messages. */
  get heldBytes(): number {
    return this.#held.length;
  }

  push(bytes: Uint8Array): void {
    this.#held = this.#held.length > 0 ? concatBytes(this.#held, bytes) : bytes;
  }

  /** The next whole message, if it has arrived. Throws a {@link WireError} at bytes that are none. */
  next(): MessageOf<L> | undefined {
    const held = this.#held;
    if (held.length === 0) return undefined;
    const kind = KINDS.get(held[0]);
    if (!kind) throw new WireError(`has the unknown opcode ${held[0]}`);
    const size = this.#sizes[kind](held);
    if (held.length < size) return undefined;
    this.#held = held.subarray(size);
    return { kind, ...decode(this.#layouts[kind], held.subarray(1, size)) as object } as MessageOf<L>;
  }
}
