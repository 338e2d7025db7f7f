/** Experience, levels and skills. */
import type { Player } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerField } from "../../protocol/fields.ts";
import { SMSG_SET_PROFICIENCY } from "../../protocol/messages/entering.ts";
import { startOf } from "../../rules/places.ts";
import { proficiencies, setSkills, skillsOf } from "../../rules/skills.ts";
import { creatureKilled } from "../creatures/api.ts";
import { giveExperience } from "./api.ts";
import { killExperience } from "./kill_experience.ts";
import { setLevel } from "./levels.ts";
import { playedTime } from "./played_time.ts";

interface SavedProgress {
  readonly level: number;
  readonly experience: number;
  readonly skills: readonly number[];
}

export function progress(world: World): void {
  world.parts.add<SavedProgress>({
    name: "progress",
    version: 1,
    load(player: Player, saved: SavedProgress | undefined): void {
      setLevel(world, player, saved?.level ?? 1);
      setSkills(player, [...new Set([...saved?.skills ?? [], ...startOf(world, player).skills])]);
      player.fields.set(PlayerField.XP, saved?.experience ?? 0);
    },
    save: (player) => ({
      level: levelOf(player),
      experience: player.fields.get(PlayerField.XP),
      skills: skillsOf(player),
    }),
  });
  world.on(entering.proficiencies, (player) => {
    for (const proficiency of proficiencies(player)) world.send(player, SMSG_SET_PROFICIENCY, proficiency);
  });
  world.on(creatureKilled, ({ creature, template, player }) => {
    giveExperience(world, player, killExperience(levelOf(player), levelOf(creature), template), creature);
  });
  playedTime(world);
}
