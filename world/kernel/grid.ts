const CELL_YARDS = 50;
/** More cells than a map has in a row, so that two coordinates make one key. */
const KEY_STRIDE = 2048;
/** Well past a map's edge. It holds all that is further, where a count of cells would never end. */
const LAST_CELL = 400;

/** Things by where they are on a map. */
export class Grid<T> {
  readonly #cells = new Map<number, T[]>();

  add(thing: T, x: number, y: number): void {
    const key = keyOf(cellOf(x), cellOf(y)), cell = this.#cells.get(key);
    if (cell) cell.push(thing);
    else this.#cells.set(key, [thing]);
  }

  remove(thing: T, x: number, y: number): void {
    const key = keyOf(cellOf(x), cellOf(y)), cell = this.#cells.get(key)!;
    removeFrom(cell, thing);
    if (cell.length === 0) this.#cells.delete(key);
  }

  all(): T[] {
    return [...this.#cells.values()].flat();
  }

  /** The cells that hold everything within `radius`, and some that is further. */
  cellsNear(x: number, y: number, radius: number): (readonly T[])[] {
    const found: T[][] = [];
    for (let row = cellOf(x - radius); row <= cellOf(x + radius); row++) {
      for (let column = cellOf(y - radius); column <= cellOf(y + radius); column++) {
        const cell = this.#cells.get(keyOf(row, column));
        if (cell) found.push(cell);
      }
    }
    return found;
  }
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
