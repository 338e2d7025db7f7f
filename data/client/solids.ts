import { WireError } from "../../lib/bytes.ts";
import type { Point } from "../../lib/geometry.ts";
import { clamp } from "../../lib/math.ts";
import { type Collision, type Part, PartKind, type Triangle, triangleAt } from "./collision.ts";
import type { Obstacles } from "./geography.ts";
import { type Bounds, gridPosition, stripsBetween, type Tile } from "./grid.ts";

const CELLS = 64;
/** A triangle is listed in each cell that its bounds touch, which for most is one or two. */
const MAX_LISTINGS = 8_000_000;
/** Lets a ray along the seam of two triangles hit one of them in spite of rounding. */
const SEAM = 1e-9;
/** The share of a line of sight, at either end, that may touch a surface: feet touch floors. */
const END_MARGIN = 1e-4;
const UP: Point = { x: 0, y: 0, z: 1 };

/** Where an upright line meets a triangle that faces upwards. */
export interface Level {
  readonly height: number;
  readonly part: Part;
  readonly partNumber: number;
}

/** A tile's collision triangles, sorted into cells so that a ray meets only those near it. */
export class Solids {
  readonly #cells: (number[] | undefined)[] = new Array(CELLS * CELLS);

  constructor(private readonly tile: Tile, private readonly collision: Collision) {
    const { vertices, indices } = collision;
    let listings = 0;
    // A city has hundreds of thousands of triangles, and play waits for this, so it makes few objects.
    for (let triangle = 0; triangle < indices.length / 3; triangle++) {
      const a = 3 * indices[3 * triangle],
        b = 3 * indices[3 * triangle + 1],
        c = 3 * indices[3 * triangle + 2];
      const bounds = {
        minX: Math.min(vertices[a], vertices[b], vertices[c]),
        maxX: Math.max(vertices[a], vertices[b], vertices[c]),
        minY: Math.min(vertices[a + 1], vertices[b + 1], vertices[c + 1]),
        maxY: Math.max(vertices[a + 1], vertices[b + 1], vertices[c + 1]),
      };
      const cells = this.#cellsIn(bounds);
      if ((listings += cells.length) > MAX_LISTINGS) throw new WireError("holds too many large triangles");
      for (const cell of cells) (this.#cells[cell] ??= []).push(triangle);
    }
  }

  /** The floors and liquids at a place on this tile. */
  levelsAt(x: number, y: number): Level[] {
    const cell = Math.floor(this.#south(x) * CELLS) * CELLS + Math.floor(this.#east(y) * CELLS);
    const levels: Level[] = [];
    for (const number of this.#cells[cell] ?? []) {
      const triangle = triangleAt(this.collision, number), [a, b, c] = triangle;
      const height = cross(minus(b, a), minus(c, a)).z > 0
        ? crossing({ x, y, z: 0 }, UP, triangle)
        : undefined;
      const partNumber = this.collision.owners[number];
      if (height !== undefined) levels.push({ height, part: this.collision.parts[partNumber], partNumber });
    }
    return levels;
  }

  blocks(from: Point, to: Point, obstacles: Obstacles): boolean {
    const direction = minus(to, from);
    return this.#cellsAlong(from, to).some((cell) =>
      this.#cells[cell]?.some((number) => {
        const kind = this.#kindOf(number);
        if (kind === PartKind.LIQUID || (kind === PartKind.PROP && obstacles !== "all")) return false;
        const share = crossing(from, direction, triangleAt(this.collision, number));
        return share !== undefined && share > END_MARGIN && share < 1 - END_MARGIN;
      })
    );
  }

  /** Every solid triangle that touches the bounds, and some others near them. */
  trianglesIn(bounds: Bounds): Triangle[] {
    const numbers = new Set(this.#cellsIn(bounds).flatMap((cell) => this.#cells[cell] ?? []));
    return [...numbers].filter((number) => this.#kindOf(number) !== PartKind.LIQUID)
      .map((number) => triangleAt(this.collision, number));
  }

  #kindOf(triangle: number): number {
    return this.collision.parts[this.collision.owners[triangle]].kind;
  }

  #cellsIn({ minX, maxX, minY, maxY }: Bounds): number[] {
    return cellsOf(this.#south(minX), this.#south(maxX), () => [this.#east(minY), this.#east(maxY)]);
  }

  #cellsAlong(from: Point, to: Point): number[] {
    const south = this.#south(from.x), southward = this.#south(to.x) - south;
    const east = this.#east(from.y), eastward = this.#east(to.y) - east;
    function eastAt(row: number): number {
      return east + eastward * clamp((row / CELLS - south) / southward, 0, 1);
    }
    return cellsOf(
      south,
      south + southward,
      (row) => southward === 0 ? [east, east + eastward] : [eastAt(row), eastAt(row + 1)],
    );
  }

  #south(x: number): number {
    return gridPosition(x) - this.tile.row;
  }

  #east(y: number): number {
    return gridPosition(y) - this.tile.column;
  }
}

/** The cells of the rows between two positions on the tile, each row as wide as `spanOf` says. */
function cellsOf(one: number, other: number, spanOf: (row: number) => [number, number]): number[] {
  const cells: number[] = [], [firstRow, lastRow] = stripsBetween(one, other, CELLS);
  for (let row = firstRow; row <= lastRow; row++) {
    const [first, last] = stripsBetween(...spanOf(row), CELLS);
    for (let column = first; column <= last; column++) cells.push(row * CELLS + column);
  }
  return cells;
}

/** How many times `direction` from `origin` the line meets the triangle, if it does (Möller and Trumbore). */
function crossing(origin: Point, direction: Point, [a, b, c]: Triangle): number | undefined {
  const ab = minus(b, a), ac = minus(c, a), normal = cross(direction, ac), determinant = dot(ab, normal);
  if (determinant === 0) return undefined;
  const offset = minus(origin, a), turned = cross(offset, ab);
  const u = dot(offset, normal) / determinant, v = dot(direction, turned) / determinant;
  return u >= -SEAM && v >= -SEAM && u + v <= 1 + SEAM ? dot(ac, turned) / determinant : undefined;
}

function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y, z: a.z - b.z };
}

function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

function cross(a: Point, b: Point): Point {
  return { x: a.y * b.z - a.z * b.y, y: a.z * b.x - a.x * b.z, z: a.x * b.y - a.y * b.x };
}
