/** Vendors. Stand beside one. Prices are in copper. */
import type { EventData } from "../../contract/events.ts";
import type { Game } from "../game.ts";
import {
  type Amount,
  countIn,
  ignoredBy,
  itemFor,
  itemLabel,
  pick,
  type Target,
  unitInReach,
} from "../names.ts";
import { failure, type Outcome } from "../outcome.ts";
import { type Goods, goodsOf, goodsReceived, ignored, inventoryRefusal, inWords } from "../receipts.ts";

const SALE_HINTS: Record<string, string> = {
  cant_sell_item: "No vendor buys what has no sellPrice, or a bag with something in it.",
};

/** Each ware is an `ItemInfo` with its `price`, which buys `buyCount` of it. Fails with `not_a_vendor`. */
export async function vendorList(
  game: Game,
  vendor: Target,
): Promise<Outcome<"listed", Pick<EventData["SMSG_LIST_INVENTORY"], "items">>> {
  const unit = unitInReach(game, vendor), { guid } = unit;
  const list = await game.ask("vendor_list", { guid }, (heard) => {
    return heard.first("SMSG_LIST_INVENTORY", ({ vendorGuid }) => vendorGuid === guid);
  });
  if (list) return { ok: true, status: "listed", items: list.items };
  return ignoredBy(game, unit, failure("not_a_vendor", `${unit.name} sells nothing.`));
}

/**
 * Buys a ware by id or name: `buyItem(vendor, "Bread", { count: 2 })`. A slot number is accepted and not needed.
 * Fails with `not_sold_here`, `not_enough_money` or `inventory_full`.
 */
export async function buyItem(
  game: Game,
  vendor: Target,
  item: number | string,
  slotOrOptions?: number | { count?: number },
  count: number = 1,
): Promise<Outcome<"bought", { items: Goods[]; cost: number }>> {
  const { guid } = unitInReach(game, vendor), list = await vendorList(game, guid);
  if (!list.ok) return list;
  const { itemId, price } = pick(list.items, item, itemLabel, {
    status: "not_sold_here",
    among: "the wares",
  });
  const purchases = typeof slotOrOptions === "object" ? slotOrOptions.count ?? count : count;
  const heard = await game.settle("buy_item", { guid, itemId, count: purchases });
  const items = goodsReceived(game, heard),
    refusal = heard.first("SMSG_BUY_FAILED"),
    cost = price * purchases;
  if (items.length > 0) return { ok: true, status: "bought", items, cost };
  if (!refusal) return inventoryRefusal(heard) ?? ignored(game);
  return failure(
    refusal.reason,
    `${inWords(refusal.reason)} It costs ${cost}, and you have ${game.state.money}.`,
  );
}

/** Sells some of a carried item, or its whole stack. Fails with `cant_sell_item`. */
export async function sellItem(
  game: Game,
  vendor: Target,
  item: Target,
  amount?: Amount,
): Promise<Outcome<"sold", { item: Goods; money: number }>> {
  const { state } = game, unit = unitInReach(game, vendor), before = state.money;
  const [stack] = itemFor<[]>(game, [item], state.bag().items);
  const left = (): number => state.inventory.find(({ guid }) => guid === stack.guid)?.count ?? 0;
  const heard = game.heardAfter(
    await game.act("sell_item", { guid: unit.guid, itemGuid: stack.guid, count: countIn(amount) }),
  );
  await game.answer(() => left() < stack.count || heard.first("SMSG_SELL_ITEM"));
  const sold = goodsOf({ ...stack, count: stack.count - left() }), refusal = heard.first("SMSG_SELL_ITEM");
  if (sold.count > 0) return { ok: true, status: "sold", item: sold, money: state.money - before };
  if (!refusal) return ignoredBy(game, unit, ignored(game));
  const isTooMany = (countIn(amount) ?? 0) > stack.count;
  const hint = isTooMany ? `That stack holds only ${stack.count}.` : SALE_HINTS[refusal.reason];
  return ignoredBy(game, unit, failure(refusal.reason, hint ?? inWords(refusal.reason)));
}

/**
 * Undoes a sale in `state.bag().buyback`, the latest of that name or id, for what it fetched. Any vendor will do.
 * Fails with `not_sold`, `not_enough_money` or `inventory_full`.
 */
export async function buyBack(
  game: Game,
  vendor: Target,
  item: number | string,
): Promise<Outcome<"bought", { item: Goods; cost: number }>> {
  const { state } = game, unit = unitInReach(game, vendor);
  const sold = pick(state.bag().buyback.toReversed(), item, itemLabel, {
    status: "not_sold",
    among: "what you have lately sold",
  });
  const heard = await game.settle("buyback_item", { guid: unit.guid, slot: sold.slot });
  if (state.bag().buyback.every(({ guid }) => guid !== sold.guid)) {
    return { ok: true, status: "bought", item: goodsOf(sold), cost: sold.price };
  }
  const refusal = heard.first("SMSG_BUY_FAILED");
  if (!refusal) return inventoryRefusal(heard) ?? ignored(game);
  const hint = `${inWords(refusal.reason)} It costs ${sold.price}, and you have ${state.money}.`;
  return ignoredBy(game, unit, failure(refusal.reason, hint));
}

/** Mends all that you wear or carry. Fails with `not_a_repairer`, or `not_enough_money` for all of it. */
export async function repairAll(game: Game, smith: Target): Promise<Outcome<"repaired", { cost: number }>> {
  const { state } = game, { guid, name, roles } = unitInReach(game, smith), before = state.money;
  if (!roles?.includes("repair")) return failure("not_a_repairer", `${name} mends nothing.`);
  if (!state.self.alive) return ignored(game);
  await game.settle("repair_all", { guid });
  const cost = before - state.money,
    damaged = state.inventory.filter((item) => item.durability !== item.maxDurability);
  if (damaged.length === 0) return { ok: true, status: "repaired", cost };
  return failure("not_enough_money", `Still damaged: ${damaged.map((item) => item.name).join(", ")}.`, {
    cost,
  });
}
