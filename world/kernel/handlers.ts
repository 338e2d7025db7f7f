import type { Packet } from "../protocol/framing.ts";
import { type ClientMessage, decodeBody } from "../protocol/message.ts";
import type { Player } from "./entity.ts";
import { isAlive } from "./units.ts";

/** In any other state the message is dropped. A handler that owes an answer either way takes `any`. */
export type Needs = "any" | "alive" | "dead";

export class Handlers {
  readonly #byOpcode = new Map<number, (player: Player, body: Uint8Array) => void>();

  add<T>(message: ClientMessage<T>, needs: Needs, handler: (player: Player, body: T) => void): void {
    if (this.#byOpcode.has(message.opcode)) throw new Error(`${message.name} has two handlers`);
    this.#byOpcode.set(message.opcode, (player, bytes) => {
      const body = decodeBody(message, bytes);
      if (needs === "any" || isAlive(player) === (needs === "alive")) handler(player, body);
    });
  }

  get opcodes(): number[] {
    return [...this.#byOpcode.keys()];
  }

  /** False where the message has no handler. */
  dispatch(player: Player, { opcode, body }: Packet): boolean {
    const handle = this.#byOpcode.get(opcode);
    handle?.(player, body);
    return handle !== undefined;
  }
}
