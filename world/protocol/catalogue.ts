/** The declared messages by opcode, for whatever must decode any packet that comes. */
import type { Message } from "./message.ts";
import * as declared from "./messages/mod.ts";

function isMessage(value: unknown): value is Message {
  return typeof value === "object" && value !== null && "opcode" in value;
}

const messages = [declared, declared.MOVE_REPORTS, declared.MOVE_RELAYS].flatMap((group) =>
  Object.values<unknown>(group)
).filter(isMessage);

function sentBy(sender: Message["sender"]): ReadonlyMap<number, Message> {
  return new Map(messages.filter((each) => each.sender === sender).map((each) => [each.opcode, each]));
}

export const CLIENT_MESSAGES: ReadonlyMap<number, Message> = sentBy("client");
export const SERVER_MESSAGES: ReadonlyMap<number, Message> = sentBy("server");
