/** Both have accepted: all of it changes hands, or none. */
import { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { ENCHANTING_SLOT, SMSG_TRADE_STATUS, TradeStatus } from "../../protocol/messages/trade.ts";
import { canHandOver, receive } from "../../rules/inventory/handing_over.ts";
import { Plan, type Result } from "../../rules/inventory/plan.ts";
import { countIn, findOwned, type Item, itemGuid, itemsOf } from "../../rules/inventory/state.ts";
import { exchange } from "../../rules/inventory/transfer.ts";
import { logMove } from "../../rules/move_log.ts";
import { finishCast } from "../../rules/spells/cast.ts";
import { checkFinish } from "../../rules/spells/checks.ts";
import { refuseCast } from "../../rules/spells/notices.ts";
import type { Cast } from "../../rules/spells/state.ts";
import { endTrade, otherSide, setCast, type Side } from "./window.ts";

export function closeDeal(world: World, one: Side): void {
  const sides = [one, otherSide(one)] as const;
  for (const side of sides) {
    const failure = side.cast && checkCast(world, side, side.cast);
    if (failure === undefined) continue;
    refuseCast(world, side.player, side.cast!.spell.id, failure);
    return setCast(world, side, undefined);
  }

  endTrade(world, one.player);
  const other = sides[1], fromOne: Item[] = [], fromOther: Item[] = [];
  let atFault: Side | undefined;
  const blame = (side: Side, result: Result): Result => {
    if (result) atFault = side;
    return result;
  };
  const refusal = exchange(
    world,
    one.player,
    other.player,
    (onesPlan, othersPlan) =>
      blame(one, give(onesPlan, one, fromOne)) || blame(other, give(othersPlan, other, fromOther)) ||
      blame(one, take(onesPlan, other.money, fromOther)) ||
      blame(other, take(othersPlan, one.money, fromOne)),
  );
  if (!refusal) {
    const [onesId, othersId] = sides.map(({ player }) => player.session.character.id);
    logMove(world, { kind: "trade", from: onesId, to: othersId, items: fromOne, money: one.money });
    logMove(world, { kind: "trade", from: othersId, to: onesId, items: fromOther, money: other.money });
  }
  for (const { cast } of refusal ? [] : sides) if (cast) finishCast(world, { ...cast, isTriggered: true });
  for (const side of sides) {
    const failure = refusal ? { result: refusal, isTheirs: side !== atFault } : undefined;
    world.send(side.player, SMSG_TRADE_STATUS, {
      status: refusal ? TradeStatus.FAILED : TradeStatus.COMPLETE,
      failure,
    });
  }
}

/** An item that casts the spell cannot be given away too. */
function checkCast(world: World, { items }: Side, cast: Cast): number | undefined {
  const isSourceAtHand = !cast.item || (findOwned(itemsOf.of(cast.caster), cast.item.guid) !== undefined &&
    !items.some((item) => itemGuid(item) === cast.item!.guid));
  return isSourceAtHand ? checkFinish(world, cast) : CastFailure.ITEM_GONE;
}

function give(plan: Plan, { items, money, cast }: Side, given: Item[]): Result {
  for (const offered of items.slice(0, ENCHANTING_SLOT).filter(Boolean)) {
    const position = findOwned(plan.items, itemGuid(offered));
    if (position === undefined || !canHandOver(plan, position)) return InventoryResult.ITEM_NOT_FOUND;
    given.push(plan.lift(position));
  }
  const needs = [
    ...cast?.spell.reagents ?? [],
    ...cast?.spell.totems.map((item) => ({ item, count: 1 })) ?? [],
  ];
  if (needs.some(({ item, count }) => countIn(plan.items, item) < count)) {
    return InventoryResult.ITEM_NOT_FOUND;
  }
  return plan.pay(money);
}

function take(plan: Plan, money: number, items: readonly Item[]): Result {
  return items.reduce((result, item) => result || receive(plan, item), plan.earn(money));
}
