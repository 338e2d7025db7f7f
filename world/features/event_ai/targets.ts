/** Whom an action is aimed at. */
import { Power } from "../../../data/client/spell_codes.ts";
import { type Entity, isPlayer, isUnit, type Unit } from "../../kernel/entity.ts";
import { powerTypeOf } from "../../kernel/units.ts";
import { isInMeleeReach } from "../../rules/combat/targets.ts";
import { byDistance, enemiesOf, opponentOf, summonerOf, tapperOf } from "../creatures/api.ts";
import type { AiAction, Turn } from "./mind.ts";

/** `enemies` are those that suit the action, the most hated first. */
type Chooser = (turn: Turn, enemies: (skipped?: number) => Unit[]) => Entity | undefined;

export const Aim = { SELF: 0, SPELLS_OWN: 15, NEAREST_IN_AREA: 17 } as const;

const CHOOSERS = new Map<number, Chooser>([
  [Aim.SELF, ({ unit }) => unit],
  [1, ({ unit }) => opponentOf(unit)],
  [2, (_, enemies) => enemies(1)[0]],
  [3, (_, enemies) => enemies().at(-1)],
  [4, ({ world }, enemies) => world.random.pick(enemies())],
  [5, ({ world }, enemies) => world.random.pick(enemies(1))],
  [6, ({ invoker }) => invoker],
  [7, ({ invoker }) => invoker && (summonerOf(invoker) ?? invoker)],
  [8, ({ world }, enemies) => world.random.pick(enemies().filter(isPlayer))],
  [9, ({ world }, enemies) => world.random.pick(enemies(1).filter(isPlayer))],
  [10, ({ sender }) => sender],
  [11, ({ unit }) => summonerOf(unit)],
  [12, ({ found }) => found],
  [13, ({ world, unit }) => tapperOf(world, unit)],
  [14, ({ world, unit }) => tapperOf(world, unit)],
  [
    16,
    ({ world }, enemies) => world.random.pick(enemies().filter((enemy) => powerTypeOf(enemy) === Power.MANA)),
  ],
  [Aim.NEAREST_IN_AREA, ({ unit }, enemies) => byDistance(unit, enemies())[0]],
  [18, ({ unit }, enemies) => byDistance(unit, enemies()).findLast((enemy) => !isInMeleeReach(unit, enemy))],
]);

export function chooseTarget(
  turn: Turn,
  aim: number,
  suits: (enemy: Unit) => boolean = () => true,
): Unit | undefined {
  const chosen = CHOOSERS.get(aim)?.(
    turn,
    (skipped = 0) => enemiesOf(turn.unit).slice(skipped).filter(suits),
  );
  return chosen && isUnit(chosen) && !chosen.isGone ? chosen : undefined;
}

/** An action whose value at `index` names a target, and which fails without one. */
export function aimed(
  index: number,
  action: (turn: Turn, target: Unit, values: readonly number[]) => unknown,
): AiAction {
  return (turn, values) => {
    const target = chooseTarget(turn, values[index]);
    return target ? action(turn, target, values) : false;
  };
}
