import assert from "node:assert/strict";
import { TileCache } from "./tile_cache.ts";

Deno.test("a full cache drops the tile that was used longest ago", () => {
  const loaded: number[] = [], dropped: number[] = [];
  const cache = new TileCache<number>({
    capacity: 2,
    retryAfter: 0,
    load: ({ row }) => (loaded.push(row), row),
    drop: (row) => dropped.push(row),
  });
  for (const row of [1, 2, 1, 3, 1, 2]) assert.equal(cache.get({ row, column: 0 }), row);
  assert.deepEqual({ loaded, dropped }, { loaded: [1, 2, 3, 2], dropped: [2, 3] });
});
