/**
 * The one way for the simulation to have something done that takes time, such as a query. The request leaves at
 * the end of the tick, and the answer comes back as an input of a later one, so a replay needs no doer.
 */

/** A kind of errand. Request and answer must survive JSON. Its doer is given to `startWorldServer`. */
export class Errand<Request, Answer = void> {
  declare readonly request: Request;
  declare readonly answer: Answer;

  constructor(readonly name: string) {}
}

/** `cause` is fit to show: the message of a `UserError`, or else a general one. */
export type Outcome<Answer> =
  | { readonly ok: true; readonly answer: Answer }
  | { readonly ok: false; readonly cause: string };

export interface AskedErrand {
  /** Undefined where nobody waits for the outcome. */
  readonly id: number | undefined;
  readonly name: string;
  readonly request: unknown;
}

export class Errands {
  readonly #waiting = new Map<number, (outcome: Outcome<never>) => void>();
  readonly #asked: AskedErrand[] = [];
  #lastId = 0;

  /** `then` runs in a later tick, by when whoever asked may be gone. */
  ask<Request, Answer>(
    { name }: Errand<Request, Answer>,
    request: NoInfer<Request>,
    then?: (outcome: Outcome<Answer>) => void,
  ): void {
    const id = then && ++this.#lastId;
    if (id) this.#waiting.set(id, then);
    this.#asked.push({ id, name, request });
  }

  takeAsked(): readonly AskedErrand[] {
    return this.#asked.splice(0);
  }

  settle(id: number, outcome: Outcome<unknown>): void {
    const then = this.#waiting.get(id);
    this.#waiting.delete(id);
    then?.(outcome as Outcome<never>);
  }
}
