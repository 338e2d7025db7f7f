/** A record of every action and event, one JSON object a line and one file a lease. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { utf8 } from "../../lib/bytes.ts";
import type { Clock, Timer } from "../../lib/clock.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import { logger, throttledWarnings, type Warn } from "../../lib/log.ts";

const AUDIT_VERSION = 1;
const FLUSH_MS = 250;
export const FILE_BYTES = 16 * 2 ** 20;
export const FULL_FILES_KEPT = 4;

export interface AuditRecord {
  readonly kind: "lease" | "session" | "action" | "event";
  readonly ts: number;
  readonly [detail: string]: unknown;
}

export interface Audit {
  write(leaseId: string, record: AuditRecord): void;
  /** Writes out whatever is still held. */
  flush(): void;
}

/** Writes `LEASE.jsonl`. A full file becomes `LEASE.1.jsonl`, that one `LEASE.2.jsonl`, and so on. */
export class FileAudit implements Audit {
  readonly #held = new Map<string, string>();
  readonly #warn: Warn;
  #timer?: Timer;

  constructor(readonly dir: string, readonly clock: Clock, readonly fileBytes: number = FILE_BYTES) {
    this.#warn = throttledWarnings(logger("bridge"), clock);
    try {
      Deno.mkdirSync(dir, { recursive: true });
    } catch (error) {
      throw new UserError(`The audit folder ${dir} (bridge.audit_dir) cannot be made: ${messageOf(error)}`);
    }
  }

  write(leaseId: string, record: AuditRecord): void {
    const line = JSON.stringify({ v: AUDIT_VERSION, ...record });
    this.#held.set(leaseId, `${this.#held.get(leaseId) ?? ""}${line}\n`);
    this.#timer ??= this.clock.after(FLUSH_MS, () => this.flush());
  }

  flush(): void {
    this.#timer?.cancel();
    this.#timer = undefined;
    for (const [leaseId, lines] of this.#held) {
      try {
        this.#append(leaseId, lines);
      } catch (error) {
        this.#warn("Audit records were lost: {reason}", { reason: messageOf(error) });
      }
    }
    this.#held.clear();
  }

  #append(leaseId: string, lines: string): void {
    const path = this.#path(leaseId, 0);
    Deno.writeFileSync(path, utf8(lines), { append: true });
    if (Deno.statSync(path).size < this.fileBytes) return;
    for (let age = FULL_FILES_KEPT; age > 0; age--) {
      const younger = this.#path(leaseId, age - 1);
      if (existsSync(younger)) Deno.renameSync(younger, this.#path(leaseId, age));
    }
  }

  #path(leaseId: string, age: number): string {
    return join(this.dir, age === 0 ? `${leaseId}.jsonl` : `${leaseId}.${age}.jsonl`);
  }
}
