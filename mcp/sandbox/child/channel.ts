import { type FromChild, MAX_TEXT_CHARS } from "./messages.ts";

const encoder = new TextEncoder();
// Taken before any snippet runs, since a snippet may replace them.
const write = Deno.stdout.writeSync.bind(Deno.stdout), stringify = JSON.stringify;

/** Synchronous, so that what a snippet printed survives its crash. */
export function send(message: FromChild): void {
  const bytes = encoder.encode(`\n${stringify(message)}\n`);
  for (let written = 0; written < bytes.length;) written += write(bytes.subarray(written));
}

export function fitted(text: string): { text: string; length: number } {
  return { text: text.slice(0, MAX_TEXT_CHARS), length: text.length };
}

export function notify(text: string): void {
  send({ type: "notice", text: fitted(text).text });
}
