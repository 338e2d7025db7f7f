/** Things in the order of time, of which the oldest give way. */
export class Series<T extends { readonly t: number }> {
  #items: T[] = [];

  /** Past `limit`, the older half is dropped, or else thinned so that it still reaches as far back. */
  constructor(private readonly limit: number, private readonly overflow: "drop" | "thin" = "drop") {}

  get first(): T | undefined {
    return this.#items[0];
  }

  get last(): T | undefined {
    return this.#items.at(-1);
  }

  add(item: T): void {
    if (this.#items.push(item) <= this.limit) return;
    const half = this.#items.length / 2;
    this.#items = this.#items.filter((_, i) => i >= half || (this.overflow === "thin" && i % 2 === 0));
  }

  /** The last `count` that are no later than `t`. */
  upTo(t: number, count: number = Infinity): T[] {
    const end = this.#items.findLastIndex((item) => item.t <= t) + 1;
    return this.#items.slice(Math.max(0, end - count), end);
  }
}
