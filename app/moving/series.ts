import { UserError } from "../../lib/errors.ts";

/** Postgres's `integer`, which is also within the 32 bits that a guid has for an id. */
const HIGHEST_ID = 0x7fff_ffff;

/** Ids from a dump, shifted past those that the realm has given out. On a fresh realm they stay as they are. */
export class Series {
  #highest: number;

  constructor(readonly name: string, readonly base: number) {
    this.#highest = base;
  }

  /** Of all that were asked for, so that even a mention of something long gone never comes to mean another. */
  get highest(): number {
    return this.#highest;
  }

  /** 0 stands for none, here as there. */
  of(old: number): number {
    const id = old && this.base + old;
    if (id < 0 || id > HIGHEST_ID) {
      throw new UserError(`The ${this.name} id ${old} would become ${id}, and ids go up to ${HIGHEST_ID}.`);
    }
    this.#highest = Math.max(this.#highest, id);
    return id;
  }

  /** For a series whose old ids are not kept. */
  next(): number {
    return this.of(this.#highest - this.base + 1);
  }
}
