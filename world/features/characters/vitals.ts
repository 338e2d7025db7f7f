import { Power } from "../../../data/client/spell_codes.ts";
import type { Player } from "../../kernel/entity.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";
import { recomputeStats } from "../../rules/stats/stats.ts";
import { healthOf, powerOf, restoreVitals, setHealth, setPower } from "../../rules/vitals.ts";

interface SavedVitals {
  readonly health: number;
  /** By kind of power. */
  readonly powers: readonly number[];
}

export const VITALS: PartFormat<SavedVitals> = {
  name: "vitals",
  version: 1,
  shape: { health: Number, powers: [Number] },
};

/** Wire this after everything that raises a maximum, or saved values would be cut down to a lower one. */
export function savedVitals(world: World): void {
  world.parts.add({
    ...VITALS,
    load(player: Player, saved: SavedVitals | undefined): void {
      recomputeStats(world, player);
      if (!saved) return restoreVitals(player, 1);
      setHealth(player, saved.health);
      saved.powers.forEach((amount, power) => setPower(player, power, amount));
    },
    save: (player) => ({
      health: healthOf(player),
      powers: Object.values(Power).map((power) => powerOf(player, power)),
    }),
  });
}
