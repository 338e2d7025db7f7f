/** Who is asking. */
import { hmacSha256, secretsMatch, sha256 } from "../../lib/crypto.ts";
import { UserError } from "../../lib/errors.ts";
import { LIMITS } from "../contract/constants.ts";
import { Refusal } from "../contract/errors.ts";

const LEASE_ID_BYTES = 16;

export type Caller = { readonly role: "operator" } | { readonly role: "lease"; readonly leaseId: string };

/** The token's hash, which names its lease and its audit file. */
export function leaseIdOf(token: string): string {
  return sha256(token).subarray(0, LEASE_ID_BYTES).toHex();
}

/**
 * A lease's secret is its id and a signature of that id. So it is the same after a restart, and a sandbox that
 * holds one needs no new one.
 */
export class Secrets {
  readonly #operatorSecret: string;

  constructor(operatorSecret: string) {
    if (operatorSecret.length < LIMITS.minOperatorSecret || /[^!-~]/.test(operatorSecret)) {
      throw new UserError(
        `The bridge's secret needs at least ${LIMITS.minOperatorSecret} characters, all ASCII and none a space.`,
      );
    }
    this.#operatorSecret = operatorSecret;
  }

  forLease(leaseId: string): string {
    return `${leaseId}.${hmacSha256(this.#operatorSecret, `lease ${leaseId}`).toHex()}`;
  }

  identify(secret: string): Caller {
    if (secretsMatch(secret, this.#operatorSecret)) return { role: "operator" };
    const [leaseId] = secret.split(".", 1);
    if (secretsMatch(secret, this.forLease(leaseId))) return { role: "lease", leaseId };
    throw new Refusal("unauthorized", "Send a valid secret as `Authorization: Bearer SECRET`.");
  }
}

export function demandOperator(caller: Caller): void {
  if (caller.role !== "operator") throw new Refusal("forbidden", "This route takes the operator's secret.");
}

export function demandHolder(caller: Caller, token: string): void {
  if (caller.role === "lease" && caller.leaseId === leaseIdOf(token)) return;
  throw new Refusal("forbidden", "This route takes the secret that POST /lease gave for this token.");
}
