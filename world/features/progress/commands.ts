import { clamp } from "../../../lib/math.ts";
import type { Player } from "../../kernel/entity.ts";
import type { CharacterIdentity } from "../../kernel/saved.ts";
import { levelOf } from "../../kernel/units.ts";
import { PlayerField } from "../../protocol/fields.ts";
import { LISTING } from "../characters/api.ts";
import { tellSystem } from "../chat/api.ts";
import {
  Absentee,
  actOn,
  Call,
  character,
  type Command,
  command,
  Level,
  optional,
  whole,
} from "../gm/api.ts";
import { levelUp } from "./api.ts";
import { PROGRESS, setLevel } from "./levels.ts";

const MAX_LEVEL_CHANGE = 255;

function changeLevel(call: Call, character: CharacterIdentity, wanted: (level: number) => number): void {
  const { world } = call, highest = world.content.experienceForLevel.length + 1;
  const levelAfter = (level: number): number => clamp(wanted(level), 1, highest);
  actOn(call, character, {
    present(player: Player): string {
      const level = levelAfter(levelOf(player));
      while (levelOf(player) < level) levelUp(world, player);
      if (levelOf(player) > level) setLevel(world, player, level);
      player.fields.set(PlayerField.XP, 0);
      if (player !== call.speaker) {
        tellSystem(world, player, `${call.authorName} has made you level ${level}.`);
      }
      return `${character.name} is level ${level}.`;
    },
    absent(absentee: Absentee): string {
      const level = levelAfter(absentee.read(PROGRESS)?.level ?? 1);
      absentee.write(PROGRESS, { level, experience: 0 });
      absentee.amend(LISTING, { level });
      return `${character.name} is level ${level}.`;
    },
  });
}

export const LEVEL_COMMANDS: readonly Command[] = [
  command({
    name: "levelup",
    level: Level.ADMINISTRATOR,
    args: { character, levels: optional(whole(-MAX_LEVEL_CHANGE, MAX_LEVEL_CHANGE), 1) },
    help: "Raises a character by one level or that many, or lowers it. It need not be in the world.",
    run: (call, { character, levels }) => changeLevel(call, character, (level) => level + levels),
  }),
  command({
    name: "character level",
    level: Level.ADMINISTRATOR,
    args: { character, level: whole(1, MAX_LEVEL_CHANGE) },
    help: "Sets a character's level. It need not be in the world.",
    run: (call, { character, level }) => changeLevel(call, character, () => level),
  }),
  command({
    name: "reset level",
    level: Level.ADMINISTRATOR,
    args: { character },
    help: "Takes a character back to level 1.",
    run: (call, { character }) => changeLevel(call, character, () => 1),
  }),
];
