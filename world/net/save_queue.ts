import type { Clock, Timer } from "../../lib/clock.ts";
import { messageOf } from "../../lib/errors.ts";
import { logger } from "../../lib/log.ts";
import {
  type LoggedMove,
  type RecordChange,
  recordKey,
  type SaveBatch,
  type SavedParts,
} from "../kernel/saved.ts";
import { type CharacterStore, LeaseLostError } from "../store/store.ts";

/** With the simulation's save cycle, this keeps what a crash can lose under five seconds. */
const GATHER_MS = 1000;
const RETRY_MS = 1000;
const FAILURES_PER_LOG_LINE = 30;
const log = logger("world");

/**
 * Commits what the simulation hands over, one transaction at a time, and tries until it succeeds. Waiting
 * batches merge, so while the database is away the queue holds one copy of each character and record at most.
 */
export class SaveQueue {
  #characters = new Map<number, SavedParts>();
  #records = new Map<string, RecordChange>();
  #moves: LoggedMove[] = [];
  #counters: SaveBatch["counters"] = {};
  /** Those who wait for what is pending, or for the commit under way where nothing is. */
  #waiters: (() => void)[] = [];
  #timer: Timer | undefined;
  #isCommitting = false;
  #failures = 0;

  constructor(
    private readonly store: CharacterStore,
    private readonly clock: Clock,
    private readonly onLeaseLost: (error: LeaseLostError) => void,
    private readonly onHealth: (isWorking: boolean) => void,
  ) {}

  add({ characters, records = [], moves = [], counters }: SaveBatch): void {
    this.#moves.push(...moves);
    for (const { id, parts } of characters) {
      this.#characters.set(id, { ...this.#characters.get(id), ...parts });
    }
    for (const record of records) this.#records.set(recordKey(record), record);
    this.#counters = counters;
    this.#commitIn(GATHER_MS);
  }

  /** Resolves once all that has been added so far is committed, and hurries that. */
  committed(): Promise<void> {
    const done = new Promise<void>((resolve) => this.#waiters.push(resolve));
    if (this.#failures === 0) void this.#commit();
    return done;
  }

  #commitIn(ms: number): void {
    if (!this.#isCommitting) this.#timer ??= this.clock.after(ms, () => void this.#commit());
  }

  async #commit(): Promise<void> {
    if (this.#isCommitting) return;
    this.#timer?.cancel();
    this.#timer = undefined;
    this.#isCommitting = true;
    const characters = [...this.#characters].map(([id, parts]) => ({ id, parts })), waiters = this.#waiters;
    const records = [...this.#records.values()], moves = this.#moves.splice(0);
    this.#characters = new Map();
    this.#records = new Map();
    this.#waiters = [];
    try {
      if (characters.length + records.length + moves.length > 0) {
        await this.store.save({ characters, records, moves, counters: this.#counters });
      }
      if (this.#failures > 0) {
        log.info("Saving works again");
        this.onHealth(true);
      }
      this.#failures = 0;
      for (const resolve of waiters) resolve();
    } catch (error) {
      if (error instanceof LeaseLostError) return this.onLeaseLost(error);
      for (const { id, parts } of characters) {
        this.#characters.set(id, { ...parts, ...this.#characters.get(id) });
      }
      for (const record of records) this.#records.getOrInsert(recordKey(record), record);
      this.#moves = moves.concat(this.#moves);
      this.#waiters.unshift(...waiters);
      if (this.#failures === 0) this.onHealth(false);
      if (this.#failures++ % FAILURES_PER_LOG_LINE === 0) {
        log.error("Saving failed, and will be tried until it works: {cause}", { cause: messageOf(error) });
      }
    }
    this.#isCommitting = false;
    if (this.#failures > 0) this.#commitIn(RETRY_MS);
    else if (this.#waiters.length > 0) void this.#commit();
    else if (this.#characters.size + this.#records.size + this.#moves.length > 0) this.#commitIn(GATHER_MS);
  }
}
