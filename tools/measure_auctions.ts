/**
 * How long a search of a full auction house holds up a tick. Processor time is of the whole exchange, with the
 * client's part and four idle ticks. It is counted too coarsely for one search, but a busy machine adds little to it.
 */
import { threadCpuUsage } from "node:process";
import { ItemClass } from "../data/content/items.ts";
import { withItems } from "../tests/support/belongings.ts";
import { EVERY_LOT, startMarket, WARES } from "../tests/support/market.ts";
import { BOT, putUp } from "../world/features/auctions/lots.ts";
import { CMSG_AUCTION_LIST_ITEMS, SMSG_AUCTION_LIST_RESULT } from "../world/protocol/messages/auctions.ts";
import { newItem } from "../world/rules/inventory/state.ts";

const LOTS_ON_OFFER = 50_000;
const KINDS_OF_ITEM = 10_000;
const RUNS = 101;
const SEARCHES = {
  "everything, first page": {},
  "everything, last page": { offset: LOTS_ON_OFFER - 50 },
  "by name": { name: "ware 99" },
  "by class and level": { itemClass: ItemClass.WEAPON, minLevel: 20, maxLevel: 30 },
  "usable": { isUsableOnly: true },
};

await using market = await startMarket(1, {
  content: ({ items }) => ({
    items: withItems(
      items,
      Object.fromEntries(Array.from({ length: KINDS_OF_ITEM }, (_, i) => [
        100_000 + i,
        [i % 2 ? WARES.blade : WARES.gem, { name: `Ware ${i} of the Market`, requiredLevel: i % 60 }],
      ])),
    ),
  }),
});
const { realm } = market;
for (let i = 0; i < LOTS_ON_OFFER; i++) {
  const item = newItem(realm.content.items.get(100_000 + i % KINDS_OF_ITEM)!, 1);
  putUp(realm.world, { house: 1, seller: BOT, item, startBid: 1, buyout: 0, deposit: 0 }, 1440);
}
await realm.clock.advance(2000);
await market.restart();

for (const [name, more] of Object.entries(SEARCHES)) {
  const times: number[] = [], usage = threadCpuUsage();
  for (let run = 0; run < RUNS; run++) {
    await realm.clock.advance(200);
    const before = realm.simulation.phaseMs.commands;
    await market.traders[0].ask(CMSG_AUCTION_LIST_ITEMS, { ...EVERY_LOT, ...more }, SMSG_AUCTION_LIST_RESULT);
    times.push(realm.simulation.phaseMs.commands - before);
  }
  times.sort((one, other) => one - other);
  const { user, system } = threadCpuUsage(usage);
  const [median, slowest, processor] = [times[RUNS >> 1], times.at(-1)!, (user + system) / 1000 / RUNS].map((
    ms,
  ) => ms.toFixed(1));
  console.log(`${name}: median ${median} ms, slowest ${slowest} ms, mean processor time ${processor} ms`);
}
