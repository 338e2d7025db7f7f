import { WireError } from "../../lib/bytes.ts";
import type { Timer } from "../../lib/clock.ts";
import { messageOf } from "../../lib/errors.ts";
import type { Link, Peer } from "../../lib/net/network.ts";
import { type ClientMessage, encodeServerMessage, LogonResult } from "../protocol/messages.ts";
import { LogonStream } from "../protocol/stream.ts";
import { firstStep, type Outcome, type Services, type Step } from "./steps.ts";

/** From connecting to a proved password, however the bytes trickle in. */
export const LOGON_TIMEOUT_MS = 30_000;
export const IDLE_TIMEOUT_MS = 10 * 60_000;
/** Twice the largest message. */
export const MAX_UNANSWERED_BYTES = 16 * 1024;
export const MAX_BACKLOG_BYTES = 256 * 1024;

/** One client. Its messages are answered one at a time, in order, and any fault costs this connection alone. */
export class LogonConnection implements Peer {
  readonly #stream = LogonStream.fromClient();
  /** Undefined once closed. */
  #step: Step | undefined;
  #isAnswering = false;
  #deadline: Timer;

  constructor(readonly services: Services, readonly link: Link, readonly onClosed: () => void) {
    this.#step = firstStep(services, link);
    this.#deadline = services.clock.after(LOGON_TIMEOUT_MS, () => this.close());
  }

  received(bytes: Uint8Array): void {
    this.#stream.push(bytes);
    if (this.#stream.heldBytes > MAX_UNANSWERED_BYTES || this.link.backlog > MAX_BACKLOG_BYTES) {
      this.#drop("it sends faster than it can be answered");
    } else if (!this.#isAnswering) this.#answerAll();
  }

  closed(): void {
    this.close();
    this.onClosed();
  }

  close(): void {
    this.#step = undefined;
    this.#deadline.cancel();
    this.link.close();
  }

  async #answerAll(): Promise<void> {
    this.#isAnswering = true;
    let message: ClientMessage | undefined;
    try {
      while (this.#step && (message = this.#stream.next())) this.#follow(await this.#step(message));
    } catch (error) {
      if (error instanceof WireError) return this.#drop(`its message ${error.message}`);
      if (message && message.kind !== "realmList") {
        this.link.write(encodeServerMessage({ kind: message.kind, result: LogonResult.busy }));
        this.services.countLogon(LogonResult.busy);
      }
      this.#drop(`it could not be answered: ${messageOf(error)}`);
    } finally {
      this.#isAnswering = false;
    }
  }

  #follow({ reply, next, isLoggedOn }: Outcome): void {
    if (!this.#step) return;
    this.link.write(encodeServerMessage(reply));
    if (reply.kind !== "realmList" && (isLoggedOn || !next)) this.services.countLogon(reply.result);
    this.#step = next;
    if (!next) this.close();
    if (!isLoggedOn) return;
    this.#deadline.cancel();
    this.#deadline = this.services.clock.after(IDLE_TIMEOUT_MS, () => this.close());
  }

  #drop(reason: string): void {
    this.services.warn("Closed a connection from {host}: {reason}", { host: this.link.remoteHost, reason });
    this.close();
  }
}
