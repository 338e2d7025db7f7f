/** Proves the password to the logon server, and learns where the realm is. */
import {
  challengeFor,
  type ClientMessage,
  encodeClientMessage,
  LogonResult,
  proofFor,
  type RealmEntry,
  RealmFlag,
  type ServerMessage,
} from "../../../auth/protocol/messages.ts";
import { answerChallenge } from "../../../auth/protocol/srp6.ts";
import { LogonStream } from "../../../auth/protocol/stream.ts";
import { secretsMatch } from "../../../lib/crypto.ts";
import { messageOf } from "../../../lib/errors.ts";
import type { Address, Peer } from "../../../lib/net/network.ts";
import { Refusal } from "../../contract/errors.ts";
import type { Deadline } from "./deadline.ts";
import type { Account, ClientOptions } from "../options.ts";

const REFUSALS: Readonly<Record<number, string>> = {
  [LogonResult.banned]: "The account is banned.",
  [LogonResult.unknownAccount]: "The account does not exist, or the password is wrong.",
  [LogonResult.busy]: "The logon server is busy. Try again in a while.",
  [LogonResult.wrongBuild]: "The logon server does not take 1.12.1 clients.",
  [LogonResult.suspended]: "The account is suspended, or locked for a while after wrong passwords.",
  [LogonResult.noAccess]: "This address is banned.",
};

export interface Ticket {
  readonly sessionKey: Uint8Array;
  readonly world: Address;
}

type Ask = (message: ClientMessage) => Promise<ServerMessage>;

export async function logOn(options: ClientOptions, account: Account, deadline: Deadline): Promise<Ticket> {
  const answers = new Answers();
  const link = await deadline.connect(options.network, "logon server", options.auth, () => answers);
  const ask: Ask = (message) => {
    link.write(encodeClientMessage(message));
    return deadline.race(answers.next());
  };
  try {
    const sessionKey = await prove(ask, account), list = await ask({ kind: "realmList" });
    if (list.kind !== "realmList") throw refusalIn(list);
    return { sessionKey, world: addressOf(choose(list.realms, options)) };
  } finally {
    link.close();
  }
}

async function prove(ask: Ask, { account, password }: Account): Promise<Uint8Array> {
  const challenge = await ask(challengeFor(account));
  if (challenge.kind !== "challenge" || !challenge.offer) throw refusalIn(challenge);
  const answer = answerChallenge(account, password, challenge.offer), verdict = await ask(proofFor(answer));
  if (verdict.kind !== "proof" || !verdict.serverProof) throw refusalIn(verdict);
  if (secretsMatch(verdict.serverProof, answer.serverProof)) return answer.sessionKey;
  throw new Refusal("login_failed", "The logon server could not show that it knows the account.");
}

function refusalIn(message: ServerMessage): Refusal {
  if (!("result" in message) || message.result === LogonResult.success) {
    return new Refusal("login_failed", "The logon server answered out of turn.");
  }
  return new Refusal(
    "logon_refused",
    REFUSALS[message.result] ?? `The logon server said code ${message.result}.`,
  );
}

function choose(
  realms: readonly RealmEntry[],
  { realm: name, realmId }: Pick<ClientOptions, "realm" | "realmId">,
): RealmEntry {
  const online = realms.filter(({ flags }) => !(flags & RealmFlag.offline));
  const realm = online.find(({ id }) => id === realmId) ??
    online.find((each) => name === undefined || each.name.toLowerCase() === name.toLowerCase());
  if (realm) return realm;
  if (online.length === 0) {
    throw new Refusal("realm_unreachable", "The logon server lists no realm that is online.");
  }
  const names = online.map((each) => each.name).join(", ");
  throw new Refusal("realm_unreachable", `No realm named ${name} is online. These are: ${names}.`);
}

function addressOf({ address }: RealmEntry): Address {
  const [, host, port] = address.match(/^\[?(.+?)\]?:(\d{1,5})$/) ?? [];
  if (!host) {
    throw new Refusal("realm_unreachable", `The realm list gives the address "${address}", with no port.`);
  }
  return { host, port: Number(port) };
}

/** The logon server speaks only when spoken to, so one answer is awaited at a time. */
class Answers implements Peer {
  readonly #stream = LogonStream.fromServer();
  #awaited?: PromiseWithResolvers<ServerMessage>;
  #failure?: Refusal;

  next(): Promise<ServerMessage> {
    if (this.#failure) return Promise.reject(this.#failure);
    this.#awaited = Promise.withResolvers();
    return this.#awaited.promise;
  }

  received(bytes: Uint8Array): void {
    try {
      this.#stream.push(bytes);
      const message = this.#stream.next();
      if (message) this.#awaited?.resolve(message);
    } catch (error) {
      this.#fail(`This is no 1.12.1 logon server: its answer ${messageOf(error)}.`);
    }
  }

  closed(): void {
    this.#fail("The logon server hung up.");
  }

  #fail(hint: string): void {
    this.#failure ??= new Refusal("realm_unreachable", hint);
    this.#awaited?.reject(this.#failure);
  }
}
