/** What stands on the land: the ruined wall with its towers, and a few standing stones. */
import { boxTriangles, type Triangle } from "../../client/collision.ts";
import { type Site, SITES, WALL } from "./sites.ts";
import { surfaceHeight } from "./surface.ts";

/** A block's length runs from south to north, and its width from east to west. */
interface Block extends Site {
  readonly length: number;
  readonly width: number;
  readonly height: number;
}

/** Deep enough that no line between two points on the ground passes beneath. */
const FOUNDATION_DEPTH = 30;
const SECTION_HEIGHTS = [9, 7, 10, 8, 9, 7, 10];
const SECTION_WIDTH = (WALL.west - WALL.east) / SECTION_HEIGHTS.length;
const TOWER = { length: 8, width: 8, height: 16 };
const STONE = { length: 4, width: 4, height: 8 };

const BLOCKS: readonly Block[] = [
  ...SECTION_HEIGHTS.map((height, i) => (
    { x: WALL.x, y: WALL.east + (i + 0.5) * SECTION_WIDTH, length: 3, width: SECTION_WIDTH, height }
  )),
  { x: WALL.x, y: WALL.west, ...TOWER },
  { x: WALL.x, y: WALL.east, ...TOWER },
  ...[[14, 0], [0, 14], [-14, 0], [0, -14]].map(([north, west]) => (
    { x: SITES.hilltop.x + north, y: SITES.hilltop.y + west, ...STONE }
  )),
];

export const RUINS: readonly Triangle[] = BLOCKS.flatMap(({ x, y, length, width, height }) => {
  const bounds = { minX: x - length / 2, maxX: x + length / 2, minY: y - width / 2, maxY: y + width / 2 };
  return boxTriangles(bounds, surfaceHeight(x, y) - FOUNDATION_DEPTH, surfaceHeight(x, y) + height);
});
