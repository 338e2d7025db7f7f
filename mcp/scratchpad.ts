import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { UserError } from "../lib/errors.ts";
import type { ScratchpadRequest } from "./sandbox/child/messages.ts";

export const SCRATCHPAD_LIMIT_CHARS = 32_000;

type Change = Exclude<ScratchpadRequest, { verb: "read" }>;

/** The agent's notes: one text file in its folder, which a crash leaves either old or new. */
export class Scratchpad {
  readonly #path: string;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(readonly dir: string) {
    this.#path = join(dir, "scratchpad.md");
  }

  /** Gives the text for a read, and a confirmation for a change. Requests take effect in order. */
  handle(request: ScratchpadRequest): Promise<string> {
    const answer = this.#queue.then(() => request.verb === "read" ? this.#read() : this.#change(request));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** Resolves once all that was asked is on disk. */
  async settled(): Promise<void> {
    await this.#queue;
  }

  /** A person may have edited the file, so an editor's byte-order mark and line ends are dropped. */
  async #read(): Promise<string> {
    try {
      return new TextDecoder().decode(await readFile(this.#path)).replaceAll("\r\n", "\n");
    } catch (error) {
      if ((error as { code?: string }).code === "ENOENT") return "";
      throw error;
    }
  }

  async #change(change: Change): Promise<string> {
    const text = change.verb === "write" ? change.content : changed(await this.#read(), change);
    if (text.length > SCRATCHPAD_LIMIT_CHARS) throw tooLong(text.length);
    const draft = `${this.#path}.new`;
    await mkdir(this.dir, { recursive: true });
    await writeFile(draft, text, { flush: true });
    await rename(draft, this.#path);
    return `The scratchpad holds ${text.length} of ${SCRATCHPAD_LIMIT_CHARS} characters.`;
  }
}

function changed(text: string, change: Change): string {
  if (change.verb !== "edit") return text + change.content;
  if (change.old === "") throw new UserError("`old` is empty. Give the exact text to replace.");
  const parts = text.split(change.old), matches = parts.length - 1;
  if (matches === 0) {
    throw new UserError("`old` is not in the scratchpad. It must match exactly, spaces included.");
  }
  if (matches > 1 && !change.replaceAll) {
    throw new UserError(
      `\`old\` occurs ${matches} times. Give more of the text around it, or set replaceAll.`,
    );
  }
  const length = text.length + matches * (change.new.length - change.old.length);
  if (length > SCRATCHPAD_LIMIT_CHARS) throw tooLong(length);
  return parts.join(change.new);
}

function tooLong(length: number): UserError {
  return new UserError(
    `That would make ${length} characters, and the scratchpad holds ${SCRATCHPAD_LIMIT_CHARS}. Nothing was changed.`,
  );
}
