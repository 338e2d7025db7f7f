/** Builds meshes on a thread of its own, one tile at a time. */
import type { MapTile } from "../stored_tiles.ts";

const PATIENCE_MINUTES = 30;

export interface NavOrder {
  readonly folder: string;
  readonly tile: MapTile;
  readonly cellsPerPatch: number;
}

export class NavBuilder implements Disposable {
  #worker: Worker | undefined;

  /** Resolves with what went wrong, if anything did. Recast may be broken then, so the thread is replaced. */
  async build(order: NavOrder): Promise<string | undefined> {
    const worker = this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const { promise, resolve } = Promise.withResolvers<string | undefined>();
    const timer = setTimeout(resolve, PATIENCE_MINUTES * 60_000, `It took over ${PATIENCE_MINUTES} minutes.`);
    worker.onmessage = ({ data }) => resolve(data ?? undefined);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(event.message);
    };
    worker.postMessage(order);
    const fault = await promise;
    clearTimeout(timer);
    if (fault !== undefined) this[Symbol.dispose]();
    return fault;
  }

  [Symbol.dispose](): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
