/** What belongs to the realm and to no one character: letters, auctions, guilds. All of it is in memory. */
import { type PartFormat, readSaved } from "./parts.ts";
import type { RecordChange, SavedRecord } from "./saved.ts";

/** The records of one kind, by id. A value never changes: to change a record, `set` another. */
export class Records<T> {
  readonly #values = new Map<number, T>();

  constructor(
    format: PartFormat<T>,
    saved: readonly SavedRecord[],
    private readonly onChange: (id: number) => void,
  ) {
    for (const record of saved) this.#values.set(record.id, readSaved(format, record));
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

  /** Take new ids from `world.nextNumber`. */
  set(id: number, value: T): void {
    this.#values.set(id, value);
    this.onChange(id);
  }

  delete(id: number): void {
    if (this.#values.delete(id)) this.onChange(id);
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
    return (this.#shelves.get(format.name) ?? this.#open(format)).records as Records<T>;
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
