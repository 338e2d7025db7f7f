import { type Clock, systemClock } from "../../lib/clock.ts";
import { clientUpperCase, type Credentials } from "../protocol/srp6.ts";
import {
  type AccountQuery,
  AccountStore,
  type AccountSummary,
  type Ban,
  type BanEnd,
  type BanNote,
  type Lookup,
  type NewAccount,
  NO_NOTE,
  type Standings,
} from "./store.ts";

type KeptBan = BanNote & { readonly until: BanEnd };

interface Kept extends NewAccount {
  readonly id: number;
  readonly createdAt: number;
  readonly gmLevel: number;
  readonly sessionKey?: Uint8Array;
  readonly ban?: KeptBan;
}

/** The twin of the Postgres store, for tests and labs. */
export class MemoryAccounts extends AccountStore {
  readonly #accounts = new Map<number, Kept>();
  readonly #ids = new Map<string, number>();
  readonly #addressBans = new Map<string, KeptBan>();
  #lastId = 0;

  constructor(readonly clock: Clock = systemClock) {
    super();
  }

  add(accounts: readonly NewAccount[]): Promise<string[]> {
    const taken = accounts.map(({ name }) => name).filter((name) => this.#ids.has(name));
    if (taken.length > 0) return Promise.resolve(taken);
    for (const account of accounts) {
      const id = ++this.#lastId;
      this.#ids.set(account.name, id);
      this.#accounts.set(id, { ...account, id, gmLevel: 0, createdAt: this.clock.unixMs() });
    }
    return Promise.resolve([]);
  }

  lookUp(name: string, remoteHost: string): Promise<Lookup> {
    const found = this.#accounts.get(this.#ids.get(clientUpperCase(name)) ?? 0);
    const isAddressBanned = this.#inForce(this.#addressBans.get(remoteHost)) !== undefined;
    if (!found) return Promise.resolve({ isAddressBanned, account: undefined });
    const { createdAt: _, ban, sessionKey, ...account } = found;
    return Promise.resolve({
      isAddressBanned,
      account: { ...account, sessionKey, bannedUntil: this.#inForce(ban)?.until },
    });
  }

  saveSessionKey(accountId: number, sessionKey: Uint8Array): Promise<void> {
    return this.#change(accountId, { sessionKey });
  }

  banAccount(accountId: number, until: BanEnd, note: BanNote = NO_NOTE): Promise<void> {
    return this.#change(accountId, { ban: { until, ...note } });
  }

  banAddress(host: string, until: BanEnd, note: BanNote = NO_NOTE): Promise<void> {
    this.#addressBans.set(host, { until, ...note });
    return Promise.resolve();
  }

  async bans(contains: string, limit: number): Promise<Ban[]> {
    const accounts = await this.list({ limit: Infinity });
    const all: Ban[] = [
      ...accounts.flatMap(({ name, ban }) => ban ? { kind: "account" as const, target: name, ...ban } : []),
      ...[...this.#addressBans.keys()].sort()
        .map((target) => ({ kind: "address" as const, target, ...this.#addressBans.get(target)! })),
    ];
    return all.filter((ban) =>
      this.#inForce(ban) && ban.target.toLowerCase().includes(contains.toLowerCase())
    )
      .slice(0, limit);
  }

  list(
    { id, name, contains = "", minLevel = 0, after = "", limit }: AccountQuery,
  ): Promise<AccountSummary[]> {
    const found = [...this.#accounts.values()].filter((each) =>
      each.id === (id ?? each.id) && each.name === (name ?? each.name) && each.name > after &&
      each.name.includes(clientUpperCase(contains)) && each.gmLevel >= minLevel
    );
    return Promise.resolve(
      found.sort((one, other) => one.name < other.name ? -1 : 1).slice(0, limit)
        .map(({ id, name, gmLevel, createdAt, ban }) => ({
          id,
          name,
          gmLevel,
          createdAt,
          ban: this.#inForce(ban),
        })),
    );
  }

  setCredentials(accountId: number, { salt, verifier }: Credentials): Promise<void> {
    return this.#change(accountId, { salt, verifier, sessionKey: undefined });
  }

  setLevel(accountId: number, gmLevel: number): Promise<void> {
    return this.#change(accountId, { gmLevel });
  }

  delete(accountId: number): Promise<void> {
    this.#ids.delete(this.#accounts.get(accountId)?.name ?? "");
    this.#accounts.delete(accountId);
    return Promise.resolve();
  }

  standings(accountIds: readonly number[], hosts: readonly string[]): Promise<Standings> {
    const welcome = accountIds.flatMap((id) => this.#accounts.get(id) ?? []).filter(({ ban }) =>
      !this.#inForce(ban)
    );
    return Promise.resolve({
      levels: new Map(welcome.map(({ id, gmLevel }) => [id, gmLevel])),
      bannedHosts: new Set(hosts.filter((host) => this.#inForce(this.#addressBans.get(host)))),
    });
  }

  #change(accountId: number, change: Partial<Kept>): Promise<void> {
    const account = this.#accounts.get(accountId);
    if (account) this.#accounts.set(accountId, { ...account, ...change });
    return Promise.resolve();
  }

  #inForce(ban: KeptBan | undefined): KeptBan | undefined {
    return ban && ban.until > this.clock.unixMs() ? ban : undefined;
  }
}
