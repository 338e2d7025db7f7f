import { logger } from "../../lib/log.ts";
import { ERROR_STATUS, type ErrorResponse, Refusal } from "../contract/errors.ts";

const BAD_PARAMETER_STATUS = 400;
const log = logger("bridge");

export function failureOf(error: unknown): ErrorResponse {
  if (error instanceof Refusal) {
    return { ok: false, error: error.code, param: error.param, hint: error.message };
  }
  log.error("A request failed: {error}", { error });
  return { ok: false, error: "internal_error", hint: "The bridge's log has the details." };
}

export function failureResponse(failure: ErrorResponse): Response {
  const statuses: Partial<Record<string, number>> = ERROR_STATUS;
  return Response.json(failure, { status: statuses[failure.error] ?? BAD_PARAMETER_STATUS });
}
