/** The logon as a state machine: each step takes one kind of message, and names the step that follows. */
import { WireError } from "../../lib/bytes.ts";
import type { Clock } from "../../lib/clock.ts";
import { randomBytes, secretsMatch } from "../../lib/crypto.ts";
import type { Warn } from "../../lib/log.ts";
import type { Link } from "../../lib/net/network.ts";
import { type Account, type AccountStore, FOREVER, type Lookup } from "../accounts/store.ts";
import { GENERATOR, PRIME, toKey } from "../protocol/group.ts";
import {
  type ClientMessage,
  LogonResult,
  RECONNECT_DATA_BYTES,
  type ServerMessage,
  SUPPORTED_BUILDS,
} from "../protocol/messages.ts";
import { reconnectProofOf, ServerHandshake } from "../protocol/srp6.ts";
import type { RealmStatus, RealmStore } from "../realms/store.ts";
import type { Completion } from "./completion.ts";
import { LOCK_MINUTES, type Lockout } from "./lockout.ts";
import { realmEntries } from "./realm_list.ts";

/** How long one connection is shown the same realm list, so that asking in a loop costs the database little. */
const REALM_LIST_FRESH_MS = 1000;
const GROUP = { generator: Uint8Array.of(GENERATOR), prime: toKey(PRIME) };
/** The client sums its own files with this salt. The sum is ignored. */
const CHECKSUM_SALT = new Uint8Array(16);

export interface Services {
  readonly clock: Clock;
  readonly accounts: AccountStore;
  readonly realms: RealmStore;
  readonly complete: Completion;
  readonly lockout: Lockout;
  readonly warn: Warn;
  /** Hears the `LogonResult` of each logon that has ended. */
  countLogon(result: number): void;
}

export interface Outcome {
  readonly reply: ServerMessage;
  /** Without one, the connection closes after the reply. */
  readonly next?: Step;
  readonly isLoggedOn?: boolean;
}

export type Step = (message: ClientMessage) => Promise<Outcome>;

export function firstStep(services: Services, link: Link): Step {
  return async (message) => {
    if (message.kind !== "challenge" && message.kind !== "reconnectChallenge") throw outOfOrder(message);
    const { kind, client: { accountName, build } } = message;
    const lookup = await services.accounts.lookUp(accountName, link.remoteHost);
    const result = admission(lookup);
    if (!lookup.account || result !== LogonResult.success) return { reply: { kind, result } };
    const logon = new Logon(services, link, lookup.account, SUPPORTED_BUILDS.includes(build));
    return kind === "challenge" ? logon.challenge() : logon.reconnectChallenge();
  };
}

function admission({ isAddressBanned, account }: Lookup): number {
  if (isAddressBanned) return LogonResult.noAccess;
  if (!account) return LogonResult.unknownAccount;
  if (account.bannedUntil === undefined) return LogonResult.success;
  return account.bannedUntil === FOREVER ? LogonResult.banned : LogonResult.suspended;
}

function outOfOrder({ kind }: ClientMessage): WireError {
  return new WireError(`is a ${kind} out of order`);
}

/** The steps that follow once the account is known. */
class Logon {
  #realms: readonly RealmStatus[] = [];
  #realmsStaleAt = -Infinity;

  constructor(
    readonly services: Services,
    readonly link: Link,
    readonly account: Account,
    readonly isBuildSupported: boolean,
  ) {}

  challenge(): Outcome {
    if (this.#isLocked()) return { reply: { kind: "challenge", result: LogonResult.suspended } };
    const handshake = new ServerHandshake(this.account.name, this.account);
    const { salt, serverPublicKey } = handshake;
    const offer = { ...GROUP, salt, serverPublicKey, checksumSalt: CHECKSUM_SALT, securityFlags: 0 };
    return {
      reply: { kind: "challenge", result: LogonResult.success, offer },
      next: (message) => this.#proof(message, handshake),
    };
  }

  reconnectChallenge(): Outcome {
    const kind = "reconnectChallenge", { name, sessionKey } = this.account;
    if (!this.isBuildSupported) return { reply: { kind, result: LogonResult.wrongBuild } };
    if (!sessionKey) return { reply: { kind, result: LogonResult.unknownAccount } };
    const serverData = randomBytes(RECONNECT_DATA_BYTES);
    return {
      reply: { kind, result: LogonResult.success, serverData, checksumSalt: CHECKSUM_SALT },
      next: (message) =>
        Promise.resolve(
          this.#reconnectProof(message, (data) => reconnectProofOf(name, data, serverData, sessionKey)),
        ),
    };
  }

  async #proof(message: ClientMessage, handshake: ServerHandshake): Promise<Outcome> {
    if (message.kind !== "proof") throw outOfOrder(message);
    if (!this.isBuildSupported) return { reply: { kind: "challenge", result: LogonResult.wrongBuild } };
    const refusal: Outcome = { reply: { kind: "proof", result: LogonResult.unknownAccount } };
    // Asked again, with no await before the count: challenges fetched in advance must not buy more guesses.
    if (this.#isLocked()) return refusal;
    const agreement = handshake.verify(message);
    if (!agreement) {
      this.#countWrongPassword();
      return refusal;
    }
    const { sessionKey, serverProof } = agreement;
    this.#keepRealms(await this.services.complete(this.account.id, sessionKey));
    return this.#loggedOn({ kind: "proof", result: LogonResult.success, serverProof, surveyId: 0 });
  }

  #reconnectProof(message: ClientMessage, proofOf: (clientData: Uint8Array) => Uint8Array): Outcome {
    if (message.kind !== "reconnectProof") throw outOfOrder(message);
    return secretsMatch(message.clientProof, proofOf(message.clientData))
      ? this.#loggedOn({ kind: "reconnectProof", result: LogonResult.success })
      : { reply: { kind: "reconnectProof", result: LogonResult.unknownAccount } };
  }

  #loggedOn(reply: ServerMessage): Outcome {
    return { reply, isLoggedOn: true, next: (message) => this.#listRealms(message) };
  }

  async #listRealms(message: ClientMessage): Promise<Outcome> {
    if (message.kind !== "realmList") throw outOfOrder(message);
    const { clock, realms, warn } = this.services;
    if (clock.now() >= this.#realmsStaleAt) this.#keepRealms(await realms.list(this.account.id));
    return this.#loggedOn({ kind: "realmList", realms: realmEntries(this.#realms, this.link, warn) });
  }

  #keepRealms(realms: readonly RealmStatus[]): void {
    this.#realms = realms;
    this.#realmsStaleAt = this.services.clock.now() + REALM_LIST_FRESH_MS;
  }

  #isLocked(): boolean {
    return this.services.lockout.isLocked(this.account.id, this.link.remoteHost);
  }

  #countWrongPassword(): void {
    const values = { name: this.account.name, host: this.link.remoteHost, minutes: LOCK_MINUTES };
    this.services.lockout.recordWrongPassword(this.account.id, values.host);
    this.services.warn(
      this.#isLocked()
        ? "Too many wrong passwords: {name} is locked for {host} for {minutes} minutes"
        : "Wrong password for {name} from {host}",
      values,
    );
  }
}
