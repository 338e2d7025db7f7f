import { CappedText } from "./capped_text.ts";

const LIMIT_CHARS = 3_000;
const MAX_DISTINCT = 50;

/** What waits for the next tool result. A note that repeats is told once, with its count. */
export class Notes {
  readonly #counts = new Map<string, number>();
  #dropped = 0;

  add(note: string): void {
    const kept = note.slice(0, 2 * LIMIT_CHARS);
    this.#counts.set(kept, (this.#counts.get(kept) ?? 0) + 1);
    if (this.#counts.size <= MAX_DISTINCT) return;
    const [oldest] = this.#counts.keys();
    this.#counts.delete(oldest);
    this.#dropped++;
  }

  /** Forgets the notes that need not be told after all. */
  drop(isNeedless: (note: string) => boolean): void {
    for (const note of this.#counts.keys()) if (isNeedless(note)) this.#counts.delete(note);
  }

  take(): string {
    const text = new CappedText(LIMIT_CHARS);
    if (this.#dropped > 0) text.add(`[${this.#dropped} older ones were cut]`);
    for (const [note, count] of this.#counts) text.add(`- ${note}${count > 1 ? ` (${count} times)` : ""}`);
    this.#counts.clear();
    this.#dropped = 0;
    return text.take();
  }
}
