import { utf8 } from "../../lib/bytes.ts";

/** MCP's text. The end of `input` makes the agent leave. */
export interface Stdio {
  readonly input: AsyncIterable<string>;
  onOutput(text: string): void;
}

/** This process's own stdin and stdout. `flushed` resolves once all is written. */
export function ownStdio(): Stdio & { flushed(): Promise<void> } {
  const stdout = Deno.stdout.writable.getWriter();
  let written = Promise.resolve();
  return {
    input: Deno.stdin.readable.pipeThrough(new TextDecoderStream()),
    // A client that has stopped reading is about to close stdin too.
    onOutput: (text) => written = stdout.write(utf8(text)).catch(() => {}),
    flushed: () => written,
  };
}
