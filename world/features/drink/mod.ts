/** Getting drunk, which a client draws by itself, and sobering up. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import { clamp } from "../../../lib/math.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import { World } from "../../kernel/world.ts";
import { PlayerField } from "../../protocol/fields.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";

const DRUNK_BYTE = 1;
const MOST = 0xff;
const SOBER_EVERY_MS = 10_000;

export function drink(world: World): void {
  addEffectKinds(world, {
    [SpellEffectType.INEBRIATE]: (_, { target }, amount) =>
      isPlayer(target) && setDrunk(target, drunkOf(target) + amount),
  });
  world.on(
    entering.done,
    (player) => world.every(SOBER_EVERY_MS, player, () => setDrunk(player, drunkOf(player) - 1)),
  );
}

function drunkOf(player: Player): number {
  return player.fields.byte(PlayerField.BYTES_3, DRUNK_BYTE);
}

function setDrunk(player: Player, amount: number): void {
  player.fields.setByte(PlayerField.BYTES_3, DRUNK_BYTE, clamp(amount, 0, MOST));
}
