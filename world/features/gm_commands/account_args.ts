/** Naming accounts, and showing them. */
import { LEVEL_NAMES } from "../../../lib/access.ts";
import type { CharacterIdentity } from "../../kernel/saved.ts";
import {
  type AccountFacts,
  type Arg,
  type BanFacts,
  Call,
  dateOf,
  echo,
  FIND_ACCOUNT,
  namedCharacter,
  refuse,
  single,
} from "../gm/api.ts";

/** How to find an account, and what to say where there is none. */
export interface WantedAccount {
  readonly key: { readonly id: number } | { readonly name: string };
  readonly label: string;
}

function ofCharacter({ accountId, name }: CharacterIdentity): WantedAccount {
  return { key: { id: accountId }, label: `of ${name}` };
}

/** By name, or as `#ID`. */
export const account: Arg<WantedAccount> = single(({ text }) => ({
  key: /^#\d{1,9}$/.test(text) ? { id: Number(text.slice(1)) } : { name: text },
  label: echo(text),
}));

export const accountOrSelected: Arg<WantedAccount> = {
  ...account,
  absent: (call) => ofCharacter(call.impliedCharacter),
};

export const accountOfCharacter: Arg<WantedAccount> = {
  ...single((word, call, name) => ofCharacter(namedCharacter.read([word], call, name))),
  label: "CHARACTER",
};

export function withAccount(
  call: Call,
  { key, label }: WantedAccount,
  then: (account: AccountFacts) => void,
): void {
  call.ask(FIND_ACCOUNT, key, (found) => {
    if (!found) refuse(`There is no account ${label}.`);
    call.mayActOnLevel(found.level, plainLabel(found.name));
    then(found);
  });
}

/** For bans, mutes, levels and passwords, which staff may not deal to their equals either. */
export function requireLower(call: Call, { name, level }: AccountFacts): void {
  if (level >= call.actor.level) refuse(`The level of ${plainLabel(name)} is not below your own.`);
}

/** An account's name, and a reason from the admin, may hold the client's markup. */
export function plainLabel(text: string): string {
  return text.replaceAll("|", "||");
}

export function describeBan({ until, by, reason }: BanFacts): string {
  const end = until === null ? "for good" : `until ${dateOf(until)}`;
  return plainLabel(`banned ${end}${by && ` by ${by}`}${reason && `: ${reason}`}`);
}

export function describeAccount({ id, name, level, ban }: AccountFacts): string {
  return `Account ${plainLabel(name)} (#${id}), ${LEVEL_NAMES[level]}${ban ? `, ${describeBan(ban)}` : ""}`;
}
