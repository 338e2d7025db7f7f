/** Tickets in words, for chat, the terminal and pages. */
import { CATEGORIES, type Thread } from "./desk.ts";
import type { Deed, Kind, Ticket } from "./store.ts";

const SUMMARY_LENGTH = 70;

export const KIND_NAMES: Readonly<Record<Kind, string>> = {
  help: "Request for help",
  bug: "Bug report",
  suggestion: "Suggestion",
};

export const DEED_NAMES: Readonly<Record<Deed, string>> = {
  reply: "replied",
  note: "left a note for staff",
  escalated: "escalated it",
  reopened: "reopened it",
  resolved: "resolved it",
  discarded: "closed it without action",
  withdrawn: "withdrew it",
};

export function statusOf({ state, isEscalated, isSeen, assignee }: Ticket): string {
  if (state !== "open") return state;
  return !isSeen ? "unread" : isEscalated ? "escalated" : assignee ? "answered" : "open";
}

export function ownerOf({ character, accountName }: Ticket): string {
  return character?.name ?? accountName;
}

export function summaryOf({ text }: Ticket): string {
  const letters = [...text.replace(/\s+/g, " ")];
  return letters.length > SUMMARY_LENGTH
    ? `${letters.slice(0, SUMMARY_LENGTH - 1).join("")}…`
    : letters.join("");
}

export function formatTime(unixMs: number): string {
  return `${new Date(unixMs).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

export function factsOf(ticket: Ticket): (readonly [label: string, value: string])[] {
  const category = CATEGORIES[ticket.category - 1];
  return [
    ["Account", ticket.accountName],
    ...category ? [["Category", category] as const] : [],
    ...ticket.context.facts,
  ];
}

export function lineOf(ticket: Ticket): string {
  return `#${ticket.id} ${ticket.kind}, ${statusOf(ticket)}, ${ownerOf(ticket)}: ${summaryOf(ticket)}`;
}

/** What a user wrote is set off, so that it cannot pass for a line of ours. */
export function quoted(text: string): string[] {
  return text ? text.split("\n").map((line) => `  > ${line}`) : [];
}

export function linesOf(thread: Thread): string[] {
  return [
    `#${thread.id} ${KIND_NAMES[thread.kind]} from ${ownerOf(thread)}, ${formatTime(thread.createdAt)}: ${
      statusOf(thread)
    }`,
    ...quoted(thread.text),
    ...factsOf(thread).map(([label, value]) => `${label}: ${value.replaceAll("\n", "; ")}`),
    ...thread.entries.flatMap(({ deed, staff, text, createdAt }) => [
      `${formatTime(createdAt)}: ${staff || ownerOf(thread)} ${DEED_NAMES[deed]}`,
      ...quoted(text),
    ]),
  ];
}
