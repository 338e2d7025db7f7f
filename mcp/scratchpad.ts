import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Turns } from "../lib/turns.ts";
import { edited, type Holder, ifAbsent, replaceFile, requireRoom } from "./kept_text.ts";
import type { ScratchpadRequest } from "./sandbox/child/messages.ts";

export const SCRATCHPAD_LIMIT_CHARS = 32_000;
const SCRATCHPAD: Holder = { name: "the scratchpad", limitChars: SCRATCHPAD_LIMIT_CHARS };

type Change = Exclude<ScratchpadRequest, { verb: "read" }>;

/** The agent's notes: one text file in its folder, which a crash leaves either old or new. */
export class Scratchpad {
  readonly #path: string;
  readonly #turns = new Turns();

  constructor(readonly dir: string) {
    this.#path = join(dir, "scratchpad.md");
  }

  /** Gives the text for a read, and a confirmation for a change. Requests take effect in order. */
  handle(request: ScratchpadRequest): Promise<string> {
    return this.#turns.take(() => request.verb === "read" ? this.#read() : this.#change(request));
  }

  /** Resolves once all that was asked is on disk. */
  settled(): Promise<void> {
    return this.#turns.settled();
  }

  /** A person may have edited the file, so an editor's byte-order mark and line ends are dropped. */
  async #read(): Promise<string> {
    const bytes = await readFile(this.#path).catch(ifAbsent(undefined));
    return new TextDecoder().decode(bytes).replaceAll("\r\n", "\n");
  }

  async #change(change: Change): Promise<string> {
    const text = change.verb === "write" ? change.content : changed(await this.#read(), change);
    requireRoom(text.length, SCRATCHPAD);
    await replaceFile(this.#path, text);
    return `The scratchpad holds ${text.length} of ${SCRATCHPAD_LIMIT_CHARS} characters.`;
  }
}

function changed(text: string, change: Change): string {
  return change.verb === "edit" ? edited(text, change, SCRATCHPAD) : text + change.content;
}
