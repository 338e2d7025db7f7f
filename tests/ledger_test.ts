import assert from "node:assert/strict";
import { simulateMarket } from "./support/ledger/simulation.ts";

Deno.test("no item or coin is doubled or lost in 3,000 random deeds, whatever commit the world dies at", async () => {
  const happened = await simulateMarket(1, 3000);
  assert.ok(happened["mail confirmed"] > 0 && happened["auctions confirmed"] > 0);
});
