/** Puts a client's buildings and props on tiles. */
import { UserError } from "../../lib/errors.ts";
import { type Collision, PartKind, PROP } from "../client/collision.ts";
import type { RowOf } from "../client/dbc/file.ts";
import type { BUILDING_AREAS } from "../client/dbc/places.ts";
import { boundsOf, type Tile, tilesIn } from "../client/grid.ts";
import { type Building, readBuilding } from "./buildings.ts";
import { CollisionBuilder } from "./collision_builder.ts";
import { m2Name, readM2Shape, type Shape } from "./formats/m2.ts";
import type { BuildingPlacement, PropPlacement } from "./formats/placement.ts";
import { placed, type Transform, within } from "./formats/transform.ts";
import { addGaps, type Gaps, noGaps } from "./job.ts";
import { type SourceFiles, tryReading } from "./sources/source.ts";

const WHOLE_BUILDING = -1;
const KEPT_BUILDINGS = 64;
const KEPT_PROPS = 4096;

/** The models that were used last, each with what was wrong with it. */
class Models<T> {
  readonly #kept = new Map<string, { readonly model?: T; readonly gaps: Gaps }>();

  constructor(
    private readonly capacity: number,
    private readonly load: (name: string, gaps: Gaps) => T | undefined,
  ) {}

  get(name: string, gaps: Gaps): T | undefined {
    const key = name.toLowerCase(), entry = this.#kept.get(key) ?? this.#loaded(name);
    this.#kept.delete(key);
    this.#kept.set(key, entry);
    if (this.#kept.size > this.capacity) this.#kept.delete(this.#kept.keys().next().value!);
    addGaps(gaps, entry.gaps);
    return entry.model;
  }

  #loaded(name: string): { model?: T; gaps: Gaps } {
    const gaps = noGaps();
    return { model: this.load(name, gaps), gaps };
  }
}

export class Scenery {
  readonly #areas: ReadonlyMap<string, number>;
  readonly #buildings = new Models<Building>(
    KEPT_BUILDINGS,
    (name, gaps) => readBuilding(this.files, name, gaps),
  );
  readonly #props = new Models<Shape>(
    KEPT_PROPS,
    (name, gaps) => tryReading(this.files, name, gaps, readM2Shape),
  );

  constructor(private readonly files: SourceFiles, areas: readonly RowOf<typeof BUILDING_AREAS>[]) {
    const named = areas.filter(({ area }) => area !== 0);
    this.#areas = new Map(named.map((row) => [[row.building, row.nameSet, row.group].join(), row.area]));
  }

  /** Undefined where nothing stands, or what stands is past all limits. */
  collisionOn(
    tile: Tile,
    buildings: readonly BuildingPlacement[],
    props: readonly PropPlacement[],
    gaps: Gaps,
  ): Collision | undefined {
    const builder = new CollisionBuilder(boundsOf(tile));
    try {
      for (const building of buildings) this.#addBuilding(builder, building, gaps);
      for (const { file, transform } of props) this.#addProp(builder, file, transform, gaps);
      return builder.finish();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      gaps.faults.add(
        `The tile in row ${tile.row} and column ${tile.column}, with ${
          (buildings[0] ?? props[0]).file
        }, is left ` +
          `bare: ${error.message}. Use a sound copy of the client.`,
      );
      return undefined;
    }
  }

  tilesUnder(buildings: readonly BuildingPlacement[], gaps: Gaps): Tile[] {
    let minX = Infinity, maxX = -Infinity, minY = Infinity, maxY = -Infinity;
    for (const { file, transform } of buildings) {
      for (const { shape: { vertices } } of this.#buildings.get(file, gaps)?.groups ?? []) {
        for (let at = 0; at + 2 < vertices.length; at += 3) {
          const { x, y } = placed(transform, { x: vertices[at], y: vertices[at + 1], z: vertices[at + 2] });
          [minX, maxX, minY, maxY] = [
            Math.min(minX, x),
            Math.max(maxX, x),
            Math.min(minY, y),
            Math.max(maxY, y),
          ];
        }
      }
    }
    return tilesIn({ minX, maxX, minY, maxY });
  }

  #addBuilding(
    builder: CollisionBuilder,
    { file, transform, propSet, nameSet }: BuildingPlacement,
    gaps: Gaps,
  ): void {
    const building = this.#buildings.get(file, gaps);
    builder.count("models", building?.groups.length || 1);
    if (!building) return;
    const areaOf = (group: number): number | undefined =>
      this.#areas.get([building.id, nameSet, group].join());
    for (const { id, isIndoors, shape, liquid } of building.groups) {
      const area = areaOf(id) ?? areaOf(WHOLE_BUILDING) ?? 0;
      builder.add(shape, transform, {
        kind: isIndoors ? PartKind.INDOORS : PartKind.OUTDOORS,
        area,
        liquid: 0,
      });
      if (liquid) {
        builder.add(liquid.surface, transform, { kind: PartKind.LIQUID, area, liquid: liquid.code });
      }
    }
    for (const set of new Set([0, propSet])) {
      for (const prop of building.propSets[set] ?? []) {
        this.#addProp(builder, prop.file, within(transform, prop.transform), gaps);
      }
    }
  }

  #addProp(builder: CollisionBuilder, file: string, transform: Transform, gaps: Gaps): void {
    const shape = this.#props.get(m2Name(file), gaps);
    builder.count("models", 1);
    if (shape?.indices.length) builder.add(shape, transform, PROP);
  }
}
