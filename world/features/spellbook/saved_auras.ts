import { AuraInterrupt } from "../../../data/client/spell_codes.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { addAura } from "../../rules/auras/auras.ts";
import { aurasOn } from "../../rules/auras/state.ts";

interface SavedAura {
  readonly spell: number;
  readonly remainingMs: number;
  readonly amounts: readonly number[];
}

/** Timed auras outlast a logout, and stand still meanwhile. A meal does not, since the player gets up. */
export function savedAuras(world: World): void {
  world.parts.add<SavedAura[]>({
    name: "auras",
    version: 1,
    load(player: Player, saved: SavedAura[] = []): void {
      for (const { spell: id, remainingMs, amounts } of saved) {
        const spell = world.content.spells.get(id);
        if (spell) addAura(world, player, { spell, caster: player, durationMs: remainingMs, amounts });
      }
    },
    save: (player) =>
      aurasOn.of(player)
        .filter(({ spell, endsAt }) =>
          endsAt > world.now && endsAt < Infinity && !(spell.auraInterruptFlags & AuraInterrupt.STANDING_UP)
        )
        .map(({ spell, endsAt, effects }) => ({
          spell: spell.id,
          remainingMs: endsAt - world.now,
          amounts: effects.map(({ amount }) => amount),
        })),
  });
}
