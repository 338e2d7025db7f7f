import assert from "node:assert/strict";
import { onBusiestMap } from "./charts.ts";

Deno.test("a route's picture leaves out the walks and deaths of other maps", () => {
  const at = (map, x) => ({ type: "sample", map, x }), death = (x) => ({ type: "death", x });
  const steps = [at(0, 1), death(2), at(9001, 3), at(9001, 4), death(5), at(0, 6), at(9001, 7)];
  const { map, stories } = onBusiestMap([{ steps }]);
  assert.deepEqual([map, stories[0].steps.map(({ x }) => x)], [9001, [3, 4, 5, 7]]);
});
