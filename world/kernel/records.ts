/** What belongs to the realm and to no one character: letters, auctions, guilds. All of it is in memory. */
import { type PartFormat, reading, readSaved } from "./parts.ts";
import type { RecordChange, SavedRecord } from "./saved.ts";

/** The records of one kind, by id. A value never changes: to change a record, `set` another. */
export class Records<T> {
  readonly #values = new Map<number, T>();
  readonly #groupings = new Map<(value: T) => unknown, Map<unknown, Map<number, T>>>();

  constructor(
    format: PartFormat<T>,
    saved: readonly SavedRecord[],
    private readonly onChange: (id: number) => void,
  ) {
    for (const record of saved) {
      this.#values.set(
        record.id,
        reading(`The realm's ${record.kind} ${record.id}`, () => readSaved(format, record)),
      );
    }
  }

  get size(): number {
    return this.#values.size;
  }

  get(id: number): T | undefined {
    return this.#values.get(id);
  }

  values(): MapIterator<T> {
    return this.#values.values();
  }

  /** By key and then by id. It is built once for each function, so pass the same one, and is kept up to date. */
  groupedBy<Key>(keyOf: (value: T) => Key): ReadonlyMap<Key, ReadonlyMap<number, T>> {
    return this.#groupings.getOrInsertComputed(keyOf, () => {
      const groups = new Map<unknown, Map<number, T>>();
      for (const [id, value] of this.#values) {
        groups.getOrInsertComputed(keyOf(value), () => new Map()).set(id, value);
      }
      return groups;
    }) as Map<Key, Map<number, T>>;
  }

  /** A copy of one group. */
  withKey<Key>(keyOf: (value: T) => Key, key: Key): T[] {
    return [...this.groupedBy(keyOf).get(key)?.values() ?? []];
  }

  /** Take new ids from `world.nextNumber`. */
  set(id: number, value: T): void {
    this.#regroup(id, value);
    this.#values.set(id, value);
    this.onChange(id);
  }

  delete(id: number): void {
    this.#regroup(id, undefined);
    if (this.#values.delete(id)) this.onChange(id);
  }

  #regroup(id: number, value: T | undefined): void {
    const old = this.#values.get(id);
    for (const [keyOf, groups] of this.#groupings) {
      const from = old === undefined ? undefined : groups.get(keyOf(old));
      const to = value === undefined ? undefined : groups.getOrInsertComputed(keyOf(value), () => new Map());
      to?.set(id, value!);
      if (from === to || !from) continue;
      from.delete(id);
      if (from.size === 0) groups.delete(keyOf(old!));
    }
  }
}

interface Shelf {
  readonly format: PartFormat<unknown>;
  readonly records: Records<unknown>;
  readonly changed: Set<number>;
}

/** Every kind of record. A kind that no feature opens is left in the store as it is. */
export class Archive {
  readonly #unopened: Map<string, SavedRecord[]>;
  readonly #shelves = new Map<string, Shelf>();

  constructor(saved: readonly SavedRecord[] = []) {
    this.#unopened = Map.groupBy(saved, ({ kind }) => kind);
  }

  /** A feature first asks as it is wired, so that records from a newer server stop the start. */
  of<T>(format: PartFormat<T>): Records<T> {
    return (this.#shelves.get(format.name) ?? this.#open(format as PartFormat<unknown>)).records as Records<
      T
    >;
  }

  takeChanges(): RecordChange[] {
    const changes: RecordChange[] = [];
    for (const { format: { name: kind, version }, records, changed } of this.#shelves.values()) {
      if (changed.size === 0) continue;
      for (const id of changed) changes.push({ kind, id, version, json: JSON.stringify(records.get(id)) });
      changed.clear();
    }
    return changes;
  }

  describe(): string {
    return JSON.stringify([...this.#shelves].map(([kind, { records }]) => [kind, ...records.values()]));
  }

  #open(format: PartFormat<unknown>): Shelf {
    const changed = new Set<number>();
    const records = new Records(format, this.#unopened.get(format.name) ?? [], (id) => changed.add(id));
    const shelf = { format, records, changed };
    this.#unopened.delete(format.name);
    this.#shelves.set(format.name, shelf);
    return shelf;
  }
}
