/** Discovering areas, which uncovers the map and gives experience. */
import { clamp } from "../../../lib/math.ts";
import type { Player } from "../../kernel/entity.ts";
import { lookingAround } from "../../kernel/events.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import { isAlive, levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { EXPLORED_WORDS, PlayerField } from "../../protocol/fields.ts";
import { SMSG_EXPLORATION_EXPERIENCE } from "../../protocol/messages/combat.ts";
import { isInFlight } from "../../rules/control/state.ts";
import { atRate, ratesOf } from "../../rules/rates.ts";
import { addCommands } from "../gm/api.ts";
import { giveExperience } from "../progress/api.ts";
import { EXPLORATION_COMMANDS } from "./commands.ts";

/** An area this many levels from the player's gives its full worth; further down, a twentieth less for each. */
const FULL_WORTH_GAP = 5;
const LOSS_PER_LEVEL = 0.05;

export const EXPLORED: PartFormat<number[]> = { name: "explored", version: 1, shape: [Number] };

export function exploration(world: World): void {
  world.parts.add({
    ...EXPLORED,
    load: (player, words = []) =>
      words.forEach((word, i) => player.fields.set(PlayerField.EXPLORED + i, word)),
    save(player: Player): number[] {
      const words = player.fields.words.subarray(PlayerField.EXPLORED, PlayerField.EXPLORED + EXPLORED_WORDS);
      return [...words.subarray(0, words.findLastIndex((word) => word !== 0) + 1)];
    },
  });
  addCommands(world, EXPLORATION_COMMANDS);
  world.on(lookingAround, (player) => isInFlight(player) || discover(world, player));
}

function discover(world: World, player: Player): void {
  const area = world.content.areas.get(player.map.geography.areaAt(player));
  if (!area || !isAlive(player) || area.explorationBit >= 32 * EXPLORED_WORDS) return;
  const word = PlayerField.EXPLORED + (area.explorationBit >> 5), bit = 1 << (area.explorationBit & 31);
  if (player.fields.hasFlag(word, bit)) return;
  player.fields.setFlag(word, bit, true);
  if (area.level <= 0) return;
  const due = atRate(worthOf(world, area.level, levelOf(player)), ratesOf(world).explorationExperience);
  const amount = giveExperience(world, player, due, "exploration");
  world.send(player, SMSG_EXPLORATION_EXPERIENCE, { area: area.id, amount });
}

function worthOf(world: World, areaLevel: number, playerLevel: number): number {
  const full = world.content.explorationExperience[Math.min(areaLevel, playerLevel + FULL_WORTH_GAP)] ?? 0;
  return Math.floor(full * clamp(1 - LOSS_PER_LEVEL * (playerLevel - areaLevel - FULL_WORTH_GAP), 0, 1));
}
