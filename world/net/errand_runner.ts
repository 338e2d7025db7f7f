import { UserError } from "../../lib/errors.ts";
import type { Warn } from "../../lib/log.ts";
import type { AskedErrand, Errand, Outcome } from "../kernel/errands.ts";
import type { Input } from "../kernel/simulation.ts";

export interface Doer {
  readonly name: string;
  work(request: unknown): unknown;
}

/** To refuse, `work` throws a `UserError`, whose message whoever asked is told. */
export function doer<Request, Answer>(
  { name }: Errand<Request, Answer>,
  work: (request: Request) => NoInfer<Answer> | Promise<NoInfer<Answer>>,
): Doer {
  return { name, work };
}

/** Does the simulation's errands, and hands it their outcomes. */
export class ErrandRunner {
  readonly #doers: ReadonlyMap<string, Doer>;
  readonly #underWay = new Set<Promise<void>>();

  constructor(
    doers: readonly Doer[],
    private readonly submit: (input: Input) => void,
    private readonly warn: Warn,
  ) {
    this.#doers = new Map(doers.map((each) => [each.name, each]));
  }

  /** The work begins after the tick. */
  run(errand: AskedErrand): void {
    const done: Promise<void> = Promise.resolve().then(() => this.#outcomeOf(errand)).then((outcome) => {
      this.#underWay.delete(done);
      if (errand.id !== undefined) this.submit({ kind: "outcome", id: errand.id, outcome });
    });
    this.#underWay.add(done);
  }

  async finished(): Promise<void> {
    await Promise.all(this.#underWay);
  }

  async #outcomeOf({ name, request }: AskedErrand): Promise<Outcome<unknown>> {
    const found = this.#doers.get(name);
    if (!found) return { ok: false, cause: `This world has no means to ${name}.` };
    try {
      return { ok: true, answer: await found.work(request) };
    } catch (error) {
      if (error instanceof UserError) return { ok: false, cause: error.message };
      this.warn("Failed to {errand}: {error}", { errand: name, error });
      return { ok: false, cause: `The server failed to ${name}. Its log has the cause.` };
    }
  }
}
