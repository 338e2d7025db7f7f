import { type Clock, sleep } from "../../lib/clock.ts";
import { logger } from "../../lib/log.ts";
import type { AuditStore, NewEntry } from "./store.ts";

const RETRY_MS = 2000;
const MAX_WAITING = 10_000;
const log = logger("audit");

/**
 * For changes that are made whether or not the database answers, as GM commands are. Their entries wait for it,
 * in order, and one that can wait no longer goes to the log.
 */
export class AuditWriter {
  readonly #waiting: NewEntry[] = [];

  constructor(private readonly store: Pick<AuditStore, "add">, private readonly clock: Clock) {}

  /** Resolves once it is written, or has begun to wait. */
  async write(entry: NewEntry): Promise<void> {
    const dated = { ...entry, at: this.clock.unixMs() };
    if (this.#waiting.length === 0 && await this.#tried(dated)) return;
    if (this.#waiting.length >= MAX_WAITING) return toLog(dated);
    if (this.#waiting.push(dated) === 1) void this.#keepTrying();
  }

  giveUp(): void {
    this.#waiting.splice(0).forEach(toLog);
  }

  async #keepTrying(): Promise<void> {
    while (this.#waiting.length > 0) {
      await sleep(this.clock, RETRY_MS);
      while (this.#waiting.length > 0 && await this.#tried(this.#waiting[0])) this.#waiting.shift();
    }
  }

  #tried(entry: NewEntry): Promise<boolean> {
    return this.store.add(entry).then(() => true, () => false);
  }
}

function toLog({ actor, action, detail = "", ok }: NewEntry): void {
  log.error("Not in the database: {actor} gave {action} ({result}): {detail}", {
    actor,
    action,
    detail,
    result: ok ? "done" : "refused",
  });
}
