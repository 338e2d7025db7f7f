/** What an agent prints, written as it comes, so that it outlasts an agent that has to be ended. */
import { createWriteStream, type WriteStream } from "node:fs";

const MAX_OUTPUT_MB = 16;

export class AgentLog {
  readonly #flooded = Promise.withResolvers<string>();
  /** Resolves with the reason to fail the agent, once it has printed too much. */
  readonly flooded: Promise<string> = this.#flooded.promise;
  readonly #file: WriteStream;
  #room = MAX_OUTPUT_MB * 2 ** 20;

  constructor(path: string) {
    // A log that cannot be written must not cost the episode.
    this.#file = createWriteStream(path).on("error", () => {});
  }

  get isFlooded(): boolean {
    return this.#room < 0;
  }

  write(text: string): void {
    this.#room -= text.length;
    if (this.isFlooded) this.#flooded.resolve(`the agent printed over ${MAX_OUTPUT_MB} MB`);
    else this.#file.write(text);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return new Promise((resolve) => this.#file.end(() => resolve()));
  }
}
