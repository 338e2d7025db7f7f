import assert from "node:assert/strict";
import { Progress } from "./progress.ts";

Deno.test("progress is told every few seconds, with the time left at the pace so far", () => {
  const lines: string[] = [];
  let now = 0;
  const progress = new Progress("nav", 1000, "tiles", (line) => lines.push(line), { now: () => now });
  for (const [ms, count] of [[1000, 1], [20_000, 1], [100_000, 498], [180_000, 400], [181_000, 100]]) {
    now = ms;
    progress.advance(count);
  }
  assert.deepEqual(lines, [
    "nav: 1000 tiles to do",
    "nav: 2 of 1000 tiles, about 2 h 46 min left",
    "nav: 500 of 1000 tiles, about 2 min left",
    "nav: 900 of 1000 tiles, about 20 s left",
    "nav: 1000 of 1000 tiles, done in 3 min",
  ]);
});
