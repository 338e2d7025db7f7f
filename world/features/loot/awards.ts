/** Handing over what is shared. An item leaves the corpse only as it enters a bag. */
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import {
  SMSG_LOOT_CLEAR_MONEY,
  SMSG_LOOT_MONEY_NOTIFY,
  SMSG_LOOT_REMOVED,
} from "../../protocol/messages/loot.ts";
import { idOf } from "../../rules/character_ids.ts";
import type { Result } from "../../rules/inventory/plan.ts";
import { reportRefusal, transfer } from "../../rules/inventory/transfer.ts";
import { type HeldDrop, present, type Share, shareConsidered } from "./shares.ts";
import { isLooting } from "./window.ts";

/** Only to one who has a claim: a master is shown all that it hands out, also what it may not have itself. */
export function giveDrop(world: World, share: Share, drop: HeldDrop, to: Player): Result {
  const { allowed, isForEach } = share.claims.get(drop.slot)!;
  const refusal = allowed.has(idOf(to))
    ? transfer(world, to, (plan) => plan.give([drop], "loot"))
    : InventoryResult.LOOT_CANT_LOOT_THAT_NOW;
  reportRefusal(world, to, refusal, { entry: drop.item });
  if (refusal) return refusal;
  allowed.delete(idOf(to));
  if (!isForEach || allowed.size === 0) {
    share.held = { ...share.held, drops: share.held.drops.filter((each) => each !== drop) };
  }
  world.sendToAll(isForEach ? [to] : watching(world, share), SMSG_LOOT_REMOVED, { slot: drop.slot });
  share.onChange();
  return refusal;
}

/** By a roll, or by the master. The winner hears of it once it is committed, since no corpse outlasts a crash. */
export function award(world: World, share: Share, drop: HeldDrop, winner: Player): Result {
  const refusal = giveDrop(world, share, drop, winner);
  if (!refusal && world.saving.isWorking) world.saving.commit(winner);
  return refusal;
}

/** Evenly among the looters who are in the world. The odd coppers are the taker's, and what nobody can carry stays. */
export function splitMoney(world: World, share: Share, taker: Player): void {
  const { money } = share.held,
    isLeftOut = (each: Player): boolean => shareConsidered.isRefusedIn(world, each, {});
  if (money === 0) return;
  const looters = present(world, share.looters).filter((each) => !(share.isOfGroup && isLeftOut(each)));
  let left = money;
  for (const looter of looters) {
    const amount = Math.floor(money / looters.length) +
      (looter === (looters.includes(taker) ? taker : looters[0]) ? money % looters.length : 0);
    const refusal = transfer(world, looter, (plan) => plan.earn(amount));
    reportRefusal(world, looter, refusal);
    if (refusal || amount === 0) continue;
    left -= amount;
    if (looters.length > 1) world.send(looter, SMSG_LOOT_MONEY_NOTIFY, { amount });
  }
  if (left === money) return;
  share.held = { ...share.held, money: left };
  world.sendToAll(watching(world, share), SMSG_LOOT_CLEAR_MONEY, {});
  share.onChange();
}

function watching(world: World, { looters, entity }: Share): Player[] {
  return present(world, looters).filter((player) => isLooting(player, entity.guid));
}
