/** @jsxImportSource hono/jsx */
import { NoSuchTicket } from "../../tickets/desk.ts";
import { type Page, Refusal } from "../route.ts";
import { TooOften } from "../store/tallies.ts";

/** The system's, the driver's, and Postgres's classes "connection exception" and "operator intervention". */
const OUTAGE_CODE = /^(E[A-Z_]+|CONNECT\w+|08...|57P..|53300)$/;

export function isOutage(error: unknown): boolean {
  return OUTAGE_CODE.test((error as NodeJS.ErrnoException | undefined)?.code ?? "");
}

export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof TooOften) return new Refusal(429, "Not so fast", error.message);
  if (error instanceof NoSuchTicket) {
    return new Refusal(404, "There is no such ticket", "It may be another account's.");
  }
  return isOutage(error)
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
