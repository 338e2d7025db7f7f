import { type CharacterIdentity, nameKey } from "./saved.ts";

/** Every character of the realm, whether or not it is in the world. */
export class Roster {
  readonly #byId = new Map<number, CharacterIdentity>();
  readonly #byName = new Map<string, CharacterIdentity>();

  constructor(characters: readonly CharacterIdentity[] = []) {
    for (const character of characters) this.add(character);
  }

  get(id: number): CharacterIdentity | undefined {
    return this.#byId.get(id);
  }

  all(): CharacterIdentity[] {
    return [...this.#byId.values()];
  }

  /** In any letter case. */
  named(name: string): CharacterIdentity | undefined {
    return this.#byName.get(nameKey(name));
  }

  add(character: CharacterIdentity): void {
    this.remove(character.id);
    this.#byId.set(character.id, character);
    this.#byName.set(nameKey(character.name), character);
  }

  remove(id: number): void {
    const character = this.#byId.get(id);
    if (character && this.named(character.name) === character) this.#byName.delete(nameKey(character.name));
    this.#byId.delete(id);
  }
}
