import { ByteWriter, floatToBits } from "../../lib/bytes.ts";
import { sha256 } from "../../lib/crypto.ts";
import type { World } from "./world.ts";

/** Covers the time, the random stream, every entity's place and fields, and all that would be saved. */
export function stateHash(world: World): string {
  const state = new ByteWriter();
  state.u64(BigInt(world.now));
  for (const word of world.random.state) state.u32(word);
  for (const entity of world.entities.values()) {
    state.u32(entity.map!.id);
    state.u32(entity.map!.copy);
    for (const value of [entity.x, entity.y, entity.z, entity.orientation]) state.u32(floatToBits(value));
    state.bytes(new Uint8Array(entity.fields.words.buffer));
  }
  const saved = [...world.players.values()].map((player) => world.parts.describe(player));
  return sha256(state.written(), JSON.stringify(world.counters), world.records.describe(), ...saved).toHex();
}
