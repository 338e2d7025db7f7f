import {
  identityOf,
  type LoggedMove,
  nameKey,
  recordKey,
  type SaveBatch,
  type SavedCharacter,
  type SavedParts,
  type SavedRealm,
  type SavedRecord,
} from "../kernel/saved.ts";
import type { CharacterStore, CreateOutcome, NewCharacter } from "./store.ts";

/** The twin of the Postgres store, for tests and labs. It keeps nothing past its process. */
export class MemoryStore implements CharacterStore {
  readonly #characters = new Map<number, SavedCharacter>();
  readonly #counters: Record<string, number> = {};
  readonly #records = new Map<string, SavedRecord>();
  readonly moves = new Map<number, LoggedMove>();
  #lastId = 0;

  realm(): Promise<Required<SavedRealm>> {
    return Promise.resolve({
      counters: { ...this.#counters },
      records: [...this.#records.values()].sort((one, other) => one.id - other.id),
      characters: [...this.#characters.values()].map(identityOf),
    });
  }

  list(accountId: number, partNames: readonly string[]): Promise<SavedCharacter[]> {
    return Promise.resolve(
      this.#ownedBy(accountId).map((character) => ({
        ...character,
        parts: Object.fromEntries(
          Object.entries(character.parts).filter(([name]) => partNames.includes(name)),
        ),
      })),
    );
  }

  create(character: NewCharacter, parts: SavedParts, limitPerAccount: number): Promise<CreateOutcome> {
    if (this.#ownedBy(character.accountId).length >= limitPerAccount) return Promise.resolve("account_full");
    const key = nameKey(character.name);
    if (this.#characters.values().some(({ name }) => nameKey(name) === key)) {
      return Promise.resolve("name_taken");
    }
    const id = ++this.#lastId;
    this.#characters.set(id, structuredClone({ ...character, id, parts }));
    return Promise.resolve("created");
  }

  delete(accountId: number, id: number): Promise<boolean> {
    return Promise.resolve(this.#characters.get(id)?.accountId === accountId && this.#characters.delete(id));
  }

  rename(accountId: number, id: number, name: string): Promise<boolean> {
    const character = this.#characters.get(id);
    const isTaken = this.#characters.values().some((each) =>
      each.id !== id && nameKey(each.name) === nameKey(name)
    );
    if (character?.accountId !== accountId || isTaken) return Promise.resolve(false);
    this.#characters.set(id, { ...character, name });
    return Promise.resolve(true);
  }

  load(accountId: number, id: number): Promise<SavedCharacter | undefined> {
    const character = this.#characters.get(id);
    return Promise.resolve(character?.accountId === accountId ? character : undefined);
  }

  save(batch: SaveBatch): Promise<void> {
    for (const { id, parts } of batch.characters) {
      const saved = this.#characters.get(id);
      if (saved) this.#characters.set(id, { ...saved, parts: { ...saved.parts, ...parts } });
    }
    for (const { json, ...record } of batch.records ?? []) {
      if (json === undefined) this.#records.delete(recordKey(record));
      else this.#records.set(recordKey(record), { ...record, json });
    }
    for (const move of batch.moves ?? []) this.moves.set(move.id, move);
    Object.assign(this.#counters, batch.counters);
    return Promise.resolve();
  }

  forgetMoves(beforeUnixMs: number): Promise<void> {
    for (const [id, { at }] of this.moves) if (at < beforeUnixMs) this.moves.delete(id);
    return Promise.resolve();
  }

  #ownedBy(accountId: number): SavedCharacter[] {
    return [...this.#characters.values()].filter((character) => character.accountId === accountId);
  }
}
