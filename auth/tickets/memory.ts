import type {
  Changes,
  Entry,
  Filter,
  NewEntry,
  News,
  NewTicket,
  State,
  Ticket,
  TicketStore,
} from "./store.ts";

export class MemoryTickets implements TicketStore {
  /** Each at its id less 1. */
  readonly #tickets: Ticket[] = [];
  #entries: Entry[] = [];

  constructor(private readonly nameOf: (accountId: number) => string = (id) => `account ${id}`) {}

  add(given: NewTicket, now: number): Promise<number | undefined> {
    const ticket: Ticket = {
      character: undefined,
      ...given,
      id: this.#tickets.length + 1,
      accountName: this.nameOf(given.accountId),
      state: "open",
      isSeen: false,
      isEscalated: false,
      assignee: "",
      createdAt: now,
      updatedAt: now,
    };
    return Promise.resolve(this.#isSecondRequest(ticket) ? undefined : this.#tickets.push(ticket));
  }

  list(filter: Filter): Promise<Ticket[]> {
    const found = this.#tickets.filter((ticket) => fits(ticket, filter)), { offset = 0, limit } = filter;
    return Promise.resolve((filter.isOldestFirst ? found : found.reverse()).slice(offset, offset + limit));
  }

  change(id: number, from: State, changes: Changes, entry?: NewEntry): Promise<boolean> {
    const old = this.#tickets[id - 1], changed = { ...old, ...changes };
    if (old?.state !== from || this.#isSecondRequest(changed)) return Promise.resolve(false);
    this.#tickets[id - 1] = changed;
    if (entry) this.#entries.push({ ...entry, id: this.#entries.length + 1, ticketId: id });
    return Promise.resolve(true);
  }

  entriesOf(id: number): Promise<Entry[]> {
    return Promise.resolve(this.#entries.filter(({ ticketId }) => ticketId === id));
  }

  newsFor(accountIds: readonly number[], limit: number): Promise<News[]> {
    const news = this.#entries.filter(({ isNews }) => isNews)
      .map((entry) => ({ ...entry, accountId: this.#tickets[entry.ticketId - 1].accountId }));
    return Promise.resolve(news.filter(({ accountId }) => accountIds.includes(accountId)).slice(0, limit));
  }

  markTold(entryIds: readonly number[]): Promise<void> {
    this.#entries = this.#entries.map((entry) =>
      entryIds.includes(entry.id) ? { ...entry, isNews: false } : entry
    );
    return Promise.resolve();
  }

  #isSecondRequest({ id, kind, state, character }: Ticket): boolean {
    if (kind !== "help" || state !== "open" || !character) return false;
    const theirs = { kind, isOpen: true, realmId: character.realmId, characterId: character.id, limit: 1 };
    return this.#tickets.some((other) => other.id !== id && fits(other, theirs));
  }
}

function fits(ticket: Ticket, filter: Filter): boolean {
  const { character } = ticket, { since = -Infinity, search = "" } = filter;
  const is = <T>(wanted: T | undefined, actual: T): boolean => wanted === undefined || wanted === actual;
  return is(filter.id, ticket.id) && is(filter.isOpen, ticket.state === "open") &&
    is(filter.kind, ticket.kind) &&
    is(filter.isSeen, ticket.isSeen) &&
    is(filter.category, ticket.category) && is(filter.accountId, ticket.accountId) &&
    is(filter.characterId, character?.id) && is(filter.realmId, character?.realmId ?? filter.realmId) &&
    ticket.createdAt > since &&
    [ticket.text, ticket.accountName, character?.name].join(" ").toLowerCase().includes(search.toLowerCase());
}
