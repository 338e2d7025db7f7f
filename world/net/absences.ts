/** Reading and changing characters that are not in the world. A login and a change never overlap. */
import { isDeepStrictEqual } from "node:util";
import { UserError } from "../../lib/errors.ts";
import { AMEND_CHARACTER, type Amendment, READ_CHARACTER } from "../features/gm/api.ts";
import type { CharacterIdentity, SaveBatch, SavedParts } from "../kernel/saved.ts";
import type { CharacterStore } from "../store/store.ts";
import { type Doer, doer } from "./errand_runner.ts";
import type { SaveQueue } from "./save_queue.ts";

export class Absences {
  /** How many logins or stays there are of each character. */
  readonly #claims = new Map<number, number>();
  readonly #changes = new Map<number, Promise<unknown>>();

  readonly doers: readonly Doer[] = [
    doer(READ_CHARACTER, (character) => this.#read(character)),
    doer(AMEND_CHARACTER, (amendment) => {
      const { id, name } = amendment.character;
      if (this.#claims.has(id) || this.#changes.has(id)) throw busy(name);
      const done = this.#amend(amendment).finally(() => this.#changes.delete(id));
      this.#changes.set(id, done.catch(() => {}));
      return done;
    }),
  ];

  constructor(
    private readonly store: CharacterStore,
    private readonly saves: SaveQueue,
    private readonly counters: () => SaveBatch["counters"],
  ) {}

  /** Resolves once the character may be loaded, to what must be called after its last save. */
  async claim(id: number): Promise<() => void> {
    this.#claims.set(id, (this.#claims.get(id) ?? 0) + 1);
    await this.#changes.get(id);
    return () => {
      const left = this.#claims.get(id)! - 1;
      if (left > 0) this.#claims.set(id, left);
      else this.#claims.delete(id);
    };
  }

  async #read({ id, accountId, name }: CharacterIdentity): Promise<SavedParts> {
    await this.saves.committed();
    const saved = await this.store.load(accountId, id);
    if (!saved) throw new UserError(`${name} has just been deleted.`);
    return saved.parts;
  }

  async #amend({ character, before, changes }: Amendment): Promise<void> {
    if (!isDeepStrictEqual(await this.#read(character), before)) throw busy(character.name);
    this.saves.add({ characters: [{ id: character.id, parts: changes }], counters: this.counters() });
    await this.saves.committed();
  }
}

function busy(name: string): UserError {
  return new UserError(
    `${name} is entering or leaving the world, or another command is changing it. Try again.`,
  );
}
