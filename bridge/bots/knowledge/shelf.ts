/** What a bot leaves alone for a while, because it did not work. */

const LONGEST_MS = 15 * 60_000;
const MAX_ENTRIES = 500;

export class Shelf {
  readonly #entries = new Map<string, { readonly until: number; readonly times: number }>();

  constructor(private readonly now: () => number) {}

  has(key: string): boolean {
    return (this.#entries.get(key)?.until ?? 0) > this.now();
  }

  put(key: string, ms: number): void {
    this.#set(key, ms, 0);
  }

  /** For twice as long each time. */
  putAgain(key: string, firstMs: number): void {
    const times = this.#entries.get(key)?.times ?? 0;
    this.#set(key, Math.min(LONGEST_MS, firstMs * 2 ** times), times + 1);
  }

  /** A new level makes everything worth another try. */
  clear(): void {
    this.#entries.clear();
  }

  #set(key: string, ms: number, times: number): void {
    this.#entries.delete(key);
    this.#entries.set(key, { until: this.now() + ms, times });
    if (this.#entries.size > MAX_ENTRIES) this.#entries.delete(this.#entries.keys().next().value!);
  }
}
