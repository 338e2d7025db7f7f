/** @jsxImportSource hono/jsx */
/** An account's own tickets. */
import { factsOf, KIND_NAMES } from "../../tickets/describe.ts";
import { parseTicketId } from "../../tickets/desk.ts";
import { KINDS } from "../../tickets/store.ts";
import { Choice, type Faults, Form, Message, statusFor } from "../parts/form.tsx";
import { Empty, offsetOf, PAGE_SIZE } from "../parts/lists.tsx";
import { orFormAgain, ThreadView, TicketList } from "../parts/thread.tsx";
import { type Answer, type MemberVisit, type Page, redirect } from "../route.ts";

export async function ownTickets(visit: MemberVisit): Promise<Page> {
  const { desk, account, url } = visit;
  const tickets = await desk.store.list({
    accountId: account.id,
    offset: offsetOf(url),
    limit: PAGE_SIZE + 1,
  });
  const lead = (
    <p class="actions">
      <a class="button" href="/tickets/new">Write a ticket</a>
    </p>
  );
  const body = tickets.length > 0
    ? <TicketList visit={visit} tickets={tickets} />
    : (
      <Empty title="You have no tickets">
        What you send from the game shows here too, with the staff's answers.
      </Empty>
    );
  return { title: "Your tickets", lead, body };
}

export function ticketForm(visit: MemberVisit, faults: Faults = {}): Page {
  const body = (
    <div class="card">
      <Form visit={visit} action="/tickets/new">
        <Choice
          name="kind"
          label="What is it?"
          options={KIND_NAMES}
          chosen={visit.form.get("kind")}
          faults={faults}
        />
        <Message visit={visit} label="What happened, and to which character?" faults={faults} />
        <button type="submit" class="button">Send to the staff</button>
      </Form>
    </div>
  );
  return {
    title: "Write a ticket",
    lead: "Only you and the staff can read it.",
    body,
    shape: "narrow",
    status: statusFor(faults),
  };
}

export async function fileTicket(visit: MemberVisit): Promise<Answer> {
  const { desk, form, account } = visit, kind = KINDS.find((each) => each === form.get("kind"));
  if (!kind) return ticketForm(visit, { kind: "Choose one of these." });
  return await orFormAgain(async () => {
    const text = form.get("text") ?? "",
      context = { version: 1, facts: [["Sent from", "The portal"]] } as const;
    const id = await desk.file({ kind, accountId: account.id, category: 0, text, context });
    return redirect(`/tickets/${id}`, "filed");
  }, (faults) => ticketForm(visit, faults));
}

export async function ownTicket(visit: MemberVisit, faults: Faults = {}): Promise<Page> {
  const thread = await visit.desk.readAsOwner(parseTicketId(visit.id), visit.account.id);
  const body = (
    <ThreadView visit={visit} thread={thread} facts={factsOf(thread)}>
      {(thread.state === "open" || faults.text) && (
        <div class="card">
          <Form visit={visit} action={`/tickets/${thread.id}`}>
            <Message visit={visit} label="Add to it" faults={faults} />
            <p class="actions">
              <button type="submit" class="button" name="deed" value="reply">Send</button>
              <button type="submit" class="button quiet" name="deed" value="withdrawn">
                Withdraw the ticket
              </button>
            </p>
          </Form>
        </div>
      )}
    </ThreadView>
  );
  return { title: `${KIND_NAMES[thread.kind]} #${thread.id}`, body, status: statusFor(faults) };
}

export function actAsOwner(visit: MemberVisit): Promise<Answer> {
  const { desk, form, account } = visit, id = parseTicketId(visit.id);
  return orFormAgain(async () => {
    await desk.actAsOwner(
      id,
      account.id,
      form.get("deed") === "withdrawn" ? "withdrawn" : "reply",
      form.get("text") ?? "",
    );
    return redirect(`/tickets/${id}`, "saved");
  }, (faults) => ownTicket(visit, faults));
}
