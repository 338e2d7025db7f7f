/**
 * The gate's side of one connection. PGlite is a single backend that authenticates nobody, so this demands the
 * password, and then gives the client the backend for one whole transaction at a time.
 */
import { ByteWriter, concatBytes, utf8 } from "../../../lib/bytes.ts";
import type { Clock, Timer } from "../../../lib/clock.ts";
import { secretsMatch } from "../../../lib/crypto.ts";
import type { Backend } from "./backend.ts";
import type { Inbox } from "./inbox.ts";
import {
  bodyOf,
  fatalError,
  int32,
  int32At,
  message,
  READY_AND_IDLE,
  StatementNames,
  SYNC,
  typeOf,
} from "./wire.ts";

/** How long a client may keep silent before its password, or while it holds the backend. */
export const STALL_TIMEOUT_MS = 10_000;
const PROTOCOL_MAJOR = 3;
const ENCRYPTION_REQUESTS = [80877103, 80877104];
const ASK_FOR_PASSWORD = message("R", int32(3)), ADMITTED = message("R", int32(0));
/** Sync and Query, after which the backend says whether a transaction is still open. */
const EXCHANGE_ENDS = "SQ";
/** Parse, Bind, Describe, Execute, Close and Flush. Anything else, Terminate included, ends the connection. */
const RELAYED = `${EXCHANGE_ENDS}PBDECH`;
/** A Sync alone would commit half of an exchange, and after an error a ROLLBACK is ignored until a Sync. */
const ABANDON = [message("Q", "rollback"), SYNC, message("Q", "rollback")];

export interface Gate {
  readonly backend: Backend;
  readonly clock: Clock;
  readonly password: string;
}

export class GateClient {
  readonly #statements: StatementNames;

  constructor(readonly gate: Gate, readonly inbox: Inbox, readonly id: number) {
    this.#statements = new StatementNames(id);
  }

  /** Resolves once the client is gone and has left nothing behind. */
  async serve(): Promise<void> {
    const { backend } = this.gate, deadline = this.#stallTimer();
    const isAdmitted = await this.#admit();
    deadline.cancel();
    if (!isAdmitted) return this.inbox.closed();
    for (let first: Uint8Array | undefined; (first = await this.inbox.next());) {
      await backend.exclusively(() => this.#runTransaction(first));
    }
    await backend.exclusively(() => backend.exchange(this.#statements.closeAll()));
  }

  async #admit(): Promise<boolean> {
    const { inbox, inbox: { link }, gate: { backend, password } } = this;
    let opening = await inbox.next(0);
    while (opening && ENCRYPTION_REQUESTS.includes(int32At(opening, 4))) {
      link.write(utf8("N"));
      opening = await inbox.next(0);
    }
    if (!opening || int32At(opening, 4) >> 16 !== PROTOCOL_MAJOR) return false;
    link.write(ASK_FOR_PASSWORD);
    const answer = await inbox.next();
    if (!answer || typeOf(answer) !== "p" || !secretsMatch(bodyOf(answer), `${password}\0`)) {
      link.write(fatalError("28P01", "password authentication failed"));
      return false;
    }
    inbox.trust();
    const settings = backend.reportedSettings.map(({ name, value }) => message("S", name, value));
    link.write(concatBytes(ADMITTED, ...settings, message("K", int32(this.id), int32(0)), READY_AND_IDLE));
    return true;
  }

  async #runTransaction(first: Uint8Array | undefined): Promise<void> {
    const { inbox, gate: { backend } } = this;
    for (let next = first; next; next = inbox.take() ?? await this.#nextBeforeStall()) {
      const request = this.#gather(next);
      if (!request) break;
      const reply = await backend.exchange(request.bytes), isOver = request.isEnded && endsIdle(reply);
      inbox.link.write(reply);
      if (isOver) return;
    }
    for (const step of ABANDON) await backend.exchange(step);
  }

  /** `first` and what has arrived after it, up to the end of one exchange. Undefined if the client has left. */
  #gather(first: Uint8Array): { bytes: Uint8Array; isEnded: boolean } | undefined {
    const writer = new ByteWriter(2 * first.length);
    let next: Uint8Array | undefined = first, isEnded: boolean;
    do {
      if (!RELAYED.includes(typeOf(next))) this.inbox.closed();
      writer.bytes(this.#statements.rename(next));
      isEnded = EXCHANGE_ENDS.includes(typeOf(next));
    } while (!isEnded && (next = this.inbox.take()));
    return this.inbox.isOpen ? { bytes: writer.written(), isEnded } : undefined;
  }

  async #nextBeforeStall(): Promise<Uint8Array | undefined> {
    const deadline = this.#stallTimer(), next = await this.inbox.next();
    deadline.cancel();
    return next;
  }

  #stallTimer(): Timer {
    return this.gate.clock.after(STALL_TIMEOUT_MS, () => {
      this.inbox.link.write(
        fatalError("25P03", `terminating connection after ${STALL_TIMEOUT_MS} ms of silence`),
      );
      this.inbox.closed();
    });
  }
}

function endsIdle(reply: Uint8Array): boolean {
  return READY_AND_IDLE.every((byte, index) => reply[reply.length - READY_AND_IDLE.length + index] === byte);
}
