import process from "node:process";
import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { UserError } from "../../lib/errors.ts";
import type { Admin } from "./command.ts";

/** It asks on stderr, so that stdout holds only the result. */
export const askAtTerminal: Admin["ask"] = async (question, { isSecret = false } = {}) => {
  if (!Deno.stdin.isTerminal()) return undefined;
  const output = isSecret ? new Writable({ write: (_text, _encoding, done) => done() }) : process.stderr;
  const lines = createInterface({ input: process.stdin, output, terminal: true });
  if (isSecret) process.stderr.write(`${question} `);
  try {
    return await lines.question(`${question} `);
  } catch {
    throw new UserError("Cancelled. Nothing has changed.");
  } finally {
    lines.close();
    if (isSecret) process.stderr.write("\n");
  }
};
