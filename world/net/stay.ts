import type { SavedCharacter } from "../kernel/saved.ts";
import type { Departure, Outlet, SessionAccount } from "../kernel/session.ts";
import type { Packet } from "../protocol/framing.ts";
import { HeldOutput } from "./held_output.ts";
import type { SaveQueue } from "./save_queue.ts";
import type { Ticker } from "./ticker.ts";

/** A character's time in the simulation, as seen from outside it. */
export class Stay {
  /** Resolves once the character has left and its last state is committed. */
  readonly ended: Promise<Departure>;
  readonly #characterId: number;
  #hasDeparted = false;

  constructor(
    private readonly ticker: Ticker,
    saves: SaveQueue,
    character: SavedCharacter,
    account: SessionAccount,
    output: HeldOutput,
  ) {
    this.#characterId = character.id;
    const departure = Promise.withResolvers<Departure>();
    const departed = (how: Departure): void => {
      this.#hasDeparted = true;
      departure.resolve(how);
    };
    const outlet: Outlet = {
      write: (packets) => output.write(packets),
      holdUntilCommitted: () => output.holdUntil(saves.committed()),
      departed,
    };
    ticker.submit({ kind: "enter", character, account, outlet });
    this.ended = departure.promise.then((how) => saves.committed().then(() => how));
  }

  forward(packet: Packet): void {
    if (!this.#hasDeparted) this.ticker.submit({ kind: "packet", characterId: this.#characterId, packet });
  }

  setLevel(level: number): void {
    if (!this.#hasDeparted) this.ticker.submit({ kind: "level", characterId: this.#characterId, level });
  }

  end(kind: "disconnect" | "evict"): void {
    if (!this.#hasDeparted) this.ticker.submit({ kind, characterId: this.#characterId });
  }
}
