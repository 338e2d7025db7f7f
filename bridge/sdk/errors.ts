import type { ErrorCode, ErrorResponse } from "../contract/errors.ts";

/** The bridge gave no readable answer. */
export class TransportError extends Error {
  override name = "TransportError";
}

/** The bridge turned the request down: a bad argument, or no character in the world. */
export class RequestError extends Error {
  override name = "RequestError";
  readonly code: ErrorCode;
  readonly param?: string;
  readonly hint?: string;

  constructor({ error, param, hint }: Omit<ErrorResponse, "ok">, readonly status?: number) {
    super(hint ? `${error}: ${hint}` : error);
    this.code = error;
    this.param = param;
    this.hint = hint;
  }
}

/** What a wait was for did not happen in time. */
export class EventTimeoutError extends Error {
  override name = "EventTimeoutError";
}

/** A wait's signal aborted. */
export class EventAbortedError extends Error {
  override name = "EventAbortedError";

  constructor(readonly reason: unknown) {
    super(reason instanceof Error ? reason.message : String(reason), { cause: reason });
  }
}

export function notInWorld(): RequestError {
  return new RequestError({
    error: "not_in_world",
    hint: "The character is not in the world. sdk.createSession() brings it in.",
  });
}
