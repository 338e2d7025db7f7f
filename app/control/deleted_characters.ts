/** Routes of auth's plane, so that they work whether or not the character's realm runs. */
import { z } from "zod";
import type { AccountStore } from "../../auth/accounts/store.ts";
import { accountName, realmId } from "../../auth/control/fields.ts";
import { Level } from "../../lib/access.ts";
import { limit, line } from "../../lib/control/fields.ts";
import { answer, handle, type Handled, Refusal, route } from "../../lib/control/route.ts";
import { UserError } from "../../lib/errors.ts";
import { checkCharacterName } from "../../world/rules/names.ts";
import type { DeletedCharacter, DeletedCharacters } from "../../world/store/deleted.ts";
import { CHARACTERS_PER_ACCOUNT } from "../../world/store/store.ts";

const MAX_TEXT = 100;
const MOST_CHOICES = 10;

export const LIST_DELETED_CHARACTERS = route({
  method: "GET",
  path: "/characters/deleted",
  level: Level.ADMINISTRATOR,
  summary:
    "Lists deleted characters whose name, or whose account's, holds `contains`. The latest comes first.",
  input: z.strictObject({
    contains: line("The text to look for", MAX_TEXT).optional(),
    realmId: realmId.optional(),
    limit,
  }),
  answer: answer<DeletedCharacter[]>(),
});

export const RESTORE_CHARACTER = route({
  method: "POST",
  path: "/characters/restore",
  level: Level.ADMINISTRATOR,
  summary:
    "Brings back the deleted `character`, a name or an id, perhaps under another `name` or on another `account`.",
  input: z.strictObject({
    character: line("A character's name or id", MAX_TEXT),
    realmId: realmId.optional(),
    name: line("A character's name", MAX_TEXT).optional(),
    account: accountName.optional(),
  }),
  answer: answer<{ realmId: number; id: number; name: string; account: string }>(),
  audit: ({ character, name, account }) => ({
    targets: [character, name, account].filter((target) => target !== undefined),
  }),
});

export function deletedCharacterRoutes(deleted: DeletedCharacters, accounts: AccountStore): Handled[] {
  return [
    handle(LIST_DELETED_CHARACTERS, (query) => deleted.list(query)),
    handle(RESTORE_CHARACTER, async (input) => {
      const found = await theOne(deleted, input.character, input.realmId);
      const name = input.name === undefined ? found.name : checkCharacterName(input.name);
      if (typeof name === "number") {
        throw new UserError("A character's name has 2 to 12 letters, of one script.");
      }
      const owner = input.account ?? found.account;
      if (!owner) {
        throw new Refusal(409, `The account of ${found.name} is gone. Name another with --account NAME.`);
      }
      const { account } = await accounts.lookUp(owner, "");
      if (!account) throw new Refusal(404, `There is no account ${owner}.`);
      const outcome = await deleted.restore(found, name, account.id);
      if (outcome === "restored") return { realmId: found.realmId, id: found.id, name, account: owner };
      throw new Refusal(
        409,
        {
          name_taken: `Another character has the name ${name}. Give this one a new name with --name NAME.`,
          account_full:
            `${owner} has ${CHARACTERS_PER_ACCOUNT} characters. Delete one, or name another with --account NAME.`,
          gone: `${found.name} was restored or purged meanwhile.`,
        }[outcome],
      );
    }),
  ];
}

async function theOne(
  deleted: DeletedCharacters,
  typed: string,
  realmId?: number,
): Promise<DeletedCharacter> {
  const wanted = /^\d{1,9}$/.test(typed) ? { id: Number(typed) } : { name: typed.normalize("NFC") };
  const found = await deleted.list({ ...wanted, realmId, limit: MOST_CHOICES });
  if (found.length === 1) return found[0];
  if (found.length === 0) {
    throw new Refusal(404, `There is no deleted character ${typed}. \`admin character deleted\` lists them.`);
  }
  const choices = found.map(({ id, realmId, level, account }) =>
    `${id} (realm ${realmId}, level ${level}, ${account ?? "no account"})`
  );
  throw new Refusal(409, `That could be any of ${choices.join(", ")}. Give its id, with --realm if need be.`);
}
