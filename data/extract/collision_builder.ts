/** Gathers the triangles of placed models that touch one tile. */
import { UserError } from "../../lib/errors.ts";
import type { Collision, Part } from "../client/collision.ts";
import type { Bounds } from "../client/grid.ts";
import type { Shape } from "./formats/m2.ts";
import { placed, type Transform } from "./formats/transform.ts";

/** A few small files can place one another billions of times. A city has a small share of each of these. */
const Most = { models: 200_000, "corners in its models": 30_000_000, triangles: 2_000_000 };

/** It throws a {@link UserError} at what no sound client has. */
export class CollisionBuilder {
  readonly #vertices: number[] = [];
  readonly #indices: number[] = [];
  readonly #owners: number[] = [];
  readonly #parts: Part[] = [];
  readonly #counts: typeof Most = { models: 0, "corners in its models": 0, triangles: 0 };

  constructor(private readonly bounds: Bounds) {}

  count(what: keyof typeof Most, more: number): void {
    if ((this.#counts[what] += more) <= Most[what]) return;
    throw new UserError(`it has more than ${Most[what].toLocaleString("en")} ${what}`);
  }

  /** Even a part with no triangle here is listed, so that a liquid always follows its room. */
  add({ vertices, indices }: Shape, transform: Transform, part: Part): void {
    this.count("corners in its models", vertices.length / 3 + indices.length);
    if (part !== this.#parts.at(-1)) this.#parts.push(part);
    const points = new Float64Array(vertices.length),
      renumbered = new Int32Array(vertices.length / 3).fill(-1);
    for (let at = 0; at + 2 < vertices.length; at += 3) {
      const { x, y, z } = placed(transform, { x: vertices[at], y: vertices[at + 1], z: vertices[at + 2] });
      points[at] = x;
      points[at + 1] = y;
      points[at + 2] = z;
    }
    for (let first = 0; first < indices.length; first += 3) {
      if (!this.#touches(points, 3 * indices[first], 3 * indices[first + 1], 3 * indices[first + 2])) {
        continue;
      }
      for (let corner = first; corner < first + 3; corner++) {
        const index = indices[corner];
        if (renumbered[index] < 0) {
          renumbered[index] = this.#vertices.length / 3;
          this.#vertices.push(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
        }
        this.#indices.push(renumbered[index]);
      }
      this.count("triangles", 1);
      this.#owners.push(this.#parts.length - 1);
    }
  }

  /** Undefined if nothing touches the tile. */
  finish(): Collision | undefined {
    if (this.#owners.length === 0) return undefined;
    const vertices = new Float32Array(this.#vertices);
    if (!vertices.every(Number.isFinite)) throw new UserError("a model on it has no end");
    return {
      vertices,
      indices: new Uint32Array(this.#indices),
      owners: new Uint32Array(this.#owners),
      parts: this.#parts,
    };
  }

  #touches(points: Float64Array, a: number, b: number, c: number): boolean {
    const { minX, maxX, minY, maxY } = this.bounds;
    return Math.max(points[a], points[b], points[c]) >= minX &&
      Math.min(points[a], points[b], points[c]) <= maxX &&
      Math.max(points[a + 1], points[b + 1], points[c + 1]) >= minY &&
      Math.min(points[a + 1], points[b + 1], points[c + 1]) <= maxY;
  }
}
