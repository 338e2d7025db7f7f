/** A market for a small realm: it offers what creatures and chests give, and buys what players sell cheap. */
import type { Content } from "../../../data/content/content.ts";
import type { ItemTemplate } from "../../../data/content/items.ts";
import type { Range } from "../../../data/content/spawns.ts";
import { MINUTE_MS } from "../../../lib/time.ts";
import { World } from "../../kernel/world.ts";
import { AUCTION_MINUTES } from "../../protocol/messages/auctions.ts";
import { MAX_MONEY } from "../../rules/inventory/plan.ts";
import { newItem, rollProperty } from "../../rules/inventory/state.ts";
import { BOT, isIn, type Lot, LOTS, type Market, MARKETS, putUp, sellerOf } from "./lots.ts";
import { placeBid } from "./settling.ts";

const MAX_NEW_LOTS_PER_ROUND = 200;
const BEST_QUALITY = 3;
/** In multiples of what a vendor pays. It asks for more than it gives, so that nobody gains by going round. */
const ASKS: Range = [4, 8];
const GIVES = 3;
const START_BID_SHARE = 0.8;
/** For each cheap lot, each minute. */
const BUYING_CHANCE = 10;

export function auctionBot(world: World): void {
  if (!world.settings.auctionBotLots) return;
  const wares = waresOf(world.content);
  const round = (): void => {
    world.after(MINUTE_MS, undefined, round);
    for (const market of wares.length > 0 ? MARKETS : []) restock(world, market, wares);
    const bargains = world.records.of(LOTS).values().filter((lot) => isBargain(world, lot)).toArray();
    for (const lot of bargains) if (world.random.chance(BUYING_CHANCE)) placeBid(world, lot, BOT, lot.buyout);
  };
  world.after(0, undefined, round);
}

function waresOf({ creatureLoot, gameObjectLoot, referenceLoot, items }: Content): ItemTemplate[] {
  const rows = [creatureLoot, gameObjectLoot, referenceLoot].flatMap((table) => [...table.values()].flat());
  return [
    ...new Set(
      rows.flatMap(({ item, reference, isQuestOnly }) =>
        reference || isQuestOnly ? [] : items.get(item) ?? []
      ),
    ),
  ]
    .filter((template) =>
      template.sellPrice > 0 && template.quality > 0 && template.quality <= BEST_QUALITY &&
      !newItem(template, 1).isBound
    );
}

function restock(world: World, market: Market, wares: readonly ItemTemplate[]): void {
  const { random } = world,
    own = world.records.of(LOTS).withKey(sellerOf, BOT).filter((lot) => isIn(market, lot));
  for (
    let left = Math.min(MAX_NEW_LOTS_PER_ROUND, world.settings.auctionBotLots - own.length);
    left > 0;
    left--
  ) {
    const template = random.pick(wares),
      item = newItem(template, random.int(1, template.stackSize), rollProperty(world, template));
    const buyout = Math.min(MAX_MONEY, Math.ceil(template.sellPrice * item.count * random.float(...ASKS)));
    const lot = {
      house: market.houses[0],
      seller: BOT,
      item,
      buyout,
      startBid: Math.ceil(START_BID_SHARE * buyout),
      deposit: 0,
    };
    putUp(world, lot, random.pick(AUCTION_MINUTES));
  }
}

/** It never pays what a vendor would ask. */
function isBargain({ content, unixMs }: World, { seller, item, buyout, endsAt }: Lot): boolean {
  const template = seller !== BOT && buyout > 0 && endsAt > unixMs && content.items.get(item.entry);
  return template
    ? buyout <=
      item.count * Math.min(GIVES * template.sellPrice, template.buyPrice / template.buyCount || Infinity)
    : false;
}
