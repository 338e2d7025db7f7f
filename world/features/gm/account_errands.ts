/** What the commands need of the accounts, which all realms share. */
import { Errand } from "../../kernel/errands.ts";

export interface BanFacts {
  /** An account's name, or an address. */
  readonly target: string;
  /** In milliseconds since 1970; null for good. */
  readonly until: number | null;
  readonly reason: string;
  readonly by: string;
}

export interface AccountFacts {
  readonly id: number;
  readonly name: string;
  readonly level: number;
  readonly ban: BanFacts | null;
}

/** A name may be in any letter case. */
export const FIND_ACCOUNT = new Errand<
  { readonly id: number } | { readonly name: string },
  AccountFacts | null
>(
  "find an account",
);

export const SEARCH_ACCOUNTS = new Errand<
  { readonly contains?: string; readonly minLevel?: number; readonly limit: number },
  AccountFacts[]
>("search the accounts");

/** The answer is the name as it is stored. */
export const CREATE_ACCOUNT = new Errand<{ readonly name: string; readonly password: string }, string>(
  "create an account",
);

export const DELETE_ACCOUNT = new Errand<number>("delete an account");

export const SET_ACCOUNT_LEVEL = new Errand<{ readonly id: number; readonly level: number }>(
  "set an account's level",
);

/** With `old`, it is refused unless that is the password so far. */
export const SET_PASSWORD = new Errand<
  { readonly name: string; readonly password: string; readonly old?: string }
>(
  "set a password",
);

/** An end in the past lifts a ban. */
export const BAN_ACCOUNT = new Errand<Omit<BanFacts, "target"> & { readonly id: number }>("ban an account");

/** The answer is the address as it is stored, and whether it was banned before. */
export const BAN_ADDRESS = new Errand<BanFacts, { readonly address: string; readonly wasBanned: boolean }>(
  "ban an address",
);

export const LIST_BANS = new Errand<
  { readonly kind: "account" | "address"; readonly contains: string },
  BanFacts[]
>(
  "list the bans",
);
