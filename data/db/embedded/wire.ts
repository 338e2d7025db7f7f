/** The little of Postgres's wire protocol that the gate reads and writes itself. */
import { ByteWriter, concatBytes, utf8 } from "../../../lib/bytes.ts";

const HEADER_BYTES = 5;

export function int32(value: number): Uint8Array {
  return Uint8Array.of(value >> 24, value >> 16, value >> 8, value);
}

export function int32At(data: Uint8Array, at: number): number {
  return data[at] << 24 | data[at + 1] << 16 | data[at + 2] << 8 | data[at + 3];
}

/** A type letter, a size, then the fields. Text gets its terminator. */
export function message(type: string, ...fields: readonly (Uint8Array | string)[]): Uint8Array {
  const body = concatBytes(...fields.map((field) => typeof field === "string" ? utf8(`${field}\0`) : field));
  return concatBytes(utf8(type), int32(4 + body.length), body);
}

export function typeOf(data: Uint8Array): string {
  return String.fromCharCode(data[0]);
}

export function bodyOf(data: Uint8Array): Uint8Array {
  return data.subarray(HEADER_BYTES);
}

export function fatalError(sqlState: string, text: string): Uint8Array {
  return message("E", "SFATAL", "VFATAL", `C${sqlState}`, `M${text}`, "");
}

/** The text of an error among these messages after which a server would have ended the session. */
export function fatalErrorIn(messages: Uint8Array): string | undefined {
  for (let at = 0; at < messages.length; at += 1 + int32At(messages, at + 1)) {
    if (String.fromCharCode(messages[at]) !== "E") continue;
    const body = messages.subarray(at + HEADER_BYTES, at + 1 + int32At(messages, at + 1));
    const fields = new TextDecoder().decode(body).split("\0");
    if (fields.includes("VFATAL")) return fields.find((field) => field.startsWith("M"))?.slice(1) ?? "";
  }
}

export const SYNC: Uint8Array = message("S");
export const READY_AND_IDLE: Uint8Array = message("Z", utf8("I"));

/** The prepared statements of one client, under names that no other client of the shared backend has. */
export class StatementNames {
  readonly #prefix: Uint8Array;
  /** What closes each statement, by its name in hex. */
  readonly #closers = new Map<string, Uint8Array>();

  constructor(clientId: number) {
    this.#prefix = utf8(`${clientId}:`);
  }

  rename(data: Uint8Array): Uint8Array {
    const type = typeOf(data), body = bodyOf(data), at = statementNameAt(type, body);
    if (at === undefined || !body[at]) return data;
    if (type === "P" || type === "C") {
      const name = body.subarray(at, body.indexOf(0, at) + 1);
      if (type === "P") this.#closers.set(name.toHex(), message("C", utf8("S"), this.#prefix, name));
      else this.#closers.delete(name.toHex());
    }
    return message(type, body.subarray(0, at), this.#prefix, body.subarray(at));
  }

  closeAll(): Uint8Array {
    const writer = new ByteWriter();
    for (const closer of this.#closers.values()) writer.bytes(closer);
    writer.bytes(SYNC);
    return writer.written();
  }
}

/** Parse starts with the statement, Bind with a portal, and Describe and Close with a letter for either. */
function statementNameAt(type: string, body: Uint8Array): number | undefined {
  if (type === "P") return 0;
  if (type === "B") return body.indexOf(0) + 1;
  if ((type === "D" || type === "C") && typeOf(body) === "S") return 1;
}
