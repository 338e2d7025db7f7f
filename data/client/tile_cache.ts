import { isOnGrid, type Tile, TILES_PER_SIDE } from "./grid.ts";

export interface TileCacheOptions<T> {
  readonly capacity: number;
  /** How many lookups a missing tile answers before it is looked for again. The simulation has no real time. */
  readonly retryAfter: number;
  load(tile: Tile): T | undefined;
  drop?(value: T): void;
}

interface Loaded<T> {
  readonly value: T;
  lastUse: number;
}

/** One map's tiles of one kind, loaded on demand. When it is full, the least recently used one goes. */
export class TileCache<T> {
  readonly #loaded = new Map<number, Loaded<T>>();
  readonly #lookupsUntilRetry = new Map<number, number>();
  #uses = 0;

  constructor(private readonly options: TileCacheOptions<T>) {}

  get(tile: Tile): T | undefined {
    if (!isOnGrid(tile)) return undefined;
    const key = keyOf(tile);
    const loaded = this.#loaded.get(key) ?? this.#load(tile, key);
    if (loaded) loaded.lastUse = this.#uses++;
    return loaded?.value;
  }

  /** Looks for a missing tile now, however lately it was missed. */
  insistOn(tile: Tile): T | undefined {
    this.#lookupsUntilRetry.delete(keyOf(tile));
    return this.get(tile);
  }

  #load(tile: Tile, key: number): Loaded<T> | undefined {
    const wait = this.#lookupsUntilRetry.get(key) ?? 0;
    const value = wait > 0 ? undefined : this.options.load(tile);
    if (value === undefined) {
      this.#lookupsUntilRetry.set(key, wait > 0 ? wait - 1 : this.options.retryAfter);
      return undefined;
    }
    if (this.#loaded.size >= this.options.capacity) this.#dropOldest();
    const loaded = { value, lastUse: 0 };
    this.#loaded.set(key, loaded);
    return loaded;
  }

  #dropOldest(): void {
    const [key, { value }] = [...this.#loaded].reduce((a, b) => a[1].lastUse <= b[1].lastUse ? a : b);
    this.#loaded.delete(key);
    this.options.drop?.(value);
  }
}

function keyOf({ row, column }: Tile): number {
  return row * TILES_PER_SIDE + column;
}
