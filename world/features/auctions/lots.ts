/** What is up for auction. A lot is a record, which holds the item and the highest bid. */
import { MINUTE_MS } from "../../../lib/time.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { type Item, ITEM_SHAPE } from "../../rules/inventory/state.ts";

export interface Lot {
  readonly id: number;
  /** Where it was put up. */
  readonly house: number;
  /** A character's id, or `BOT`. */
  readonly seller: number;
  readonly item: Item;
  readonly startBid: number;
  /** 0 for none. */
  readonly buyout: number;
  readonly deposit: number;
  /** In milliseconds since 1970. */
  readonly endsAt: number;
  readonly highest?: { readonly bidder: number; readonly bid: number };
}

/** The houses of one side share their lots. */
export interface Market {
  readonly houses: readonly number[];
  /** Of the vendor's price, for each two hours. */
  readonly depositPercent: number;
  readonly cutPercent: number;
}

export const LOTS: PartFormat<Lot> = {
  name: "lot",
  version: 2,
  shape: {
    id: Number,
    house: Number,
    seller: Number,
    item: ITEM_SHAPE,
    startBid: Number,
    buyout: Number,
    deposit: Number,
    endsAt: Number,
    "highest?": { bidder: Number, bid: Number },
  },
  upgrade: (saved) => saved as Lot,
};
/** No character has this id. */
export const BOT = 0;

const House = {
  STORMWIND: 1,
  IRONFORGE: 2,
  DARNASSUS: 3,
  UNDERCITY: 4,
  THUNDER_BLUFF: 5,
  ORGRIMMAR: 6,
  GOBLIN: 7,
} as const;
export const MARKETS: readonly Market[] = [
  { houses: [House.STORMWIND, House.IRONFORGE, House.DARNASSUS], depositPercent: 5, cutPercent: 5 },
  { houses: [House.ORGRIMMAR, House.UNDERCITY, House.THUNDER_BLUFF], depositPercent: 5, cutPercent: 5 },
  { houses: [House.GOBLIN], depositPercent: 25, cutPercent: 15 },
];
/** By the auctioneer's faction template. Any other goes by its side. */
const HOUSES_BY_FACTION: Readonly<Record<number, number>> = {
  55: House.IRONFORGE,
  534: House.IRONFORGE,
  80: House.DARNASSUS,
  68: House.UNDERCITY,
  104: House.THUNDER_BLUFF,
  120: House.GOBLIN,
  474: House.GOBLIN,
  855: House.GOBLIN,
};
const Side = { ALLIANCE: 0x2, HORDE: 0x4 } as const;
const INCREMENT_PERCENT = 5;

export const sellerOf = ({ seller }: Lot): number => seller;
export const bidderOf = ({ highest }: Lot): number | undefined => highest?.bidder;

export function houseOf(world: World, auctioneer: Unit): number {
  const faction = auctioneer.fields.get(UnitField.FACTION_TEMPLATE),
    sides = world.content.factionTemplates.get(faction)?.groupMask ?? 0;
  if (faction in HOUSES_BY_FACTION) return HOUSES_BY_FACTION[faction];
  if (sides & Side.ALLIANCE) return House.STORMWIND;
  return sides & Side.HORDE ? House.ORGRIMMAR : House.GOBLIN;
}

export function marketOf(house: number): Market {
  return MARKETS.find(({ houses }) => houses.includes(house))!;
}

export function isIn(market: Market, { house }: Lot): boolean {
  return market.houses.includes(house);
}

/** By how much the next bid must be higher. */
export function incrementOn(bid: number): number {
  return Math.max(1, Math.floor(bid / 100) * INCREMENT_PERCENT);
}

export function cutOf({ house, highest }: Lot): number {
  return Math.floor((highest?.bid ?? 0) * marketOf(house).cutPercent / 100);
}

export function putUp(world: World, lot: Omit<Lot, "id" | "endsAt">, minutes: number): Lot {
  const numbered = { ...lot, id: world.nextNumber("lot"), endsAt: world.unixMs + minutes * MINUTE_MS };
  world.records.of(LOTS).set(numbered.id, numbered);
  return numbered;
}
