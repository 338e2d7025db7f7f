import assert from "node:assert/strict";
import { simulateMarket } from "../support/ledger/simulation.ts";

Deno.test("no item or coin is doubled or lost in 100,000 random deeds, whatever commit the world dies at", async () => {
  const happened = await simulateMarket(2, 100_000);
  console.log(happened);
  const wanted = [
    "sides of trades",
    "mail confirmed",
    "auctions confirmed",
    "rolls won",
    "disconnections",
    "failures",
    "crashes",
  ];
  assert.deepEqual(wanted.filter((what) => !(happened[what] >= 50)), []);
});
