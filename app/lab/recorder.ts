/** Notes a simulation's inputs and hashes, tick by tick. */
import { floatToBits, utf8 } from "../../lib/bytes.ts";
import type { Outlet } from "../../world/kernel/session.ts";
import type { Input } from "../../world/kernel/simulation.ts";
import { stateHash } from "../../world/kernel/state_hash.ts";
import { World } from "../../world/kernel/world.ts";
import type { Checkpoint, Inputs, RecordedInput } from "./record.ts";

const TICKS_PER_CHECKPOINT = 200;
export const DIGITS_PER_TICK = 4;
const FNV_PRIME = 0x0100_0193;
const NOWHERE: Outlet = { write: () => {}, holdUntilCommitted: () => {}, departed: () => {} };

export class Recorder {
  readonly entries: (Inputs | Checkpoint)[] = [];
  ticks = 0;
  #rolling = 0;
  #sinceCheckpoint = "";

  constructor(private readonly world: World) {}

  /** The last digits of the rolling hash, as a checkpoint holds them. */
  get latest(): string {
    return (this.#rolling >>> 16).toString(16).padStart(DIGITS_PER_TICK, "0");
  }

  /** Hashing all state takes as long as many ticks, so each tick rolls in only its inputs, its chances and the players. */
  note(given: readonly Input[]): void {
    const { random, players, entities } = this.world, inputs = given.map(recorded);
    this.ticks++;
    if (inputs.length > 0) {
      this.entries.push({ tick: this.ticks, inputs });
      this.#roll(utf8(JSON.stringify(inputs)));
    }
    this.#roll([...random.state, entities.size]);
    for (const { fields, x, y, z } of players.values()) {
      this.#roll([weightedSum(fields.words), floatToBits(x), floatToBits(y), floatToBits(z)]);
    }
    this.#sinceCheckpoint += this.latest;
    if (this.ticks % TICKS_PER_CHECKPOINT === 0) this.checkpoint();
  }

  /** Returns the hash of the whole state. */
  checkpoint(): string {
    const hash = stateHash(this.world);
    if (this.#sinceCheckpoint) {
      this.entries.push({ tick: this.ticks, stateHash: hash, rolling: this.#sinceCheckpoint });
    }
    this.#sinceCheckpoint = "";
    return hash;
  }

  #roll(words: ArrayLike<number>): void {
    let hash = this.#rolling;
    for (let i = 0; i < words.length; i++) hash = Math.imul(hash ^ words[i] ^ hash >>> 15, FNV_PRIME);
    this.#rolling = hash;
  }
}

/** Far cheaper than rolling each word in, and since the weights are odd, any one change still shows. */
function weightedSum(words: Uint32Array): number {
  let sum = 0;
  for (let i = 0; i < words.length; i++) sum = sum + Math.imul(words[i], 2 * i + 1) | 0;
  return sum;
}

function recorded(input: Input): RecordedInput {
  if (input.kind === "enter") return { kind: input.kind, character: input.character, account: input.account };
  return input.kind === "packet"
    ? { ...input, packet: { opcode: input.packet.opcode, body: input.packet.body.toBase64() } }
    : { ...input };
}

export function restored(input: RecordedInput): Input {
  if (input.kind === "enter") return { ...input, outlet: NOWHERE } as unknown as Input;
  if (input.kind !== "packet") return input as Input;
  const { opcode, body } = input.packet as { opcode: number; body: string };
  return { ...input, packet: { opcode, body: Uint8Array.fromBase64(body) } } as unknown as Input;
}
