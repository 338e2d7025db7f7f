import { type Clock, systemClock } from "../../lib/clock.ts";
import { clientUpperCase } from "../protocol/srp6.ts";
import { AccountStore, type BanEnd, type Lookup, type NewAccount } from "./store.ts";

/** The twin of the Postgres store, for tests and labs. */
export class MemoryAccounts extends AccountStore {
  readonly #accounts = new Map<string, NewAccount & { id: number }>();
  readonly #sessionKeys = new Map<number, Uint8Array>();
  readonly #accountBans = new Map<number, BanEnd>();
  readonly #addressBans = new Map<string, BanEnd>();

  constructor(readonly clock: Clock = systemClock) {
    super();
  }

  add(accounts: readonly NewAccount[]): Promise<string[]> {
    const taken = accounts.map(({ name }) => name).filter((name) => this.#accounts.has(name));
    if (taken.length > 0) return Promise.resolve(taken);
    for (const account of accounts) {
      this.#accounts.set(account.name, { ...account, id: this.#accounts.size + 1 });
    }
    return Promise.resolve([]);
  }

  lookUp(name: string, remoteHost: string): Promise<Lookup> {
    const found = this.#accounts.get(clientUpperCase(name));
    return Promise.resolve({
      isAddressBanned: this.#inForce(this.#addressBans.get(remoteHost)) !== undefined,
      account: found && {
        ...found,
        gmLevel: 0,
        sessionKey: this.#sessionKeys.get(found.id),
        bannedUntil: this.#inForce(this.#accountBans.get(found.id)),
      },
    });
  }

  saveSessionKey(accountId: number, sessionKey: Uint8Array): Promise<void> {
    this.#sessionKeys.set(accountId, sessionKey);
    return Promise.resolve();
  }

  banAccount(accountId: number, until: BanEnd): Promise<void> {
    this.#accountBans.set(accountId, until);
    return Promise.resolve();
  }

  banAddress(host: string, until: BanEnd): Promise<void> {
    this.#addressBans.set(host, until);
    return Promise.resolve();
  }

  #inForce(end: BanEnd = 0): BanEnd | undefined {
    return end > this.clock.unixMs() ? end : undefined;
  }
}
