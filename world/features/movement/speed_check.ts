/**
 * A budget of distance that refills at the player's speed. Reports come late and in bursts, so no single
 * step can be judged by its own time. Height is taken on trust.
 */
import { Resource } from "../../kernel/component.ts";
import type { Player, Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { MoveFlag } from "../../protocol/movement_info.ts";
import { isHeldInPlace } from "../../rules/control/state.ts";
import { isRooted } from "../../rules/motion/orders.ts";

export const BURST_SECONDS = 5;
/** For clocks that differ, and for jumps. */
export const TOLERANCE = 1.05;
/** What a player may still run while the order that roots it is on its way. */
const ROOTED_SECONDS = 0.5;

/** By character id, so that logging in again does not fill one up. */
const budgets = new Resource(() => new Map<number, { yards: number; filledAt: number }>());

/** Takes a step of so many yards out of the budget, or returns false where the budget does not cover it. `mover` may be a possessed unit. */
export function maySpendStep(world: World, player: Player, step: number, mover: Unit = player): boolean {
  const budget = budgets.of(world).getOrInsert(player.session.character.id, { yards: Infinity, filledAt: 0 });
  const { speeds: { run, runBack, swim }, info } = mover.motion;
  const speed = TOLERANCE * Math.max(run, runBack, info.flags & MoveFlag.SWIMMING ? swim : 0);
  const isHeld = mover === player ? isRooted(player) : isHeldInPlace(mover);
  budget.yards = isHeld
    ? Math.min(budget.yards, speed * ROOTED_SECONDS)
    : Math.min(budget.yards + speed * (world.now - budget.filledAt) / 1000, speed * BURST_SECONDS);
  budget.filledAt = world.now;
  if (step > budget.yards) return false;
  budget.yards -= step;
  return true;
}
