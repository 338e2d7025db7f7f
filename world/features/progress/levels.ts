import type { Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import { startOf } from "../../rules/places.ts";
import { baseStats, FISTS, recomputeStats } from "../../rules/stats/stats.ts";

export interface SavedProgress {
  readonly level: number;
  readonly experience: number;
}

export const PROGRESS: PartFormat<SavedProgress> = {
  name: "progress",
  version: 2,
  shape: { level: Number, experience: Number },
  // The first also listed skills, all of which come back with the race, the class and the spells.
  upgrade: (saved) => saved as SavedProgress,
};

/** Heard while a player loads, too. */
export const levelChanged = new GameEvent<Player>();
export const levelledUp = new GameEvent<Player>();

/** Gives the player what its level brings. */
export function setLevel(world: World, player: Player, level: number): void {
  const { levels } = startOf(world, player);
  player.fields.set(UnitField.LEVEL, level);
  player.fields.set(
    PlayerField.NEXT_LEVEL_XP,
    world.content.experienceForLevel[level - 1] ?? world.content.experienceForLevel.at(-1),
  );
  baseStats.set(player, {
    ...levels[Math.min(level, levels.length) - 1],
    armor: 0,
    weapon: FISTS,
    runSpeed: 1,
  });
  recomputeStats(world, player);
  world.emit(levelChanged, player);
}
