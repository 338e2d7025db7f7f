/** How likely a task is to fail, and to teach. */
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { skillState, Trade } from "../../rules/skills.ts";
import { raiseSkill } from "../skills/api.ts";

/** The values of a skill at which a task turns each colour. Below them all it is orange. */
export interface Colours {
  readonly yellow: number;
  readonly green: number;
  readonly grey: number;
}

const HIGHEST_SKILL = 300;
const PERCENT = { orange: 100, yellow: 75, green: 25, grey: 0 } as const;
/** The chance to learn from ore and hides halves with each so many points. */
const POINTS_PER_HALVING = 75;
const SLOWING: readonly number[] = [Trade.MINING, Trade.SKINNING];
/** On one try a worker is this much worse or better than its skill. */
const FORM: readonly [number, number] = [-25, 37];

export function chanceToLearn(value: number, { yellow, green, grey }: Colours): number {
  if (value >= grey) return PERCENT.grey;
  if (value >= green) return PERCENT.green;
  return value >= yellow ? PERCENT.yellow : PERCENT.orange;
}

export function chanceFromGathering(skill: number, value: number, required: number): number {
  const base = required === 1 ? 5 : required;
  const chance = chanceToLearn(value, { yellow: base + 25, green: base + 50, grey: base + 100 });
  return SLOWING.includes(skill) ? chance / (1 << Math.floor(value / POINTS_PER_HALVING)) : chance;
}

/** `chanceAt` gives a percentage for the skill's value without bonuses. */
export function practise(
  world: World,
  player: Player,
  skill: number,
  chanceAt: (value: number) => number,
): void {
  const state = skillState(player, skill);
  if (state && world.random.chance(chanceAt(state.value))) raiseSkill(world, player, skill);
}

/** A master fails only at locks. */
export function fumbles(world: World, skill: number, value: number, required: number): boolean {
  if (value >= HIGHEST_SKILL && skill !== Trade.LOCKPICKING) return false;
  return required > value + world.random.int(...FORM);
}
