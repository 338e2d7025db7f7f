/** Where accounts and bans are kept. `postgres.ts` is the real store, and `memory.ts` its twin. */
import type { Credentials } from "../protocol/srp6.ts";

export interface NewAccount extends Credentials {
  /** In upper case, as the client sends it. */
  readonly name: string;
}

/** When a ban ends, in milliseconds since 1970. */
export type BanEnd = number;
export const FOREVER: BanEnd = Infinity;

export interface Account extends NewAccount {
  readonly id: number;
  readonly gmLevel: number;
  /** From its last logon. */
  readonly sessionKey: Uint8Array | undefined;
  /** Undefined unless a ban is in force. */
  readonly bannedUntil: BanEnd | undefined;
}

export interface Lookup {
  readonly isAddressBanned: boolean;
  readonly account: Account | undefined;
}

export interface WorldAccount {
  readonly id: number;
  readonly name: string;
  readonly sessionKey: Uint8Array;
  readonly gmLevel: number;
  /** Whether the account is, or the address that it comes from. */
  readonly isBanned: boolean;
}

export interface BanNote {
  readonly reason: string;
  /** An account's name, or `operator`. */
  readonly by: string;
}

export const NO_NOTE: BanNote = { reason: "", by: "" };

export interface Ban extends BanNote {
  readonly kind: "account" | "address";
  readonly target: string;
  readonly until: BanEnd;
}

export interface AccountSummary {
  readonly id: number;
  readonly name: string;
  readonly gmLevel: number;
  /** In milliseconds since 1970. */
  readonly createdAt: number;
  /** Undefined unless one is in force. */
  readonly ban: (BanNote & { readonly until: BanEnd }) | undefined;
}

export interface AccountQuery {
  readonly id?: number;
  /** As it is stored. */
  readonly name?: string;
  /** A part of the name, in any letter case. */
  readonly contains?: string;
  readonly minLevel?: number;
  /** Only names that sort after this one, byte by byte. */
  readonly after?: string;
  readonly limit: number;
}

/** Of the accounts and addresses that were asked about. */
export interface Standings {
  /** By id, of those that exist and are not banned. */
  readonly levels: ReadonlyMap<number, number>;
  readonly bannedHosts: ReadonlySet<string>;
}

export abstract class AccountStore {
  /** Adds all of the accounts, or none. Returns the names that were taken, so nothing on success. */
  abstract add(accounts: readonly NewAccount[]): Promise<string[]>;
  /** All that a logon needs to know, in one round trip. The name may be any text, in any letter case. */
  abstract lookUp(name: string, remoteHost: string): Promise<Lookup>;
  abstract saveSessionKey(accountId: number, sessionKey: Uint8Array): Promise<void>;
  /** Replaces the account's ban, so an end in the past lifts it. */
  abstract banAccount(accountId: number, until: BanEnd, note?: BanNote): Promise<void>;
  /** Replaces the address's ban, so an end in the past lifts it. */
  abstract banAddress(host: string, until: BanEnd, note?: BanNote): Promise<void>;
  /** Those in force whose target holds the text: accounts first, each kind in order. */
  abstract bans(contains: string, limit: number): Promise<Ban[]>;
  /** In order of name. */
  abstract list(query: AccountQuery): Promise<AccountSummary[]>;
  /** A new password. The session key goes, so that no client comes back in on the old one. */
  abstract setCredentials(accountId: number, credentials: Credentials): Promise<void>;
  abstract setLevel(accountId: number, level: number): Promise<void>;
  /** Its name is free at once. Each realm's world deletes its characters. */
  abstract delete(accountId: number): Promise<void>;
  /** What a world asks again and again, of all who are connected. */
  abstract standings(accountIds: readonly number[], hosts: readonly string[]): Promise<Standings>;

  /** Undefined unless the account has logged on. */
  async findForWorld(name: string, remoteHost: string): Promise<WorldAccount | undefined> {
    const { account, isAddressBanned } = await this.lookUp(name, remoteHost);
    if (!account?.sessionKey) return undefined;
    const { id, sessionKey, gmLevel, bannedUntil } = account;
    return {
      id,
      name: account.name,
      sessionKey,
      gmLevel,
      isBanned: isAddressBanned || bannedUntil !== undefined,
    };
  }
}
