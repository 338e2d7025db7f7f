/** Which characters come over, and under which names. */
import { UserError } from "../../../lib/errors.ts";
import { nameKey } from "../../../world/kernel/saved.ts";
import { MAX_LETTERS } from "../../../world/rules/names.ts";
import { CHARACTERS_PER_ACCOUNT } from "../../../world/store/store.ts";
import type { Move } from "../move.ts";

const LATIN = [..."abcdefghijklmnopqrstuvwxyz"];
const CYRILLIC = [..."абвгдежзиклмнопрстуфхцчшэюя"];
const HAN = [..."一二三四五六七八九十"];

export function chooseTravellers(move: Move): void {
  const rows = move.dump.rows("characters"), names = new Names(move, rows.map((row) => row.text("name")));
  for (const row of rows) {
    const oldId = row.number("guid"), deletedAt = row.unixMs("deleteDate") || undefined;
    const oldAccountId = row.number(deletedAt ? "deleteInfos_Account" : "account");
    const oldName = row.text(deletedAt ? "deleteInfos_Name" : "name"), owner = move.owners.get(oldAccountId);
    if (!owner || !oldId) {
      move.leftBehind.add("Characters whose account is not in the dump", oldName);
      continue;
    }
    const name = deletedAt ? oldName : names.claim(oldName, owner.id), id = move.characterIds.of(oldId);
    move.travellers.set(oldId, { row, oldId, id, oldAccountId, accountId: owner.id, name, deletedAt });
    if (deletedAt) move.notes.add("Deleted characters, which `admin character restore` can bring back", name);
    else move.counts.characters++;
  }
  if (rows.length > 0 && move.travellers.size === 0) {
    throw new UserError(
      `No character of ${move.dump.file} has its account in ${move.realmd.file}. Dump both from one realm.`,
    );
  }
  noteFullAccounts(move);
}

class Names {
  readonly #here: ReadonlyMap<string, Move["here"]["characters"][number]>;
  readonly #claimed = new Set<string>();
  /** A new name must not be that of a character whose turn is yet to come. */
  readonly #spoken: Set<string>;

  constructor(private readonly move: Move, coming: readonly string[]) {
    this.#here = new Map(move.here.characters.map((character) => [nameKey(character.name), character]));
    this.#spoken = new Set([...this.#here.keys(), ...coming.map(nameKey)]);
  }

  claim(name: string, accountId: number): string {
    const key = nameKey(name), known = this.#here.get(key);
    if (known?.wasMoved && known.accountId === accountId) {
      throw new UserError(
        `${known.name} was imported before, from another dump of this realm, and would be here twice. Nothing was ` +
          "changed. Restore the backup from before that import, or import into a new state folder or database.",
      );
    }
    const isFree = name !== "" && !known && !this.#claimed.has(key);
    this.#claimed.add(key);
    if (isFree) return name;
    const other = this.#variantOf(name || "Nameless");
    if (known) this.move.clashes.add("Characters, which are renamed", `${name} to ${other}`);
    else {this.move.notes.add(
        "Characters that are renamed, since the dump has their name twice",
        `${name} to ${other}`,
      );}
    return other;
  }

  /** With as few letters of its own script added as make it free. */
  #variantOf(name: string): string {
    const alphabet = /\p{sc=Latin}/u.test(name) ? LATIN : /\p{sc=Cyrillic}/u.test(name) ? CYRILLIC : HAN;
    for (let attempt = 0;; attempt++) {
      const ending = [...attempt.toString(alphabet.length)].map((digit) =>
        alphabet[parseInt(digit, alphabet.length)]
      );
      const variant = [...[...name].slice(0, MAX_LETTERS - ending.length), ...ending].join("");
      if (this.#spoken.has(nameKey(variant))) continue;
      this.#spoken.add(nameKey(variant));
      return variant;
    }
  }
}

function noteFullAccounts(move: Move): void {
  const living = [...move.travellers.values()].filter(({ deletedAt }) => !deletedAt);
  const byAccount = Map.groupBy([...move.here.characters, ...living], ({ accountId }) => accountId);
  for (const { id, name } of move.owners.values()) {
    if ((byAccount.get(id)?.length ?? 0) <= CHARACTERS_PER_ACCOUNT) continue;
    move.notes.add(
      `Accounts with more than the ${CHARACTERS_PER_ACCOUNT} characters that a client lists`,
      name,
    );
  }
}
