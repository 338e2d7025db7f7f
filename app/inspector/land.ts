/** The land from above, with north up: hills shaded, heights ringed, water and buildings. */
import { setImmediate as breathe } from "node:timers/promises";
import { encode } from "fast-png";
import type { MapGeography } from "../../data/client/geography.ts";
import type { Liquid } from "../../data/client/liquid.ts";

type Colour = readonly [red: number, green: number, blue: number];

export interface Square {
  /** The x of its upper edge, and the y of its left one. */
  readonly north: number;
  readonly west: number;
  readonly pixels: number;
  readonly yardsPerPixel: number;
}

const GRASS: Colour = [160, 190, 132];
const ROCK: Colour = [184, 172, 150];
const BUILDING: Colour = [150, 116, 96];
const SHALLOWS: Colour = [150, 198, 208];
const LIQUIDS: Readonly<Record<Liquid["kind"], Colour>> = {
  water: [84, 142, 184],
  ocean: [62, 116, 166],
  magma: [222, 96, 40],
  slime: [110, 160, 60],
};
const DEEP_YARDS = 5;
/** Ground is bare rock at this rise for each yard. */
const ROCKY_SLOPE = 1.1;
/** Light and shade are near their strongest at this one. */
const SHADED_SLOPE = 0.6;
const RELIEF = 0.28;
const CONTOUR_YARDS = 5;
const CONTOUR_SHADE = 0.9;
const SKY = 10_000;
const OPAQUE = 255;
/** Between them, the process gets on with its other work. */
const ROWS_AT_ONCE = 4;

/** A PNG, which is clear where no land is known. */
export async function drawLand(geography: MapGeography, square: Square): Promise<Uint8Array<ArrayBuffer>> {
  const { north, west, pixels, yardsPerPixel: yards } = square, data = new Uint8Array(4 * pixels * pixels);
  const xOf = (row: number): number => north - (row + 0.5) * yards;
  const yOf = (column: number): number => west - (column + 0.5) * yards;
  const heightsOf = (row: number): (number | undefined)[] =>
    Array.from({ length: pixels + 1 }, (_, i) => geography.groundHeight({ x: xOf(row), y: yOf(i), z: -SKY }));
  const contour = CONTOUR_YARDS * Math.max(1, yards);

  let below = heightsOf(0);
  for (let row = 0; row < pixels; row++) {
    if (row % ROWS_AT_ONCE === 0) await breathe();
    const heights = below;
    below = heightsOf(row + 1);
    for (let column = 0; column < pixels; column++) {
      const z = heights[column];
      if (z === undefined) continue;
      const east = heights[column + 1] ?? z, south = below[column] ?? z;
      const isContour = [east, south].some((next) => Math.floor(next / contour) !== Math.floor(z / contour));
      const slopes = { east: (east - z) / yards, south: (south - z) / yards, isContour };
      const colour = colourAt(geography, xOf(row), yOf(column), z, slopes);
      data.set([...colour.map((each) => Math.min(OPAQUE, each)), OPAQUE], 4 * (row * pixels + column));
    }
  }
  return new Uint8Array(encode({ width: pixels, height: pixels, data }));
}

function colourAt(
  geography: MapGeography,
  x: number,
  y: number,
  z: number,
  { east, south, isContour }: { east: number; south: number; isContour: boolean },
): Colour {
  const above = { x, y, z: SKY };
  if (geography.groundHeight(above) !== z) return BUILDING;
  const liquid = geography.liquidAt(above);
  if (liquid) return mix(SHALLOWS, LIQUIDS[liquid.kind], (liquid.level - z) / DEEP_YARDS);
  // The light comes from the north-west, as on printed maps.
  const light = (1 + RELIEF * Math.tanh((east + south) / SHADED_SLOPE)) * (isContour ? CONTOUR_SHADE : 1);
  const [red, green, blue] = mix(GRASS, ROCK, Math.hypot(east, south) / ROCKY_SLOPE);
  return [red * light, green * light, blue * light];
}

function mix(from: Colour, to: Colour, share: number): Colour {
  const part = (i: number): number => from[i] + (to[i] - from[i]) * Math.min(1, share);
  return [part(0), part(1), part(2)];
}
