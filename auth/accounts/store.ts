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

export abstract class AccountStore {
  /** Adds all of the accounts, or none. Returns the names that were taken, so nothing on success. */
  abstract add(accounts: readonly NewAccount[]): Promise<string[]>;
  /** All that a logon needs to know, in one round trip. The name may be any text, in any letter case. */
  abstract lookUp(name: string, remoteHost: string): Promise<Lookup>;
  abstract saveSessionKey(accountId: number, sessionKey: Uint8Array): Promise<void>;
  /** Replaces the account's ban, so an end in the past lifts it. */
  abstract banAccount(accountId: number, until: BanEnd): Promise<void>;
  /** Replaces the address's ban, so an end in the past lifts it. */
  abstract banAddress(host: string, until: BanEnd): Promise<void>;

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
