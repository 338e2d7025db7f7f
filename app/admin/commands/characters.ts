import { LIST_DELETED_CHARACTERS, RESTORE_CHARACTER } from "../../control/deleted_characters.ts";
import { type AdminCommands, shortTime, table } from "../command.ts";

export const characterCommands: AdminCommands = (parent, act) => {
  const character = parent.command("character").description("Bring deleted characters back.");

  character.command("deleted")
    .description("List the deleted characters, the latest first.")
    .argument("[text]", "only those whose name or account holds this")
    .option("--limit <count>", "how many at most", "100")
    .action(act(async (admin, contains: string | undefined, { limit }: { limit: string }) => {
      const result = await admin.auth(LIST_DELETED_CHARACTERS, {
        contains,
        limit,
        realmId: await admin.namedRealmId(),
      });
      const rows = result.map((
        { realmId, id, name, level, account, deletedAt },
      ) => [realmId, id, name, level, account ?? "(deleted)", shortTime(deletedAt)]);
      const heads = ["REALM", "ID", "NAME", "LEVEL", "ACCOUNT", "DELETED (UTC)"];
      return { result, text: table(heads, rows, "There is no such deleted character.") };
    }));

  character.command("restore")
    .description("Bring a deleted character back, with all that it wore, carried and had in the bank.")
    .argument("<character>", "its name or id")
    .option("--name <name>", "a new name, for one whose own is taken")
    .option("--account <name>", "another account, for one whose own is full or gone")
    .action(act(async (admin, character: string, { name, account }: { name?: string; account?: string }) => {
      const result = await admin.auth(RESTORE_CHARACTER, {
        character,
        name,
        account,
        realmId: await admin.namedRealmId(),
      });
      return {
        result,
        text: `Restored ${result.name} to the account ${result.account}, on realm ${result.realmId}.`,
      };
    }));
};
