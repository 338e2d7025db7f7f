import type { Entity } from "./entity.ts";

let slotsTaken = 0;

/** State that a rule or feature keeps on entities, unknown to the kernel and to all others. */
export class Component<T> {
  readonly #slot = slotsTaken++;

  /** With `create`, an entity gains the component when it is first asked for. */
  constructor(private readonly create?: () => T) {}

  of(entity: Entity): T {
    return (entity.components[this.#slot] ??= this.#created(entity)) as T;
  }

  find(entity: Entity): T | undefined {
    return entity.components[this.#slot] as T | undefined;
  }

  set(entity: Entity, value: T | undefined): void {
    entity.components[this.#slot] = value;
  }

  #created(entity: Entity): T {
    if (!this.create) throw new Error(`Entity ${entity.guid} lacks a component that it should have`);
    return this.create();
  }
}

/** State that a rule or feature keeps for each world, or for each map. */
export class Resource<T> {
  readonly #values = new WeakMap<object, T>();

  constructor(private readonly create: () => T) {}

  of(holder: object): T {
    return this.#values.getOrInsertComputed(holder, this.create);
  }
}
