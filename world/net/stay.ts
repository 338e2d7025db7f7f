import type { SavedCharacter } from "../kernel/saved.ts";
import type { Departure, SessionAccount } from "../kernel/session.ts";
import type { Input } from "../kernel/simulation.ts";
import type { Packet } from "../protocol/framing.ts";
import type { ChannelOutlet } from "./channel_outlet.ts";
import type { SaveQueue } from "./save_queue.ts";
import type { Ticker } from "./ticker.ts";

/** A character's time in the simulation, as seen from outside it. */
export class Stay {
  /** Resolves once the character has left and its last state is committed. */
  readonly ended: Promise<Departure>;
  readonly #characterId: number;

  constructor(
    private readonly ticker: Ticker,
    saves: SaveQueue,
    character: SavedCharacter,
    account: SessionAccount,
    private readonly outlet: ChannelOutlet,
  ) {
    this.#characterId = character.id;
    ticker.submit({ kind: "enter", character, account, outlet });
    this.ended = outlet.departure.then((how) => saves.committed().then(() => how));
  }

  forward(packet: Packet): void {
    this.#submit({ kind: "packet", characterId: this.#characterId, packet });
  }

  setLevel(level: number): void {
    this.#submit({ kind: "level", characterId: this.#characterId, level });
  }

  end(kind: "disconnect" | "evict"): void {
    this.#submit({ kind, characterId: this.#characterId });
  }

  #submit(input: Input): void {
    if (!this.outlet.hasDeparted) this.ticker.submit(input);
  }
}
