import { UserError } from "../../../lib/errors.ts";

const WORD = /"([^"]*)"(?!\S)|'([^']*)'(?!\S)|\S+/g;

/** Quotes hold a word together only where they stand around all of it, so `it's` and `C:\new` are as typed. */
export function wordsOf(line: string): string[] {
  return [...line.matchAll(WORD)].map(([whole, double, single]) => {
    if (/^"[^"]*$/.test(whole)) throw new UserError("A quote is opened and never closed.");
    return double ?? single ?? whole;
  });
}
