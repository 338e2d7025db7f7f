/** Experience and levels. */
import type { Player } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerField } from "../../protocol/fields.ts";
import { creatureKilled } from "../creatures/api.ts";
import { addCommands } from "../gm/api.ts";
import { LEVEL_COMMANDS } from "./commands.ts";
import { PROGRESS, type SavedProgress, setLevel } from "./levels.ts";
import { playedTime } from "./played_time.ts";
import { shareExperience } from "./shared_experience.ts";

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
  addCommands(world, LEVEL_COMMANDS);
}
