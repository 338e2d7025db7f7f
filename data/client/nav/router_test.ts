import assert from "node:assert/strict";
import { flatDistance } from "../../../lib/geometry.ts";
import { MemoryFiles } from "../files.ts";
import { coordinateAt, MAP_REACH, type Tile } from "../grid.ts";
import { sampleTerrain, TERRAIN_FORMAT } from "../terrain.ts";
import { writeTile } from "../tile_file.ts";
import { buildNavTile } from "./build.ts";
import { type NavTile, PATCHES_PER_SIDE } from "./format.ts";
import { Router } from "./router.ts";

// One flat tile with its neighbours, moved about, makes an endless plain.
const files = new MemoryFiles(),
  MODEL = { row: 32, column: 32 },
  flat = sampleTerrain(MODEL, () => 0, () => 0);
for (const row of [31, 32, 33]) {
  for (const column of [31, 32, 33]) writeTile(files, TERRAIN_FORMAT, 0, { row, column }, flat);
}
const model = await buildNavTile(files, 0, MODEL, 64);

/** Rewrites each patch's place, its bounds and its vertices; flat land has no other coordinates. */
function movedTo({ row, column }: Tile): NavTile {
  return model.map((patch) => {
    const { buffer } = patch.slice(), words = new Int32Array(buffer), floats = new Float32Array(buffer);
    words[2] -= (column - MODEL.column) * PATCHES_PER_SIDE;
    words[3] -= (row - MODEL.row) * PATCHES_PER_SIDE;
    for (const at of [18, 21, ...Array.from({ length: words[7] }, (_, vertex) => 25 + 3 * vertex)]) {
      floats[at] += coordinateAt(column);
      floats[at + 2] += coordinateAt(row);
    }
    return new Uint8Array(buffer);
  });
}

Deno.test("a whole continent can be crossed in stages, with tiles dropped behind", () => {
  let loads = 0;
  const router = new Router((tile, add) => (loads++, add(movedTo(tile))), () => 0);
  const start = { x: 100 - MAP_REACH, y: 300 - MAP_REACH, z: 0 }, goal = { x: 15_000, y: 14_000, z: 0 };
  let here = start, route = router.findRoute(here, goal);
  while (route.status === "incomplete") {
    assert(flatDistance(here, route.points.at(-1)!) > 1900);
    here = route.points.at(-1)!;
    route = router.findRoute(here, goal);
  }
  assert.deepEqual(route, { status: "complete", points: [here, goal] });
  const loadsOnArrival = loads;
  assert.equal(router.findRoute(start, { ...start, x: start.x + 600 }).status, "complete");
  assert(loads > loadsOnArrival);
});
