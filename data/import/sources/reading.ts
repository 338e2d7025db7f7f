import type { Clock } from "../../../lib/clock.ts";
import { Progress } from "../../../lib/progress.ts";
import type { Note } from "../apply.ts";
import type { Step } from "./classic_db.ts";
import { type Chunks, type SourceFile, unpacked } from "./file.ts";
import { checkTotalSize } from "./steps.ts";

/** Unpacks an import's files, tells of its progress, and holds them together to the limit. */
export class Reading {
  readonly #progress: Progress;
  #total = 0;

  constructor(steps: readonly Step[], report: Note, clock: Clock) {
    const size = steps.reduce((sum, { file }) => sum + file.size, 0);
    this.#progress = new Progress("Reading SQL", size, "bytes", report, clock);
  }

  async *chunksOf(file: SourceFile): Chunks {
    for await (const chunk of unpacked(file, (bytes) => this.#progress.advance(bytes))) {
      checkTotalSize(this.#total += chunk.length);
      yield chunk;
    }
  }

  skip(file: SourceFile): void {
    this.#progress.advance(file.size);
  }
}
