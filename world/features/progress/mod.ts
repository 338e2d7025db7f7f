/** Experience and levels. */
import type { Player } from "../../kernel/entity.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerField } from "../../protocol/fields.ts";
import { creatureKilled } from "../creatures/api.ts";
import { setLevel } from "./levels.ts";
import { playedTime } from "./played_time.ts";
import { shareExperience } from "./shared_experience.ts";

interface SavedProgress {
  readonly level: number;
  readonly experience: number;
}

export const PROGRESS: PartFormat<SavedProgress> = {
  name: "progress",
  version: 2,
  // The first also listed skills, all of which come back with the race, the class and the spells.
  upgrade: (saved) => saved as SavedProgress,
};

export function progress(world: World): void {
  world.parts.add({
    ...PROGRESS,
    load(player: Player, saved: SavedProgress | undefined): void {
      setLevel(world, player, saved?.level ?? 1);
      player.fields.set(PlayerField.XP, saved?.experience ?? 0);
    },
    save: (player) => ({
      level: levelOf(player),
      experience: player.fields.get(PlayerField.XP),
    }),
  });
  world.on(creatureKilled, (kill) => shareExperience(world, kill));
  playedTime(world);
}
