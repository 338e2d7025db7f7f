import { keepWithin } from "../../../lib/maps.ts";
import type { Feed } from "./feed.ts";

const MAX_ANSWERS = 20_000;

/** What the server tells only when asked. The first `get` of a key asks, and holds the feed for the answer. */
export class Lookup<Key, Value> {
  readonly #queries = new Map<Key, { answer?: Value }>();

  constructor(private readonly feed: Feed, private readonly ask: (key: Key) => void) {}

  get(key: Key): Value | undefined {
    const known = this.#queries.get(key);
    if (known) return known.answer;
    this.feed.expect(this.#add(key));
    this.ask(key);
    return undefined;
  }

  answer(key: Key, value: Value | undefined): void {
    const query = this.#queries.get(key) ?? this.#add(key);
    query.answer = value;
    this.feed.settle(query);
  }

  /** The next `get` asks again. */
  forget(): void {
    for (const query of this.#queries.values()) this.feed.cancel(query);
    this.#queries.clear();
  }

  #add(key: Key): { answer?: Value } {
    const query = {};
    this.#queries.set(key, query);
    keepWithin(this.#queries, MAX_ANSWERS);
    return query;
  }
}
