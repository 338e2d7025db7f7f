/** What a process and its parent tell each other over stdin and stdout, one line of JSON at a time. */
import { utf8 } from "../../lib/bytes.ts";
import { linesOf } from "../../lib/lines.ts";
import { type LogFormat, type LogLevel, writeToLog } from "../../lib/log.ts";
import type { Address } from "../../lib/net/network.ts";
import type { Call } from "../../mcp/server.ts";
import type { QuestionMessage } from "./questions.ts";

export type ToChild =
  | {
    readonly type: "job";
    readonly job: unknown;
    readonly logLevel: LogLevel;
    readonly logFormat?: LogFormat;
    readonly revision?: string;
  }
  /** What the child depends on is there now. */
  | { readonly type: "go" }
  | QuestionMessage
  | { readonly type: "input"; readonly text: string };

export type ToParent =
  /** A service accepts connections, or a task has its result. */
  | { readonly type: "done"; readonly result?: unknown }
  | { readonly type: "failed"; readonly message: string }
  | { readonly type: "output"; readonly text: string }
  | { readonly type: "print"; readonly line: string }
  | { readonly type: "call"; readonly call: Call }
  | QuestionMessage
  /** Where its control plane listens. */
  | { readonly type: "control"; readonly address: Address }
  /** A world's countdown has run out. */
  | { readonly type: "end"; readonly isRestart: boolean };

export class Channel<In, Out> {
  /** Resolves once the other side has closed its end, or died. */
  readonly ended: Promise<void>;
  readonly #writer: WritableStreamDefaultWriter<Uint8Array>;

  constructor(
    input: ReadableStream<BufferSource>,
    output: WritableStream<Uint8Array>,
    onMessage: (message: In) => void,
  ) {
    this.#writer = output.getWriter();
    this.ended = listen(input, onMessage);
  }

  /** Never rejects: a write fails only once the other side is gone, which `ended` tells. */
  send(message: Out): Promise<void> {
    return this.#writer.write(utf8(`${JSON.stringify(message)}\n`)).catch(() => {});
  }

  close(): void {
    this.#writer.close().catch(() => {});
  }
}

async function listen<In>(
  input: ReadableStream<BufferSource>,
  onMessage: (message: In) => void,
): Promise<void> {
  for await (const line of linesOf(input, Infinity)) {
    // Any other line is a library's print.
    if (line.startsWith('{"type":')) onMessage(JSON.parse(line));
    else writeToLog(line);
  }
}
