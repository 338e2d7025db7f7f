/** What a vendor has for sale. */
import { NpcFlag } from "../../../data/content/creatures.ts";
import { Bonding, type ItemTemplate } from "../../../data/content/items.ts";
import type { Player, Unit } from "../../kernel/entity.ts";
import { classOf, levelOf, raceOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import type { Guid } from "../../protocol/guid.ts";
import {
  BuyFailure,
  MAX_VENDOR_ITEMS,
  SMSG_BUY_FAILED,
  SMSG_BUY_ITEM,
  SMSG_LIST_INVENTORY,
} from "../../protocol/messages/vendors.ts";
import { holds } from "../../rules/conditions.ts";
import { hasHeldRank } from "../../rules/honor_rank.ts";
import { type Destination, type Plan, type Result, WORTHLESS } from "../../rules/inventory/plan.ts";
import { isWorn, positionOf } from "../../rules/inventory/positions.ts";
import { newItem } from "../../rules/inventory/state.ts";
import { reportRefusal, transfer } from "../../rules/inventory/transfer.ts";
import { freeOffHand, maskAllows, wear } from "../../rules/inventory/wearing.ts";
import { factionOf, priceFor, rankWith } from "../../rules/reputation.ts";
import { findNpc } from "../creatures/api.ts";
import { waresListing } from "./api.ts";
import { stockOf, takeFromStock, type Ware } from "./stock.ts";

/** What is left of a price after the best discounts, for reputation and rank. */
const LEAST_SHARE_OF_PRICE = 0.8;

export interface Order {
  readonly vendor: Guid;
  readonly entry: number;
  /** Of purchases, each of the item's `buyCount`. */
  readonly count: number;
}

export function listWares(world: World, player: Player, vendor: Unit): void {
  const items = waresOf(world, player, vendor).map((ware, i) => ({
    ...ware.template,
    slot: i + 1,
    stock: stockOf(world, vendor, ware),
    price: priceFor(world, player, vendor, ware.price),
  }));
  world.send(player, SMSG_LIST_INVENTORY, {
    vendor: vendor.guid,
    items,
    error: items.length === 0 ? 0 : undefined,
  });
}

export function buy(world: World, player: Player, order: Order, into?: Destination): void {
  const refuse = (result: number): void => world.send(player, SMSG_BUY_FAILED, { ...order, result });
  const vendor = findNpc(world, player, order.vendor, NpcFlag.VENDOR);
  if (!vendor) return refuse(BuyFailure.TOO_FAR);
  const wares = waresOf(world, player, vendor),
    index = wares.findIndex(({ template }) => template.entry === order.entry);
  if (index < 0) return refuse(BuyFailure.CANT_FIND_ITEM);
  const ware = wares[index],
    { template } = ware,
    count = Math.max(1, order.count),
    total = template.buyCount * count;
  if (stockOf(world, vendor, ware) < total) return refuse(BuyFailure.ITEM_ALREADY_SOLD);
  if (!isTrustedWith(world, player, vendor, template)) return refuse(BuyFailure.REPUTATION_TOO_LOW);
  if (!hasEarned(player, template)) return refuse(BuyFailure.RANK_TOO_LOW);
  const price = priceFor(world, player, vendor, ware.price * count);
  const refusal = transfer(
    world,
    player,
    (plan) => plan.pay(price) || deliver(plan, ware, total, into),
  );
  if (refusal === InventoryResult.NOT_ENOUGH_MONEY) return refuse(BuyFailure.NOT_ENOUGH_MONEY);
  if (refusal) return reportRefusal(world, player, refusal, { entry: template.entry });
  takeFromStock(world, vendor, ware, total);
  world.send(player, SMSG_BUY_ITEM, {
    vendor: vendor.guid,
    slot: index + 1,
    stock: stockOf(world, vendor, ware),
    count,
  });
}

/** Where an item names a rank but no faction, the vendor's own is meant. */
function isTrustedWith(world: World, player: Player, vendor: Unit, ware: ItemTemplate): boolean {
  return rankWith(player, ware.requiredFaction ?? factionOf(world, vendor)) >=
    (ware.requiredFactionRank ?? 0);
}

/** A reward of rank cannot be bought ahead of its level, as other wares can. */
function hasEarned(player: Player, { requiredHonorRank, requiredLevel }: ItemTemplate): boolean {
  return !requiredHonorRank || (hasHeldRank(player, requiredHonorRank) && levelOf(player) >= requiredLevel);
}

/** A purchase that is dropped on an equipment or bag slot is put on. */
function deliver(
  plan: Plan,
  { template: ware, price }: Ware,
  count: number,
  into: Destination | undefined,
): Result {
  const isWorthless =
    price < Math.min(ware.buyPrice, ware.sellPrice * ware.buyCount / LEAST_SHARE_OF_PRICE) || undefined;
  const position = into?.slot === undefined ? undefined : positionOf({ bag: into.bag, slot: into.slot });
  if (position === undefined || !isWorn(position)) {
    return plan.give([{ item: ware.entry, count, isWorthless }], "npc", into);
  }
  if (count !== 1 || plan.items.has(position)) return InventoryResult.ITEM_CANT_BE_EQUIPPED;
  plan.receipts.push({ item: ware.entry, count, position, source: "npc" });
  return plan.checkUnique(ware, count) ||
    wear(plan, { ...newItem(ware, count), ...isWorthless && WORTHLESS }, position) || freeOffHand(plan);
}

/** Left out is what is for other races, and what is for other classes and could not be passed on. */
function waresOf(world: World, player: Player, vendor: Unit): Ware[] {
  const { rows } = world.emit(waresListing, {
    vendor,
    rows: [...world.content.vendors.get(vendor.entry) ?? []],
  });
  return rows
    .filter(({ condition }) => holds(world, player, condition))
    .filter(({ item }) => world.content.items.has(item))
    .filter(({ item }, index, all) => all.findIndex((row) => row.item === item) === index)
    .map(({ item, stock, price }) => {
      const template = world.content.items.get(item)!;
      return { template, stock, price: price ?? template.buyPrice };
    })
    .filter(({ template }) => maskAllows(template.allowedRaces, raceOf(player)))
    .filter(({ template }) =>
      template.bonding !== Bonding.ON_PICK_UP || maskAllows(template.allowedClasses, classOf(player))
    )
    .slice(0, MAX_VENDOR_ITEMS);
}
