/** Selling, and buying back the last few things sold at the price that they fetched. */
import { NpcFlag } from "../../../data/content/creatures.ts";
import { clamp } from "../../../lib/math.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { BUYBACK_SLOTS, FIRST_BUYBACK_SLOT } from "../../protocol/codes/slots.ts";
import { PlayerField } from "../../protocol/fields.ts";
import type { BodyOf } from "../../protocol/message.ts";
import {
  BuyFailure,
  CMSG_BUYBACK_ITEM,
  CMSG_SELL_ITEM,
  SellFailure,
  SMSG_BUY_FAILED,
  SMSG_SELL_ITEM,
} from "../../protocol/messages/vendors.ts";
import { checkRemoval } from "../../rules/inventory/moves.ts";
import type { Plan, Result } from "../../rules/inventory/plan.ts";
import { BUYBACK_POSITIONS } from "../../rules/inventory/positions.ts";
import { findOwned, type Item, itemsOf, templateOfItem } from "../../rules/inventory/state.ts";
import { reportRefusal, transfer } from "../../rules/inventory/transfer.ts";
import { findNpc } from "../creatures/api.ts";

/** The client sorts sales by their times, which CMaNGOS counts from here. */
const FIRST_SALE_TIME = 30 * 3600;

export function sell(world: World, player: Player, sale: BodyOf<typeof CMSG_SELL_ITEM>): void {
  const refuse = (result: number): void => world.send(player, SMSG_SELL_ITEM, { ...sale, result });
  if (!findNpc(world, player, sale.vendor, NpcFlag.VENDOR)) return refuse(SellFailure.CANT_FIND_VENDOR);
  const from = findOwned(itemsOf.of(player), sale.item);
  if (from === undefined) return refuse(SellFailure.CANT_FIND_ITEM);
  const item = itemsOf.of(player).get(from)!, count = sale.count || item.count;
  const isSaleable = count <= item.count && !item.isWorthless && templateOfItem(world, item).sellPrice > 0;
  if (
    !isSaleable ||
    transfer(world, player, (plan) => checkRemoval(plan, from) || handOver(plan, plan.lift(from, count)))
  ) {
    refuse(SellFailure.CANT_SELL_ITEM);
  }
}

export function buyBack(
  world: World,
  player: Player,
  { vendor, slot }: BodyOf<typeof CMSG_BUYBACK_ITEM>,
): void {
  const from = BUYBACK_POSITIONS[slot - FIRST_BUYBACK_SLOT], item = itemsOf.of(player).get(from);
  const refuse = (result: number): void =>
    world.send(player, SMSG_BUY_FAILED, { vendor, entry: item?.entry ?? 0, result });
  if (!findNpc(world, player, vendor, NpcFlag.VENDOR)) return refuse(BuyFailure.TOO_FAR);
  if (!item) return refuse(BuyFailure.CANT_FIND_ITEM);
  const refusal = transfer(
    world,
    player,
    (plan) =>
      plan.pay(worthOf(world, item)) || plan.checkUnique(templateOfItem(world, item), item.count) ||
      (plan.store(plan.lift(from)) === undefined ? InventoryResult.INVENTORY_FULL : InventoryResult.OK),
  );
  if (refusal === InventoryResult.NOT_ENOUGH_MONEY) refuse(BuyFailure.NOT_ENOUGH_MONEY);
  else reportRefusal(world, player, refusal, { first: item });
}

export function showBuybackPrices(world: World, player: Player): void {
  BUYBACK_POSITIONS.forEach((position, i) => {
    const item = itemsOf.of(player).get(position);
    player.fields.set(PlayerField.BUYBACK_PRICES + i, item ? worthOf(world, item) : 0);
    player.fields.set(PlayerField.BUYBACK_TIMES + i, item ? FIRST_SALE_TIME + i : 0);
  });
}

/** The buyback slots run from the oldest sale to the newest, and the oldest gives way. */
function handOver(plan: Plan, item: Item): Result {
  const earlier = BUYBACK_POSITIONS.filter((each) => plan.items.has(each)).map((each) => plan.lift(each));
  [...earlier, item].slice(-BUYBACK_SLOTS).forEach((sold, i) => plan.items.set(BUYBACK_POSITIONS[i], sold));
  return plan.earn(worthOf(plan.world, item));
}

/** An item that its charges use up is worth the share of them that is left. */
function worthOf(world: World, item: Item): number {
  const { sellPrice, spells } = templateOfItem(world, item),
    spell = spells.findIndex(({ charges }) => charges < 0);
  const full = spells[spell]?.charges ?? 1;
  return Math.floor(sellPrice * item.count * clamp((item.charges[spell] ?? full) / full, 0, 1));
}
