/** Between the client's markup and the plain text that is stored. */
import { plainText } from "../gm/api.ts";

const LINE_LETTERS = 240;
const PIECE = new RegExp(`.{1,${LINE_LETTERS}}(?=\\s|$)|.{${LINE_LETTERS}}`, "gsu");

export function fromMarkup(typed: string): string {
  return typed.split(/\r?\n/).map(plainText).join("\n");
}

export function toMarkup(text: string): string {
  return text.replaceAll("|", "||");
}

/** A line that is broken goes on indented, so that no part of it can pass for a line of the server's. */
export function chatLines(lines: readonly string[]): string[] {
  return lines.flatMap((line) =>
    (line.match(PIECE) ?? []).map((piece, at) => toMarkup(at === 0 ? piece : `  > ${piece.trimStart()}`))
  );
}
