/** @jsxImportSource hono/jsx */
import { messageOf } from "../../../lib/errors.ts";
import { NoSuchTicket } from "../../tickets/desk.ts";
import { type Page, Refusal } from "../route.ts";
import { TooOften } from "../store/tallies.ts";

/** The system's, the driver's, and Postgres's classes "connection exception" and "operator intervention". */
const OUTAGE_CODE = /^(E[A-Z_]+|CONNECT\w+|08...|57P..|53300)$/;
const NO_SUCH_TABLE = "42P01";

/** What to log, where the error says that the database cannot be used just now. */
export function outageOf(error: unknown): string | undefined {
  const { code = "" } = error as NodeJS.ErrnoException;
  if (code === NO_SUCH_TABLE) return "It lacks the portal's tables. Run `serve` of this release on it once.";
  return OUTAGE_CODE.test(code) ? messageOf(error) : undefined;
}

export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof TooOften) return new Refusal(429, "Not so fast", error.message);
  if (error instanceof NoSuchTicket) {
    return new Refusal(404, "There is no such ticket", "It may be another account's.");
  }
  return outageOf(error) !== undefined
    ? new Refusal(503, "Back in a moment", "The realm's database does not answer. Try again shortly.")
    : new Refusal(500, "Something went wrong", "The fault is ours, and is in the server's log.");
}

export function failurePage({ status, title, message }: Refusal): Page {
  const body = (
    <div class="card">
      <p>{message}</p>
      <a class="button quiet" href="/">To the front page</a>
    </div>
  );
  return { title, status, body, shape: "narrow" };
}
