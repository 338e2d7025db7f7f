/** How long a search of a full auction house holds up a tick. */
import { ItemClass } from "../../data/content/items.ts";
import { withItems } from "../../tests/support/belongings.ts";
import { EVERY_LOT, startMarket, WARES } from "../../tests/support/market.ts";
import { BOT, putUp } from "../../world/features/auctions/lots.ts";
import { CMSG_AUCTION_LIST_ITEMS, SMSG_AUCTION_LIST_RESULT } from "../../world/protocol/messages/auctions.ts";
import { newItem } from "../../world/rules/inventory/state.ts";
import { type Benchmark, figuresOf, median } from "./figures.ts";

const LOTS_ON_OFFER = 50_000;
const KINDS_OF_ITEM = 10_000;
const RUNS = 101;
const SEARCHES = [
  {},
  { offset: LOTS_ON_OFFER - 50 },
  { name: "ware 99" },
  { itemClass: ItemClass.WEAPON, minLevel: 20, maxLevel: 30 },
  { isUsableOnly: true },
];

export const auctions: Benchmark = async () => {
  const kinds = Array.from({ length: KINDS_OF_ITEM }, (_, i) => [
    100_000 + i,
    [i % 2 ? WARES.blade : WARES.gem, { name: `Ware ${i} of the Market`, requiredLevel: i % 60 }],
  ]);
  await using market = await startMarket(1, {
    content: ({ items }) => ({ items: withItems(items, Object.fromEntries(kinds)) }),
  });
  const { realm } = market;
  for (let i = 0; i < LOTS_ON_OFFER; i++) {
    const item = newItem(realm.content.items.get(100_000 + i % KINDS_OF_ITEM)!, 1);
    putUp(realm.world, { house: 1, seller: BOT, item, startBid: 1, buyout: 0, deposit: 0 }, 1440);
  }
  await realm.clock.advance(2000);
  await market.restart();

  const timesMs: number[][] = [];
  for (const search of SEARCHES) {
    timesMs.unshift([]);
    while (timesMs[0].length < RUNS) {
      await realm.clock.advance(200);
      const before = realm.simulation.phaseMs.commands;
      await market.traders[0].ask(
        CMSG_AUCTION_LIST_ITEMS,
        { ...EVERY_LOT, ...search },
        SMSG_AUCTION_LIST_RESULT,
      );
      timesMs[0].push(realm.simulation.phaseMs.commands - before);
    }
  }
  const figure = figuresOf(`A search of ${LOTS_ON_OFFER} lots`);
  return [
    figure("Median, with the slowest filter", Math.max(...timesMs.map(median)), "ms"),
    figure("At worst", Math.max(...timesMs.flat()), "ms"),
  ];
};
