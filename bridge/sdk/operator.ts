/** What takes the operator's secret. A snippet never has that. */
import { type Clock, systemClock } from "../../lib/clock.ts";
import type { LeaseResponse } from "../contract/routes.ts";
import { type Fetch, type Lease, Link } from "./link.ts";

export interface LeaseOptions {
  readonly url: string;
  readonly operatorSecret: string;
  readonly account: string;
  readonly password: string;
  /** Names the lease; a new one unless given. */
  readonly token?: string;
  readonly allowGm?: boolean;
  /** What is over 35 yards away is updated only every two seconds, which saves work on both sides. */
  readonly nearsighted?: boolean;
  /** False keeps the lease's events out of the audit, which still has its actions. */
  readonly auditsEvents?: boolean;
  readonly fetch?: Fetch;
  readonly clock?: Clock;
}

/** Leases an account, for `connect`. Disposing of the lease ends it, and takes its character out of the world. */
export async function leaseAccount(options: LeaseOptions): Promise<Lease & AsyncDisposable> {
  const {
    url,
    operatorSecret,
    account,
    password,
    allowGm,
    nearsighted,
    auditsEvents,
    token = crypto.randomUUID(),
  } = options;
  const link = new Link({ url, token, secret: operatorSecret }, options.clock ?? systemClock, options.fetch);
  const { secret } = await link.request<LeaseResponse>("POST", "/lease", {
    account,
    password,
    allowGm,
    nearsighted,
    auditsEvents,
  });
  return { url, token, secret, [Symbol.asyncDispose]: () => link.request("DELETE", "/lease", {}) };
}
