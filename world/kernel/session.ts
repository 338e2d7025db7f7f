import type { Packet } from "../protocol/framing.ts";
import type { CharacterIdentity } from "./saved.ts";

/** `refused` never entered; `faulted` sent a bad packet or met a fault of ours, and like `kicked` is cut off. */
export type Departure = "left" | "refused" | "faulted" | "kicked";

/** The simulation's port to one client. */
export interface Outlet {
  /** Whole packets with plain headers, once a tick at most. The outlet may change the bytes, but not keep them. */
  write(packets: Uint8Array): void;
  /** What is written from now on must wait until all that has been handed over for saving is committed. */
  holdUntilCommitted(): void;
  /** The character is out of the world, and its last state has been handed over for saving. */
  departed(how: Departure): void;
}

export interface SessionAccount {
  readonly name: string;
  /** A `Level`. */
  readonly level: number;
}

/** One character's stay in the world, from login to logout. */
export class Session {
  readonly inbox: Packet[] = [];
  /** References to what is to be sent at the end of the tick; see `Post`. */
  outbox: Int32Array = new Int32Array(64);
  outboxLength = 0;
  /** Its client is loading another map, and knows of no object meanwhile. */
  isBetweenMaps = false;
  /** These two are `Effort`'s. */
  effortOwed = 0;
  lastTurn = 0;

  constructor(
    readonly character: CharacterIdentity,
    readonly isFirstLogin: boolean,
    readonly outlet: Outlet,
    public account: SessionAccount = { name: "", level: 0 },
  ) {}

  enqueue(reference: number): void {
    if (this.outboxLength === this.outbox.length) {
      const larger = new Int32Array(2 * this.outboxLength);
      larger.set(this.outbox);
      this.outbox = larger;
    }
    this.outbox[this.outboxLength++] = reference;
  }
}
