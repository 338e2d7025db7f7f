/// <reference lib="dom" />
/** The land's pictures, fetched as they come into view. */
import { ask } from "./api.ts";
import type { Camera } from "./camera.ts";
import { TILE_PIXELS, TILE_SCALES } from "./contract.ts";

interface Tile {
  readonly map: number;
  readonly scale: number;
  readonly row: number;
  readonly column: number;
}

const KEPT_TILES = 1500;
const REQUESTS_AT_ONCE = 2;

export class LandLayer {
  /** Undefined while it is on its way. */
  readonly #pictures = new Map<string, ImageBitmap | undefined>();
  #requests = 0;

  constructor(private readonly camera: Camera, private readonly onLoad: () => void) {}

  /** Coarser pictures stand in for those that have not come yet. */
  draw(pen: CanvasRenderingContext2D, map: number): void {
    const wanted = TILE_SCALES.find((scale) => scale >= this.camera.yardsPerPixel) ?? TILE_SCALES.at(-1)!;
    for (const scale of TILE_SCALES.filter((each) => each >= wanted).reverse()) {
      const yards = scale * TILE_PIXELS;
      // Neighbours meet on one whole pixel of the screen, or a seam would show.
      const cornerOf = (row: number, column: number): number[] =>
        this.camera.pixelOf({ x: -row * yards, y: -column * yards })
          .map((each) => Math.round(each * devicePixelRatio) / devicePixelRatio);
      for (const tile of this.#tilesInView(pen.canvas, map, scale)) {
        const key = Object.values(tile).join(), picture = this.#pictures.get(key);
        const [left, top] = cornerOf(tile.row, tile.column),
          [right, bottom] = cornerOf(tile.row + 1, tile.column + 1);
        if (picture) pen.drawImage(picture, left, top, right - left, bottom - top);
        else if (scale === wanted) void this.#fetch(key, tile);
      }
    }
    pen.canvas.ariaBusy = String(this.#requests > 0);
  }

  /** From the middle outwards. */
  #tilesInView({ clientWidth, clientHeight }: HTMLCanvasElement, map: number, scale: number): Tile[] {
    const { centre, yardsPerPixel } = this.camera, yards = scale * TILE_PIXELS;
    const indexes = (middle: number, pixels: number): number[] => {
      const [first, last] = [-1, 1].map((side) =>
        Math.floor((side * pixels * yardsPerPixel / 2 - middle) / yards)
      );
      return Array.from({ length: last - first + 1 }, (_, i) => first + i);
    };
    const remoteness = ({ row, column }: Tile): number =>
      Math.hypot((row + 0.5) * yards + centre.x, (column + 0.5) * yards + centre.y);
    return indexes(centre.x, clientHeight)
      .flatMap((row) => indexes(centre.y, clientWidth).map((column) => ({ map, scale, row, column })))
      .sort((a, b) => remoteness(a) - remoteness(b));
  }

  async #fetch(key: string, tile: Tile): Promise<void> {
    if (this.#pictures.has(key) || this.#requests >= REQUESTS_AT_ONCE) return;
    this.#pictures.set(key, undefined);
    this.#requests++;
    try {
      this.#pictures.set(key, await createImageBitmap(await (await ask("land", { ...tile })).blob()));
      if (this.#pictures.size > KEPT_TILES) this.#pictures.delete(this.#pictures.keys().next().value!);
      this.onLoad();
    } catch {
      // The next frame asks again.
      this.#pictures.delete(key);
    } finally {
      this.#requests--;
    }
  }
}
