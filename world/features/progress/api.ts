import type { Player, Unit } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import { isAlive, levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerField } from "../../protocol/fields.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { ExperienceSource, SMSG_LEVELUP_INFO, SMSG_LOG_XPGAIN } from "../../protocol/messages/combat.ts";
import { baseStats } from "../../rules/stats/stats.ts";
import { restoreVitals } from "../../rules/vitals.ts";
import { levelledUp, setLevel } from "./levels.ts";

export { greenRange } from "./kill_experience.ts";
export { levelChanged, levelledUp } from "./levels.ts";
export { PLAYED, playedSeconds, timeAwayMs } from "./played_time.ts";

type ExperienceCause = "kill" | "quest" | "exploration" | "other";

export const experienceDue = new GameEvent<
  { readonly player: Player; readonly source: ExperienceCause; amount: number }
>();
/** A kill is about to bring experience, to which rest may add. */
export const killRewarding = new GameEvent<
  { readonly player: Player; readonly amount: number; restedBonus: number }
>();

export function isAtMaxLevel(world: World, player: Player): boolean {
  return levelOf(player) > world.content.experienceForLevel.length;
}

/** A kill is given as its victim. Returns what the player gained, without the bonus for rest. */
export function giveExperience(
  world: World,
  player: Player,
  due: number,
  cause: Unit | Exclude<ExperienceCause, "kill"> = "other",
  groupBonus: number = 1,
): number {
  if (due <= 0 || !isAlive(player) || isAtMaxLevel(world, player)) return 0;
  const [source, victim] = typeof cause === "string" ? [cause] : ["kill" as const, cause];
  const { amount } = world.emit(experienceDue, { player, source, amount: due });
  if (amount <= 0) return 0;
  const total = amount +
    (victim ? world.emit(killRewarding, { player, amount, restedBonus: 0 }).restedBonus : 0);
  world.send(player, SMSG_LOG_XPGAIN, {
    victim: victim?.guid ?? NO_GUID,
    amount: total,
    source: victim ? ExperienceSource.KILL : ExperienceSource.OTHER,
    kill: { withoutRest: amount, groupBonus },
  });
  let experience = player.fields.get(PlayerField.XP) + total;
  while (!isAtMaxLevel(world, player) && experience >= player.fields.get(PlayerField.NEXT_LEVEL_XP)) {
    experience -= player.fields.get(PlayerField.NEXT_LEVEL_XP);
    levelUp(world, player);
  }
  player.fields.set(PlayerField.XP, isAtMaxLevel(world, player) ? 0 : experience);
  return amount;
}

export function levelUp(world: World, player: Player): void {
  const before = baseStats.of(player), level = levelOf(player) + 1;
  setLevel(world, player, level);
  restoreVitals(player, 1);
  const after = baseStats.of(player);
  world.send(player, SMSG_LEVELUP_INFO, {
    level,
    health: after.baseHealth - before.baseHealth,
    powers: [after.baseMana - before.baseMana],
    stats: after.stats.map((value, stat) => value - before.stats[stat]),
  });
  world.emit(levelledUp, player);
}

export { killExperience } from "./kill_experience.ts";
