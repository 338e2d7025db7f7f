/** The cap on accounts that are past the handshake, and the queue before it. */
import type { Clock } from "../../lib/clock.ts";
import type { Timer } from "../../lib/timer_queue.ts";
import { type AdmissionFigures, Level, SET_ADMISSION } from "../features/gm/api.ts";
import { type Doer, doer } from "./errand_runner.ts";

export interface Applicant {
  /** Its place in the queue has changed. At 0 it is let in. */
  moveTo(place: number): void;
  /** Closes its connection. */
  yieldSeat(): Promise<void>;
}

interface Entry {
  readonly applicant: Applicant;
  readonly level: number;
  /** As it was last told. */
  place: number;
}

/** However fast the queue moves, each in it is told its place this often at most. */
const TELL_EVERY_MS = 1000;

export class Admission {
  /** Both by account id, so that a second login takes over the first one's seat or place. */
  readonly #inside = new Map<number, Entry>();
  readonly #queue = new Map<number, Entry>();
  #limit: number;
  #minLevel: number = Level.PLAYER;
  #telling: Timer | undefined;

  readonly setter: Doer = doer(SET_ADMISSION, ({ limit = this.#limit, minLevel = this.#minLevel }) => {
    this.#limit = limit;
    this.#minLevel = minLevel;
    for (const entries of [this.#queue, this.#inside]) {
      for (const [id, { level, applicant }] of entries) {
        if (level < minLevel && entries.delete(id)) void applicant.yieldSeat();
      }
    }
    this.#advance();
    return this.figures;
  });

  /** A limit of 0 is none. */
  constructor(private readonly clock: Clock, limit: number) {
    this.#limit = limit;
  }

  get figures(): AdmissionFigures {
    return {
      limit: this.#limit,
      minLevel: this.#minLevel,
      inside: this.#inside.size,
      queued: this.#queue.size,
    };
  }

  isOpenTo(level: number): boolean {
    return level >= this.#minLevel;
  }

  /** Returns its place in the queue, or 0. Staff never wait, though they count towards the cap. */
  arrive(accountId: number, level: number, applicant: Applicant): number {
    const isLetIn = level > Level.PLAYER || this.#inside.has(accountId) || this.#hasRoom;
    const place = isLetIn ? 0 : this.#queue.get(accountId)?.place ?? this.#queue.size + 1;
    if (isLetIn) this.#queue.delete(accountId);
    (isLetIn ? this.#inside : this.#queue).set(accountId, { applicant, level, place });
    return place;
  }

  leave(accountId: number, applicant: Applicant): void {
    for (const entries of [this.#inside, this.#queue]) {
      if (entries.get(accountId)?.applicant === applicant) entries.delete(accountId);
    }
    this.#advance();
  }

  stop(): void {
    this.#queue.clear();
    this.#telling?.cancel();
  }

  get #hasRoom(): boolean {
    return this.#limit === 0 || this.#inside.size < this.#limit;
  }

  #advance(): void {
    for (const [id, entry] of this.#queue) {
      if (!this.#hasRoom) break;
      this.#queue.delete(id);
      this.#inside.set(id, entry);
      entry.applicant.moveTo(0);
    }
    if (this.#queue.size > 0) this.#telling ??= this.clock.after(TELL_EVERY_MS, () => this.#tellPlaces());
  }

  #tellPlaces(): void {
    this.#telling = undefined;
    [...this.#queue.values()].forEach((entry, ahead) => {
      if (entry.place !== ahead + 1) entry.applicant.moveTo(entry.place = ahead + 1);
    });
  }
}
