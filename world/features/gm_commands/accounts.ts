/** Accounts, their passwords and their characters. */
import { LEVEL_NAMES } from "../../../lib/access.ts";
import { accessChanged } from "../../kernel/operators.ts";
import { Allowance } from "../chat/api.ts";
import {
  type AccountFacts,
  type Arg,
  Call,
  type Command,
  command,
  CREATE_ACCOUNT,
  DELETE_ACCOUNT,
  Level,
  link,
  MAX_LISTED,
  optional,
  refuse,
  SEARCH_ACCOUNTS,
  SET_ACCOUNT_LEVEL,
  SET_PASSWORD,
  single,
  whole,
  word,
} from "../gm/api.ts";
import { account, accountOrSelected, describeAccount, plainLabel, withAccount } from "./account_args.ts";

/** Any characters at all, since it is never shown. */
const password: Arg<string> = single(({ text }) => text);
const guesses = new Allowance(2);

function checkRepeat(first: string, second: string): void {
  if (first !== second) refuse("The two new passwords differ.");
}

function charactersOf({ world }: Call, { id }: AccountFacts): string {
  const names = world.roster.all().filter(({ accountId }) => accountId === id).map(({ name }) =>
    link("player", name, name)
  );
  return names.join(", ") || "no characters on this realm";
}

function search(name: string, help: string, line: (call: Call, account: AccountFacts) => string): Command {
  return command({
    name,
    level: Level.GAME_MASTER,
    args: { part: word, limit: optional(whole(1, MAX_LISTED), MAX_LISTED) },
    help,
    isReadOnly: true,
    run: (call, { part, limit }) =>
      call.ask(
        SEARCH_ACCOUNTS,
        { contains: part, limit },
        (found) => call.list(found, "No such account.", (each) => line(call, each)),
      ),
  });
}

export const ACCOUNTS: readonly Command[] = [
  command({
    name: "account",
    level: Level.PLAYER,
    help: "Shows your level of access.",
    isReadOnly: true,
    run: (call) => call.say(`Your level of access is ${call.actor.level}: ${LEVEL_NAMES[call.actor.level]}.`),
  }),
  command({
    name: "account password",
    level: Level.PLAYER,
    args: { old: password, new: password, again: password },
    help: "Changes your password.",
    holdsPassword: true,
    run(call, { old, new: wanted, again }): void {
      const { speaker = refuse("From the admin, use: account set password"), actor: { name } } = call;
      if (!guesses.take(call.world, speaker)) refuse("Wait a few seconds before you try again.");
      checkRepeat(wanted, again);
      call.targets.add(name);
      call.ask(SET_PASSWORD, { name, old, password: wanted }, () => call.say("Your password is changed."));
    },
  }),
  command({
    name: "account create",
    level: Level.CONSOLE,
    args: { name: word, password },
    help: "Creates an account.",
    holdsPassword: true,
    run: (call, wanted) =>
      call.ask(CREATE_ACCOUNT, wanted, (name) => {
        call.targets.add(name);
        call.say(`Created the account ${plainLabel(name)}.`);
      }),
  }),
  command({
    name: "account delete",
    level: Level.CONSOLE,
    args: { account },
    help: "Deletes an account, with its characters on every realm.",
    run: (call, { account }) =>
      withAccount(
        call,
        account,
        ({ id, name }) =>
          call.ask(DELETE_ACCOUNT, id, () => call.say(`Deleted the account ${plainLabel(name)}.`)),
      ),
  }),
  command({
    name: "account set password",
    level: Level.CONSOLE,
    args: { account, password, again: password },
    help: "Sets an account's password.",
    holdsPassword: true,
    run(call, { account, password, again }): void {
      checkRepeat(password, again);
      withAccount(
        call,
        account,
        ({ name }) => call.ask(SET_PASSWORD, { name, password }, () => call.say("The password is changed.")),
      );
    },
  }),
  command({
    name: "account set gmlevel",
    level: Level.CONSOLE,
    args: { account: accountOrSelected, level: whole(Level.PLAYER, Level.ADMINISTRATOR) },
    help: "Sets an account's level: 0 player, 1 moderator, 2 game master, 3 administrator.",
    run: (call, { account, level }) =>
      withAccount(call, account, ({ id, name }) =>
        call.ask(SET_ACCOUNT_LEVEL, { id, level }, () => {
          for (const player of call.world.players.values()) {
            if (player.session.character.accountId !== id) continue;
            player.session.account = { name, level };
            call.world.emit(accessChanged, player);
          }
          call.say(`The level of ${plainLabel(name)} is now ${level}: ${LEVEL_NAMES[level]}.`);
        })),
  }),
  command({
    name: "account characters",
    level: Level.ADMINISTRATOR,
    args: { account: accountOrSelected },
    help: "Lists an account's characters on this realm.",
    isReadOnly: true,
    run: (call, { account }) =>
      withAccount(
        call,
        account,
        (found) => call.say(`${describeAccount(found)}: ${charactersOf(call, found)}`),
      ),
  }),
  command({
    name: "account onlinelist",
    level: Level.CONSOLE,
    help: "Lists who is in the world, with their accounts.",
    isReadOnly: true,
    run: (call) =>
      call.list(
        [...call.world.players.values()],
        "Nobody is in the world.",
        ({ session: { character, account } }) =>
          `${character.name}: ${plainLabel(account.name)}, ${LEVEL_NAMES[account.level]}`,
        Infinity,
      ),
  }),
  command({
    name: "gm list",
    level: Level.ADMINISTRATOR,
    help: "Lists the staff's accounts.",
    isReadOnly: true,
    run: (call) =>
      call.ask(
        SEARCH_ACCOUNTS,
        { minLevel: Level.MODERATOR, limit: MAX_LISTED },
        (found) => call.list(found, "No account has a level.", describeAccount),
      ),
  }),
  search(
    "lookup account name",
    "Lists the accounts with that in their names.",
    (_, each) => describeAccount(each),
  ),
  search(
    "lookup player account",
    "Lists the characters of the accounts with that in their names.",
    (call, each) => `${plainLabel(each.name)}: ${charactersOf(call, each)}`,
  ),
];
