import assert from "node:assert/strict";
import { Atlas } from "./atlas.ts";
import { directionsIn, mentions } from "./directions.ts";

Deno.test("a place that seemed dry is struck off once we are drowning there", () => {
  const atlas = new Atlas(),
    standAt = (x, drownsAt) => atlas.observe({ self: { pos: { x, y: 0, z: 0 }, drownsAt }, objects: {} }, 0);
  for (const x of [0, 5, 10, 20]) standAt(x);
  standAt(22, 60_000);
  assert.deepEqual(atlas.dryPlaces.map(({ x }) => x), [0, 10]);
});

Deno.test("a quest's text gives places, and names in the plural", () => {
  const text = "Kill 6 Grey Wolves (x -20, y 4.5) and 2 Watchmen. Then return to Ann (x 1, y -2).";
  assert.deepEqual(directionsIn(text).map(({ x, y }) => [x, y]), [[-20, 4.5], [1, -2]]);
  assert.deepEqual(["Grey Wolf", "Watchman", "Brown Wolf", undefined].map((name) => mentions(text, name)), [
    true,
    true,
    false,
    false,
  ]);
});
