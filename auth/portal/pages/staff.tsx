/** @jsxImportSource hono/jsx */
/** Everyone's tickets, for game masters. */
import { NO_ACCOUNT } from "../../realms/store.ts";
import { factsOf, KIND_NAMES, ownerOf } from "../../tickets/describe.ts";
import { parseTicketId, STAFF_DEEDS, type StaffDeed } from "../../tickets/desk.ts";
import { KINDS, STATE_FILTERS } from "../../tickets/store.ts";
import { audited } from "../audited.ts";
import { Choice, type Faults, Form, Message, statusFor } from "../parts/form.tsx";
import { Empty, offsetOf, PAGE_SIZE, SearchField, searchOf } from "../parts/lists.tsx";
import { orFormAgain, ThreadView, TicketList } from "../parts/thread.tsx";
import { type Answer, type MemberVisit, type Page, redirect } from "../route.ts";

const STATES = { open: "Open", closed: "Closed", all: "All" };
const WHILE_OPEN: Partial<Record<StaffDeed, string>> = {
  reply: "Reply",
  resolved: "Resolve",
  note: "Note for staff",
  escalated: "Escalate",
  discarded: "Discard",
};
const ONCE_CLOSED: Partial<Record<StaffDeed, string>> = { note: "Note for staff", reopened: "Reopen" };

export async function staffQueue(visit: MemberVisit): Promise<Page> {
  const { desk, url } = visit,
    state = (["closed", "all"] as const).find((each) => each === url.searchParams.get("state")) ?? "open";
  const kind = KINDS.find((each) => each === url.searchParams.get("kind"));
  const tickets = await desk.store.list({
    kind,
    ...STATE_FILTERS[state],
    search: searchOf(url),
    offset: offsetOf(url),
    limit: PAGE_SIZE + 1,
  });
  const body = (
    <>
      <form class="card filters" role="search">
        <Choice name="state" label="State" options={STATES} chosen={state} />
        <Choice name="kind" label="Kind" options={{ any: "Any", ...KIND_NAMES }} chosen={kind ?? null} />
        <SearchField url={url} label="Text, account or character" />
        <button type="submit" class="button">Search</button>
      </form>
      {tickets.length > 0
        ? <TicketList visit={visit} tickets={tickets} />
        : <Empty title={url.search ? "No ticket matches that" : "Nobody is waiting"} />}
    </>
  );
  return {
    title: "Staff desk",
    lead: "Tickets and bug reports from every realm. Of the open ones, the oldest come first.",
    body,
  };
}

export async function staffTicket(visit: MemberVisit, faults: Faults = {}): Promise<Page> {
  const thread = await visit.desk.readAsStaff(parseTicketId(visit.id));
  const realm = (await visit.realms.list(NO_ACCOUNT)).find(({ id }) => id === thread.character?.realmId);
  const body = (
    <ThreadView
      visit={visit}
      thread={thread}
      facts={[...realm ? [["Realm", realm.name] as const] : [], ...factsOf(thread)]}
    >
      <div class="card">
        <Form visit={visit} action={`/staff/${thread.id}`}>
          <Message
            visit={visit}
            label="Message"
            hint="The player reads it, unless it is a note or goes with an escalation."
            faults={faults}
          />
          <p class="actions">
            {Object.entries(thread.state === "open" ? WHILE_OPEN : ONCE_CLOSED).map(([deed, label], at) => (
              <button
                key={deed}
                type="submit"
                class={at === 0 ? "button" : "button quiet"}
                name="deed"
                value={deed}
              >
                {label}
              </button>
            ))}
          </p>
        </Form>
      </div>
    </ThreadView>
  );
  return {
    title: `${KIND_NAMES[thread.kind]} #${thread.id}`,
    lead: `From ${ownerOf(thread)}.`,
    body,
    status: statusFor(faults),
  };
}

export async function actAsStaff(visit: MemberVisit): Promise<Answer> {
  const { desk, form, account } = visit, id = parseTicketId(visit.id);
  const deed = STAFF_DEEDS.find((each) => each === form.get("deed"));
  if (!deed) return staffTicket(visit, { text: "Choose one of the buttons." });
  return await orFormAgain(async () => {
    const change = { action: "tickets act", targets: [`#${id}`], detail: deed };
    await audited(visit, change, () => desk.actAsStaff(id, account.name, deed, form.get("text") ?? ""));
    return redirect(`/staff/${id}`, "saved");
  }, (faults) => staffTicket(visit, faults));
}
