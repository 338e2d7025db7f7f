import { UserError } from "../../lib/errors.ts";
import { linesOf } from "../../lib/lines.ts";
import { type FromChild, MAX_TEXT_CHARS, type ToChild } from "./child/messages.ts";
import { HEAP_LIMIT_MB } from "./confinement.ts";
import { readChildLine } from "./from_child.ts";

/** Room for two texts in which every character is escaped. */
const MAX_LINE_CHARS = 13 * MAX_TEXT_CHARS;
const STDERR_KEPT_CHARS = 2_000;

/** One child, as the MCP server sees it. Nothing that it says after its first message is trusted. */
export class SnippetProcess {
  /** Resolves with the cause, in words, once the process is gone. */
  readonly ended: Promise<string>;
  readonly #child: Deno.ChildProcess;
  readonly #stdin: WritableStreamDefaultWriter<Uint8Array>;
  readonly #firstMessage = Promise.withResolvers<FromChild>();
  #killedFor: string | undefined;

  constructor(command: Deno.Command, readonly onMessage: (message: FromChild) => void) {
    this.#child = command.spawn();
    this.#stdin = this.#child.stdin.getWriter();
    this.ended = this.#watch();
  }

  /** Rejects, and ends the process, unless it shows that it is confined. */
  async confirmConfinement(): Promise<void> {
    const first = await Promise.race([this.#firstMessage.promise, this.ended]);
    if (typeof first === "object" && first.type === "confinement" && first.holes.length === 0) return;
    const holes = typeof first === "object" && first.type === "confinement" ? first.holes : [];
    const cause = await this.kill(holes.join(", ") || "did not check itself");
    throw new UserError(`Snippets cannot be confined here, so none will run: their process ${cause}.`);
  }

  send(message: ToChild): Promise<void> {
    // A failed write means that the process has ended, which `ended` reports.
    return this.#stdin.write(new TextEncoder().encode(`${JSON.stringify(message)}\n`)).catch(() => {});
  }

  kill(cause: string): Promise<string> {
    this.#killedFor ??= cause;
    try {
      this.#child.kill("SIGKILL");
    } catch {
      // It has ended already.
    }
    return this.ended;
  }

  async #watch(): Promise<string> {
    const [status, stderr] = await Promise.all([this.#child.status, this.#readStderr(), this.#readStdout()]);
    await this.#stdin.close().catch(() => {});
    if (/out of memory|memory allocation|invalid size/i.test(stderr)) {
      return `ran out of memory (its heap is ${HEAP_LIMIT_MB} MB)`;
    }
    // At the cap on its memory, there is no room for a new thread's stack.
    if (stderr.includes("unable to create worker threads")) return "ran out of memory, or of threads";
    if (this.#killedFor && (status.signal || !stderr)) return this.#killedFor;
    return `ended with ${status.signal ?? `status ${status.code}`} ${stderr.split("\n")[0]}`.trim();
  }

  async #readStdout(): Promise<void> {
    for await (const line of linesOf(this.#child.stdout, MAX_LINE_CHARS)) {
      const message = readChildLine(line);
      this.#firstMessage.resolve(message);
      this.onMessage(message);
    }
  }

  async #readStderr(): Promise<string> {
    let kept = "";
    for await (const line of linesOf(this.#child.stderr, STDERR_KEPT_CHARS)) {
      if (kept.length < STDERR_KEPT_CHARS) kept += `${line.slice(0, STDERR_KEPT_CHARS)}\n`;
    }
    return kept;
  }
}
