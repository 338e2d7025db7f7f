/** @jsxImportSource hono/jsx */
/** Tickets, as their owners and the staff both see them. */
import type { Child } from "hono/jsx";
import { UserError } from "../../../lib/errors.ts";
import { DEED_NAMES, formatTime, KIND_NAMES, ownerOf, statusOf, summaryOf } from "../../tickets/describe.ts";
import { NoSuchTicket, type Thread } from "../../tickets/desk.ts";
import type { Ticket } from "../../tickets/store.ts";
import type { Answer, Page, Visit } from "../route.ts";
import { span } from "../words.ts";
import type { Faults } from "./form.tsx";
import { Facts, PAGE_SIZE, Pager } from "./lists.tsx";

/** Where the desk refuses, the form comes back with the cause and with what was typed. */
export function orFormAgain(
  work: () => Promise<Answer>,
  form: (faults: Faults) => Page | Promise<Page>,
): Promise<Answer> {
  return work().catch((error: unknown) => {
    if (error instanceof UserError && !(error instanceof NoSuchTicket)) return form({ text: error.message });
    throw error;
  });
}

function When({ visit, at }: { visit: Visit; at: number }): Child {
  return (
    <time datetime={new Date(at).toISOString()} title={formatTime(at)}>
      {span((visit.clock.unixMs() - at) / 1000)} ago
    </time>
  );
}

function Status({ ticket }: { ticket: Ticket }): Child {
  return <span class={`tag ${statusOf(ticket)}`}>{statusOf(ticket)}</span>;
}

/** `tickets` has one more than a page, where there is another. */
export function TicketList({ visit, tickets }: { visit: Visit; tickets: readonly Ticket[] }): Child {
  const folder = visit.url.pathname.replace(/\/$/, "");
  return (
    <>
      <ul class="card tickets">
        {tickets.slice(0, PAGE_SIZE).map((ticket) => (
          <li key={ticket.id}>
            <a href={`${folder}/${ticket.id}`}>{summaryOf(ticket)}</a>
            <Status ticket={ticket} />
            <p>
              #{ticket.id} · {KIND_NAMES[ticket.kind]} · {ownerOf(ticket)} ·{" "}
              <When visit={visit} at={ticket.updatedAt} />
            </p>
          </li>
        ))}
      </ul>
      <Pager url={visit.url} hasMore={tickets.length > PAGE_SIZE} />
    </>
  );
}

interface ThreadProps {
  readonly visit: Visit;
  readonly thread: Thread;
  readonly facts: readonly (readonly [label: string, value: string])[];
  /** The form under it. */
  readonly children: Child;
}

export function ThreadView({ visit, thread, facts, children }: ThreadProps): Child {
  const first = { ...thread, staff: "", deed: undefined };
  return (
    <div class="split">
      <div>
        <ol class="thread">
          {[first, ...thread.entries].map(({ staff, deed, text, createdAt }) => (
            <li key={createdAt} class={`card ${staff ? `staff ${deed}` : ""}`}>
              <p class="byline">
                <strong>{staff || ownerOf(thread)}</strong> {staff && <span class="tag">staff</span>}{" "}
                {deed ? DEED_NAMES[deed] : "wrote"} · <When visit={visit} at={createdAt} />
              </p>
              {text && <p class="written" dir="auto">{text}</p>}
            </li>
          ))}
        </ol>
        {children}
      </div>
      <section class="card" aria-labelledby="details">
        <h2 id="details">Details</h2>
        <Facts
          facts={[["Status", <Status key="status" ticket={thread} />], [
            "Filed",
            formatTime(thread.createdAt),
          ], ...facts]}
        />
      </section>
    </div>
  );
}
