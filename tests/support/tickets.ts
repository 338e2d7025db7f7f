/** A realm with a ticket desk in memory. */
import { ticketDoers } from "../../app/portal/ticket_errands.ts";
import { Desk } from "../../auth/tickets/desk.ts";
import { MemoryTickets } from "../../auth/tickets/memory.ts";
import { ChatType, SMSG_MESSAGECHAT } from "../../world/protocol/messages/chat.ts";
import { startRealm } from "./realm.ts";
import { speak } from "./social.ts";
import type { WireClient } from "./wire_client.ts";

export async function startDeskRealm() {
  let desk!: Desk;
  const realm = await startRealm({
    settings: { hasTicketDesk: true, logoutSeconds: 0, creaturesAttack: false },
    errands: ({ clock }) => ticketDoers(desk = new Desk(new MemoryTickets(), clock), 1),
  });
  return Object.assign(realm, { desk });
}

/** Takes what the server has written into the chat box. */
export function told(client: WireClient): string {
  const lines = client.takeAll(SMSG_MESSAGECHAT).filter(({ type }) => type === ChatType.SYSTEM);
  return lines.map(({ text }) => text).join("\n");
}

/** Says or whispers a line, and gives the server's answer. */
export async function answerTo(client: WireClient, text: string, to?: string): Promise<string> {
  told(client);
  await speak(client, to ? "WHISPER" : "SAY", text, { to });
  await client.settle();
  return told(client);
}
