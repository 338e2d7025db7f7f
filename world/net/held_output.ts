import { MAX_BACKLOG_BYTES } from "./channel.ts";

/** What a client is told, kept back while it tells of something that is not committed yet. */
export class HeldOutput {
  /** Oldest first. Each waits for one commit. */
  readonly #holds: Uint8Array[][] = [];
  #heldBytes = 0;

  constructor(
    private readonly send: (packets: Uint8Array) => void,
    private readonly onOverflow: () => void,
  ) {}

  write(packets: Uint8Array): void {
    const newest = this.#holds.at(-1);
    if (!newest) return this.send(packets);
    this.#heldBytes += packets.length;
    if (this.#heldBytes > MAX_BACKLOG_BYTES) this.onOverflow();
    else newest.push(packets.slice());
  }

  /** Commits end in the order in which they were asked for. */
  holdUntil(committed: Promise<void>): void {
    this.#holds.push([]);
    void committed.then(() => {
      for (const packets of this.#holds.shift()!) {
        this.#heldBytes -= packets.length;
        this.send(packets);
      }
    });
  }
}
