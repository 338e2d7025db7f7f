const CELL_YARDS = 50;
/** More cells than a map has in a row, so that two coordinates make one key. */
const KEY_STRIDE = 2048;
/** Well past a map's edge. It holds all that is further, where a count of cells would never end. */
const LAST_CELL = 400;

interface Cell<T> {
  readonly things: T[];
  /** The x and y of each, so that a search reads one run of memory, and none of what it passes over. */
  readonly places: number[];
}

/** Things by where they were when they were added. */
export class Grid<T> {
  readonly #cells = new Map<number, Cell<T>>();

  add(thing: T, x: number, y: number): void {
    const { things, places } = this.#cells.getOrInsertComputed(keyOf(cellOf(x), cellOf(y)), emptyCell);
    things.push(thing);
    places.push(x, y);
  }

  remove(thing: T, x: number, y: number): void {
    const key = keyOf(cellOf(x), cellOf(y)), { things, places } = this.#cells.get(key)!;
    const at = things.indexOf(thing), last = things.length - 1;
    if (at < 0) return;
    things[at] = things[last];
    places[2 * at] = places[2 * last];
    places[2 * at + 1] = places[2 * last + 1];
    things.pop();
    places.pop();
    places.pop();
    if (last === 0) this.#cells.delete(key);
  }

  all(): T[] {
    return [...this.#cells.values()].flatMap(({ things }) => things);
  }

  /** The cells that hold everything within `radius`, and some that is further. */
  cellsNear(x: number, y: number, radius: number): (readonly T[])[] {
    return this.#cellsNear(x, y, radius).map(({ things }) => things);
  }

  /** Adds to `found` exactly what is within `radius`, and returns it. */
  within(x: number, y: number, radius: number, found: T[] = []): T[] {
    for (const { things, places } of this.#cellsNear(x, y, radius)) {
      for (let i = 0; i < things.length; i++) {
        const dx = places[2 * i] - x, dy = places[2 * i + 1] - y;
        if (dx * dx + dy * dy <= radius * radius) found.push(things[i]);
      }
    }
    return found;
  }

  #cellsNear(x: number, y: number, radius: number): Cell<T>[] {
    const found: Cell<T>[] = [];
    for (let row = cellOf(x - radius); row <= cellOf(x + radius); row++) {
      for (let column = cellOf(y - radius); column <= cellOf(y + radius); column++) {
        const cell = this.#cells.get(keyOf(row, column));
        if (cell) found.push(cell);
      }
    }
    return found;
  }
}

function emptyCell<T>(): Cell<T> {
  return { things: [], places: [] };
}

function cellOf(coordinate: number): number {
  return Math.max(-LAST_CELL, Math.min(LAST_CELL, Math.floor(coordinate / CELL_YARDS)));
}

function keyOf(row: number, column: number): number {
  return row * KEY_STRIDE + column | 0;
}

/** Removes without keeping the order. */
export function removeFrom<T>(list: T[], thing: T): void {
  const at = list.indexOf(thing);
  if (at < 0) return;
  list[at] = list[list.length - 1];
  list.pop();
}
