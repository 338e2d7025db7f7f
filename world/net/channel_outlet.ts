import type { Departure, Outlet } from "../kernel/session.ts";
import { type Channel, MAX_BACKLOG_BYTES } from "./channel.ts";
import type { SaveQueue } from "./save_queue.ts";

/** Passes on what the simulation tells a client, but keeps it back while it tells of something not committed yet. */
export class ChannelOutlet implements Outlet {
  readonly #departure = Promise.withResolvers<Departure>();
  readonly departure: Promise<Departure> = this.#departure.promise;
  hasDeparted = false;
  /** What waits for the newest commit that was asked for. */
  #held: Uint8Array[] | undefined;
  #heldBytes = 0;

  constructor(
    private readonly channel: Channel,
    private readonly saves: SaveQueue,
    private readonly onOverflow: () => void,
  ) {}

  write(packets: Uint8Array): void {
    if (!this.#held) return this.channel.write(packets);
    this.#heldBytes += packets.length;
    if (this.#heldBytes > MAX_BACKLOG_BYTES) this.onOverflow();
    else this.#held.push(packets.slice());
  }

  /** Commits end in the order in which they were asked for. */
  holdUntilCommitted(): void {
    const held: Uint8Array[] = this.#held = [];
    void this.saves.committed().then(() => {
      if (this.#held === held) this.#held = undefined;
      for (const packets of held) {
        this.#heldBytes -= packets.length;
        this.channel.write(packets);
      }
    });
  }

  departed(how: Departure): void {
    this.hasDeparted = true;
    this.#departure.resolve(how);
  }
}
