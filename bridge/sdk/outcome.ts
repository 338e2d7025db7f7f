/** The game said no. `status` is the cause, and `hint` explains it. */
export interface Failure {
  readonly ok: false;
  readonly status: string;
  readonly hint: string;
  readonly [fact: string]: unknown;
}

/** What a helper resolves with: one of its successes, with these facts, or a `Failure`. */
export type Outcome<Status extends string, Facts = unknown> =
  | ({ readonly ok: true; readonly status: Status; readonly hint?: string } & Facts)
  | Failure;

export function failure(status: string, hint: string, facts: object = {}): Failure {
  return { ok: false, status, ...facts, hint };
}

/** Ends a helper from any depth. Its caller gets the failure as a value. */
export class Refused extends Error {
  readonly failure: Failure;

  constructor(status: string, hint: string, facts?: object) {
    super(hint);
    this.failure = failure(status, hint, facts);
  }
}

export function refuse({ ok: _, status, hint, ...facts }: Failure): never {
  throw new Refused(status, hint, facts);
}
