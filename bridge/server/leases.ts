/** All leases, and the rules that hold between them. */
import { clientUpperCase } from "../../auth/protocol/srp6.ts";
import { every, type Timer } from "../../lib/clock.ts";
import { type CharacterScreen, withCharacterScreen } from "../client/login/character_screen.ts";
import { LIMITS } from "../contract/constants.ts";
import { Refusal } from "../contract/errors.ts";
import type { SessionResponse } from "../contract/routes.ts";
import { Lease, type LeaseOptions, type Terms, type Wish } from "./lease.ts";
import { leaseIdOf } from "./secrets.ts";

const REAP_EVERY_MS = 10_000;

export class Leases {
  readonly #byId = new Map<string, Lease>();
  /** Accounts whose character screen the operator has open. */
  readonly #visited = new Set<string>();
  readonly #closing = new AbortController();
  readonly #reaper: Timer;

  /** An empty `accounts` allows every account. */
  constructor(readonly options: LeaseOptions, readonly accounts: readonly string[]) {
    this.#reaper = every(
      options.clock,
      REAP_EVERY_MS,
      () => this.all.forEach((lease) => lease.endIfAbandoned()),
    );
  }

  get all(): Lease[] {
    return [...this.#byId.values()];
  }

  get isOpen(): boolean {
    return !this.#closing.signal.aborted;
  }

  /** A repeat renews the password and `allowGm`, and leaves the session be. */
  grant(asked: Terms): Lease {
    this.#closing.signal.throwIfAborted();
    const terms = { ...asked, account: clientUpperCase(asked.account) };
    if (this.accounts.length > 0 && !this.accounts.map(clientUpperCase).includes(terms.account)) {
      throw new Refusal("account_not_permitted", "The setting bridge.accounts does not list it.", "account");
    }
    const lease = this.#byId.get(leaseIdOf(terms.token)) ?? this.#add(terms);
    if (lease.terms.account !== terms.account) {
      throw new Refusal("token_in_use", "This token has a lease for another account.", "token");
    }
    lease.terms = terms;
    lease.record("lease", { account: terms.account, allowGm: terms.allowGm });
    return lease;
  }

  use(token: string): Lease {
    this.#closing.signal.throwIfAborted();
    const lease = this.#byId.get(leaseIdOf(token));
    if (!lease) {
      throw new Refusal("no_lease", "This token has no lease. The operator gives one with POST /lease.");
    }
    lease.markUsed();
    return lease;
  }

  async revoke(lease: Lease): Promise<void> {
    this.#byId.delete(lease.id);
    await lease.endSession("deleted");
    lease.events.close();
    lease.record("lease", { revoked: true });
  }

  /** An account plays once at a time, and the newer login wins, as it does at the realm. */
  openSession(lease: Lease, wish: Wish): Promise<SessionResponse> {
    lease.characterFor(wish);
    this.#demandUnvisited(lease.terms.account);
    for (const other of this.#activeOn(lease.terms.account)) {
      if (other !== lease) void other.endSession("replaced");
    }
    return lease.openSession(wish);
  }

  /** Never while the account is playing, since a second logon would throw the player out. */
  async visitScreen<T>({ terms }: Lease, work: (screen: CharacterScreen) => Promise<T>): Promise<T> {
    this.#demandUnvisited(terms.account);
    if (this.#activeOn(terms.account).length > 0) {
      throw new Refusal(
        "account_in_use",
        "A character of this account is in the world. Delete its session first.",
      );
    }
    this.#visited.add(terms.account);
    try {
      return await withCharacterScreen(this.options, terms, work, this.#closing.signal);
    } finally {
      this.#visited.delete(terms.account);
    }
  }

  async close(): Promise<void> {
    this.#closing.abort(new Refusal("shutting_down", "The bridge is shutting down."));
    this.#reaper.cancel();
    await Promise.all(this.all.map((lease) => this.revoke(lease)));
  }

  #add(terms: Terms): Lease {
    if (this.#byId.size >= LIMITS.leases) {
      throw new Refusal(
        "too_many_requests",
        `The bridge holds at most ${LIMITS.leases} leases. Delete some.`,
      );
    }
    const lease = new Lease(this.options, terms);
    this.#byId.set(lease.id, lease);
    return lease;
  }

  #activeOn(account: string): Lease[] {
    return this.all.filter((lease) => lease.isActive && lease.terms.account === account);
  }

  #demandUnvisited(account: string): void {
    if (!this.#visited.has(account)) return;
    throw new Refusal("account_in_use", "The account is at the character screen. Try again in a moment.");
  }
}
