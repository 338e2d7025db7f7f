import type { Clock } from "../../lib/clock.ts";
import { messageOf } from "../../lib/errors.ts";
import { LIMITS } from "../contract/constants.ts";
import type { ErrorResponse } from "../contract/errors.ts";
import { EventAbortedError, RequestError, TransportError } from "./errors.ts";

/** Longer than the bridge gives a login. */
const REQUEST_TIMEOUT_MS = LIMITS.loginMs + 5_000;

/** The right to play one account through a bridge, as `POST /lease` grants it. */
export interface Lease {
  readonly url: string;
  readonly token: string;
  readonly secret: string;
  /** Present for a lab's world, whose time is not the wall's. */
  readonly lab?: LabTime;
}

export interface LabTime {
  /** How many times faster than real time it runs. A stepped world moves only while its agent waits. */
  readonly speed: number | "stepped";
  /** For the agent's own randomness. It is not the world's seed. */
  readonly seed: number;
  /** The world's calendar when the lease was given. */
  readonly unixMs: number;
  /** Other agents play there too, so a stepped world may keep this one waiting for as long as they think. */
  readonly isShared?: boolean;
}

export type Fetch = (request: Request) => Response | Promise<Response>;

/** The bridge's HTTP routes. */
export class Link {
  constructor(
    public lease: Lease,
    readonly clock: Clock,
    readonly send: Fetch = (request) => fetch(request),
  ) {}

  /** Adds the token to `body`. Throws unless the answer is `ok`. */
  async request<Answer>(method: string, path: string, body?: object, signal?: AbortSignal): Promise<Answer> {
    if (signal?.aborted) throw new EventAbortedError(signal.reason);
    const { url, token, secret, lab } = this.lease, timeout = new AbortController();
    const request = new Request(new URL(path, url), {
      method,
      headers: { authorization: `Bearer ${secret}`, "content-type": "application/json" },
      body: body && JSON.stringify({ ...body, token }),
      signal: timeout.signal,
    });
    const timer = lab?.isShared
      ? undefined
      : this.clock.after(REQUEST_TIMEOUT_MS, () => timeout.abort(new Error("it took too long")));
    const { answer, status } = await this.#exchange(request).finally(() => timer?.cancel());
    if (!answer.ok) throw new RequestError(answer, status);
    return answer as Answer;
  }

  async #exchange(request: Request): Promise<{ answer: { ok: true } | ErrorResponse; status: number }> {
    try {
      const response = await this.send(request);
      return { answer: await response.json(), status: response.status };
    } catch (cause) {
      throw new TransportError(`No answer from the bridge at ${this.lease.url}: ${messageOf(cause)}`, {
        cause,
      });
    }
  }
}
