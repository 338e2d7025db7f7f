/** What stands between a lease's requests and its client: a limit on their rate, and a memory for repeats. */
import type { Clock } from "../../lib/clock.ts";
import { sha256 } from "../../lib/crypto.ts";
import { keepWithin } from "../../lib/maps.ts";
import { TokenBucket } from "../../lib/token_bucket.ts";
import { LIMITS } from "../contract/constants.ts";
import { Refusal } from "../contract/errors.ts";
import type { ActionResponse } from "../contract/routes.ts";

interface Remembered {
  readonly fingerprint: string;
  readonly answer: ActionResponse;
}

export class ActionGate {
  readonly #answers = new Map<string, Remembered>();
  readonly #allowance: TokenBucket;

  constructor(readonly clock: Clock) {
    this.#allowance = new TokenBucket(LIMITS.actionsPerSecond, LIMITS.actionBurst, clock.now());
  }

  /** Spends one action's share of the rate. */
  admit(): void {
    if (this.#allowance.take(this.clock.now())) return;
    throw new Refusal("too_many_requests", `A lease may send ${LIMITS.actionsPerSecond} actions a second.`);
  }

  /** Performs an action once for each id. A refused one did nothing, so it may be tried again. */
  once(id: string | undefined, request: unknown, perform: () => ActionResponse): ActionResponse {
    if (id === undefined) return perform();
    const fingerprint = sha256(JSON.stringify(request)).toHex(), earlier = this.#answers.get(id);
    if (earlier?.fingerprint === fingerprint) return earlier.answer;
    if (earlier) throw new Refusal("action_id_reused", "This id was given to a different action.", "id");
    const answer = perform();
    this.#answers.set(id, { fingerprint, answer });
    keepWithin(this.#answers, LIMITS.rememberedActions);
    return answer;
  }
}
