/** The buildings and rocks of a tile: every triangle that touches it, in the map's coordinates. */
import { WireError } from "../../lib/bytes.ts";
import type { Point } from "../../lib/geometry.ts";
import { mapped, struct } from "../../lib/layout.ts";
import { type Bounds, boundsAround, type Tile, tilesIn } from "./grid.ts";
import { numbers, type TileFormat } from "./tile_file.ts";

/** Its corners go anticlockwise, seen from outside. */
export type Triangle = readonly [Point, Point, Point];

export interface Collision {
  /** x, y and z of each vertex. */
  readonly vertices: Float32Array;
  /** Three vertex numbers for each triangle. */
  readonly indices: Uint32Array;
}

export const COLLISION_FORMAT: TileFormat<Collision> = {
  extension: "collision",
  magic: "MGCO",
  version: 1,
  body: mapped(struct({ vertices: numbers(Float32Array), indices: numbers(Uint32Array) }), checked, checked),
};

function checked(collision: Collision): Collision {
  const { vertices, indices } = collision;
  if (indices.length % 3 !== 0 || indices.some((index) => 3 * index + 2 >= vertices.length)) {
    throw new WireError("holds a triangle with a corner missing");
  }
  return collision;
}

/** Of a map's triangles, those whose bounds touch a tile. */
export function collisionOn(triangles: readonly Triangle[], { row, column }: Tile): Collision {
  const corners = triangles.filter((triangle) =>
    tilesIn(boundsAround(...triangle)).some((tile) => tile.row === row && tile.column === column)
  ).flat();
  return {
    vertices: new Float32Array(corners.flatMap(({ x, y, z }) => [x, y, z])),
    indices: Uint32Array.from(corners.keys()),
  };
}

export function triangleAt({ vertices, indices }: Collision, triangle: number): Triangle {
  function corner(number: number): Point {
    const at = 3 * indices[3 * triangle + number];
    return { x: vertices[at], y: vertices[at + 1], z: vertices[at + 2] };
  }
  return [corner(0), corner(1), corner(2)];
}

/** The top and sides of an upright box. */
export function boxTriangles({ minX, maxX, minY, maxY }: Bounds, bottomZ: number, topZ: number): Triangle[] {
  function ring(z: number): Point[] {
    return [{ x: maxX, y: maxY, z }, { x: minX, y: maxY, z }, { x: minX, y: minY, z }, {
      x: maxX,
      y: minY,
      z,
    }];
  }
  const top = ring(topZ), bottom = ring(bottomZ);
  const sides = top.map((_, i) => [bottom[i], bottom[(i + 1) % 4], top[(i + 1) % 4], top[i]]);
  return [top, ...sides].flatMap(([a, b, c, d]): Triangle[] => [[a, b, c], [a, c, d]]);
}
