/** Pages of lots. A search tests each kind of item once, however many lots there are of it. */
import { InventoryType, ItemClass, type ItemTemplate } from "../../../data/content/items.ts";
import { Resource } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { World } from "../../kernel/world.ts";
import type { BodyOf } from "../../protocol/message.ts";
import {
  ANY_KIND,
  CMSG_AUCTION_LIST_ITEMS,
  LOTS_PER_PAGE,
  SMSG_AUCTION_LIST_RESULT,
} from "../../protocol/messages/auctions.ts";
import { shownGoods } from "../../rules/inventory/handing_over.ts";
import { checkUse } from "../../rules/inventory/wearing.ts";
import { knowsSpell } from "../spellbook/api.ts";
import { incrementOn, isIn, type Lot, LOTS, type Market, marketOf, MARKETS } from "./lots.ts";

export type Page = BodyOf<typeof SMSG_AUCTION_LIST_RESULT>;
export type Search = BodyOf<typeof CMSG_AUCTION_LIST_ITEMS>;

/** By the item's entry. */
const lowerNames = new Resource(() => new Map<number, string>());

/** One number for a market and an item's entry. */
function shelfOf({ house, item }: Lot): number {
  return item.entry * MARKETS.length + MARKETS.indexOf(marketOf(house));
}

/** Sorts the lots now, so that the first search need not. */
export function prepareSearches(world: World): void {
  for (const shelf of world.records.of(LOTS).groupedBy(shelfOf).values()) {
    lowerNameOf(world, shelf.values().next().value!.item.entry);
  }
}

export function search(world: World, player: Player, market: Market, wanted: Search): Page {
  const marketIndex = MARKETS.indexOf(market), name = wanted.name.trim().toLowerCase(), found: Lot[] = [];
  let total = 0;
  for (const [key, shelf] of world.records.of(LOTS).groupedBy(shelfOf)) {
    if (key % MARKETS.length !== marketIndex) continue;
    const entry = (key - marketIndex) / MARKETS.length;
    if (name && !lowerNameOf(world, entry).includes(name)) continue;
    const template = world.content.items.get(entry);
    if (!template || !isOfKind(template, wanted)) continue;
    if (wanted.isUsableOnly && !isUsable(world, player, template)) continue;
    if (found.length < LOTS_PER_PAGE && total + shelf.size > wanted.offset) {
      found.push(
        ...shelf.values().drop(Math.max(0, wanted.offset - total)).take(LOTS_PER_PAGE - found.length),
      );
    }
    total += shelf.size;
  }
  return { lots: found.map((lot) => shown(world, lot)), total };
}

export function pageOf(world: World, market: Market, lots: readonly Lot[], offset: number): Page {
  world.effort.noteRows(lots.length);
  const here = lots.filter((lot) => isIn(market, lot) && world.content.items.has(lot.item.entry));
  return {
    lots: here.slice(offset, offset + LOTS_PER_PAGE).map((lot) => shown(world, lot)),
    total: here.length,
  };
}

function isOfKind(template: ItemTemplate, wanted: Search): boolean {
  const { requiredLevel, inventoryType } = template,
    fits = (asked: number, own: number): boolean => asked === ANY_KIND || asked === own;
  const isRobeForChest = wanted.inventoryType === InventoryType.CHEST && inventoryType === InventoryType.ROBE;
  return fits(wanted.itemClass, template.class) && fits(wanted.subclass, template.subclass) &&
    (fits(wanted.inventoryType, inventoryType) || isRobeForChest) && template.quality >= wanted.minQuality &&
    requiredLevel >= wanted.minLevel && requiredLevel <= (wanted.maxLevel || Infinity);
}

/** A recipe that the player knows is of no use. */
function isUsable(world: World, player: Player, template: ItemTemplate): boolean {
  const taught = template.class === ItemClass.RECIPE &&
    world.content.spells.get(template.spells[0]?.spell)?.effects[0]?.triggerSpell;
  return !(taught && knowsSpell(player, taught)) && !checkUse(world, player, template);
}

function lowerNameOf(world: World, entry: number): string {
  const names = lowerNames.of(world);
  return names.get(entry) ??
    names.getOrInsert(entry, world.content.items.get(entry)?.name.toLowerCase() ?? "");
}

function shown(
  world: World,
  { id, item, seller, startBid, buyout, endsAt, highest }: Lot,
): Page["lots"][number] {
  return {
    ...shownGoods(world.content, item),
    id,
    seller: BigInt(seller),
    startBid,
    buyout,
    remainingMs: Math.max(0, endsAt - world.unixMs),
    bidder: BigInt(highest?.bidder ?? 0),
    bid: highest?.bid ?? 0,
    increment: highest ? incrementOn(highest.bid) : 0,
  };
}
