/** The buildings and rocks of a tile: every triangle that touches it, in the map's coordinates. */
import { WireError } from "../../lib/bytes.ts";
import type { Point } from "../../lib/geometry.ts";
import { list, mapped, struct, u16, u32, u8 } from "../../lib/layout.ts";
import { type Bounds, boundsAround, type Tile, tilesIn } from "./grid.ts";
import { numbers, type TileFormat } from "./tile_file.ts";

/** Its corners go anticlockwise, seen from outside. */
export type Triangle = readonly [Point, Point, Point];

/** A prop is a small model, such as a tree. The others are parts of buildings. */
export const PartKind = { PROP: 0, OUTDOORS: 1, INDOORS: 2, LIQUID: 3 } as const;

/** What a run of triangles belongs to. */
export interface Part {
  readonly kind: number;
  /** Its id in the area table; 0 to take that of the land. */
  readonly area: number;
  /** A `LiquidCode`. A liquid lies in the room that is the part before it. */
  readonly liquid: number;
}

export const PROP: Part = { kind: PartKind.PROP, area: 0, liquid: 0 };
export const IN_THE_OPEN: Part = { kind: PartKind.OUTDOORS, area: 0, liquid: 0 };

export interface Piece {
  readonly part: Part;
  readonly triangles: readonly Triangle[];
}

export interface Collision {
  /** x, y and z of each vertex. */
  readonly vertices: Float32Array;
  /** Three vertex numbers for each triangle. */
  readonly indices: Uint32Array;
  /** For each triangle, its number in `parts`. */
  readonly owners: Uint32Array;
  readonly parts: readonly Part[];
}

export const COLLISION_FORMAT: TileFormat<Collision> = {
  extension: "collision",
  magic: "MGCO",
  version: 2,
  body: mapped(
    struct({
      vertices: numbers(Float32Array),
      indices: numbers(Uint32Array),
      owners: numbers(Uint32Array),
      parts: list(u32, struct({ kind: u8, area: u16, liquid: u8 })),
    }),
    checked,
    checked,
  ),
};

function checked(collision: Collision): Collision {
  const { vertices, indices, owners, parts } = collision;
  if (indices.length % 3 !== 0 || indices.some((index) => 3 * index + 2 >= vertices.length)) {
    throw new WireError("holds a triangle with a corner missing");
  }
  if (3 * owners.length !== indices.length || owners.some((owner) => owner >= parts.length)) {
    throw new WireError("holds a triangle that is part of nothing");
  }
  return collision;
}

/** Of a map's triangles, those whose bounds touch a tile, as one building in the open. */
export function collisionOn(triangles: readonly Triangle[], tile: Tile): Collision {
  return collisionOfParts([{ part: IN_THE_OPEN, triangles }], tile);
}

export function collisionOfParts(pieces: readonly Piece[], { row, column }: Tile): Collision {
  const isOnTile = (triangle: Triangle): boolean =>
    tilesIn(boundsAround(...triangle)).some((tile) => tile.row === row && tile.column === column);
  const kept = pieces.map(({ triangles }) => triangles.filter(isOnTile)), corners = kept.flat(2);
  return {
    vertices: new Float32Array(corners.flatMap(({ x, y, z }) => [x, y, z])),
    indices: Uint32Array.from(corners.keys()),
    owners: Uint32Array.from(kept.flatMap((triangles, owner) => triangles.map(() => owner))),
    parts: pieces.map(({ part }) => part),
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
