/** Weapon skills and defence grow by blows given and taken. */
import { Stat } from "../../../data/client/spell_codes.ts";
import { CreatureType } from "../../../data/content/creatures.ts";
import { ln } from "../../../lib/math.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { weaponSkillFor } from "../../rules/combat/combatants.ts";
import { struck } from "../../rules/combat/damage.ts";
import { isEvading } from "../../rules/combat/threat.ts";
import { isOfPlayers } from "../../rules/ownership.ts";
import { Skill, type SkillState, skillState } from "../../rules/skills.ts";
import { statOf } from "../../rules/stats/base.ts";
import { templateOf } from "../creatures/api.ts";
import { raiseSkill } from "./api.ts";

/** The last points below the maximum come far more slowly than those before. */
const LAST_POINTS = 7;
const MOST_FROM_INTELLECT = 0.1;
/** That most is reached with this much intellect for each level. */
const INTELLECT_PER_LEVEL = 12.5;

export function practice(world: World): void {
  world.on(struck, ({ attacker, victim, hand }) => {
    if (hand === undefined) return;
    if (isPlayer(attacker) && isWorthyFoe(victim)) {
      const wits = Math.min(1, statOf(attacker, Stat.INTELLECT) / (INTELLECT_PER_LEVEL * levelOf(attacker)));
      exercise(world, attacker, weaponSkillFor(attacker, hand), MOST_FROM_INTELLECT * wits);
    }
    if (isPlayer(victim) && isWorthyFoe(attacker)) exercise(world, victim, Skill.DEFENCE, 0);
  });
}

/** From 0 up, and past 1 for one who is far behind. */
export function chanceToImprove({ value, max }: SkillState, level: number): number {
  const room = max - value;
  if (room < LAST_POINTS) return room * room / (LAST_POINTS * max);
  return LAST_POINTS / max + 0.22 * (1 + 12 / level) * ln((room + 5) / 12);
}

function isWorthyFoe(unit: Unit): boolean {
  return !isOfPlayers(unit) && !isEvading(unit) && templateOf(unit)?.type !== CreatureType.CRITTER;
}

function exercise(world: World, player: Player, skill: number, addedChance: number): void {
  const state = skillState(player, skill);
  if (!state || state.value >= state.max) return;
  if (world.random.chance(100 * (chanceToImprove(state, levelOf(player)) + addedChance))) {
    raiseSkill(world, player, skill);
  }
}
