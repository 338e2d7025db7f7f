/** A message is declared once; the declaration gives its encoder, decoder and type to server and client. */
import { ByteReader, ByteWriter, WireError } from "../../lib/bytes.ts";
import { decode, type Layout, type Shape, struct, type StructOf } from "../../lib/layout.ts";
import { Opcode, type OpcodeName } from "./opcodes.ts";

export interface Message<T = unknown> {
  readonly name: OpcodeName;
  readonly opcode: number;
  readonly sender: "client" | "server";
  readonly layout: Layout<T>;
}

export interface ClientMessage<T = unknown> extends Message<T> {
  readonly sender: "client";
}

export interface ServerMessage<T = unknown> extends Message<T> {
  readonly sender: "server";
}

export type BodyOf<M> = M extends Message<infer T> ? T : never;

export const CLIENT_HEADER_BYTES = 6;
export const SERVER_HEADER_BYTES = 4;
/** The most that a client's size field may announce. */
export const MAX_CLIENT_PACKET_BYTES = 10_240;
/** A larger packet crashes the retail client. */
export const MAX_SERVER_PACKET_BYTES = 32_766;

export function fromClient<S extends Shape>(name: OpcodeName, shape: S): ClientMessage<StructOf<S>> {
  return { name, opcode: Opcode[name], sender: "client", layout: struct(shape) };
}

export function fromServer<S extends Shape>(name: OpcodeName, shape: S): ServerMessage<StructOf<S>> {
  return { name, opcode: Opcode[name], sender: "server", layout: struct(shape) };
}

/** Appends a whole packet with a plain header: a big-endian size, the opcode, the body. */
export function writePacket<T>(writer: ByteWriter, message: Message<T>, body: T): void {
  const start = writer.reserve(2);
  if (message.sender === "client") writer.u32(message.opcode);
  else writer.u16(message.opcode);
  message.layout.write(writer, body);
  const size = writer.length - start - 2;
  const limit = message.sender === "client" ? MAX_CLIENT_PACKET_BYTES : MAX_SERVER_PACKET_BYTES;
  if (size > limit) {
    throw new WireError(`${message.name} would hold ${size} bytes, past the limit of ${limit}`);
  }
  writer.view.setUint16(start, size);
}

export function encodePacket<T>(message: Message<T>, body: T): Uint8Array {
  const writer = new ByteWriter();
  writePacket(writer, message, body);
  return writer.written();
}

/**
 * A server's message must be used to its last byte. Bytes left over from a client are ignored, as CMaNGOS
 * does: a field that we do not know of is no reason to throw a player out.
 */
export function decodeBody<T>(message: Message<T>, body: Uint8Array): T {
  try {
    return message.sender === "server"
      ? decode(message.layout, body)
      : message.layout.read(new ByteReader(body));
  } catch (error) {
    throw error instanceof WireError ? new WireError(`${message.name} ${error.message}`) : error;
  }
}
