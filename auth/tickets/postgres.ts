import { type Sql, sqlStateOf, UNIQUE_VIOLATION } from "../../data/db/connect.ts";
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

export class PostgresTickets implements TicketStore {
  constructor(private readonly sql: Sql) {}

  async add(ticket: NewTicket, now: number): Promise<number | undefined> {
    const { kind, accountId, character, category, text, context } = ticket, at = new Date(now);
    const [added] = await this.sql<{ id: number }[]>`
      insert into realm.tickets
        (kind, account_id, realm_id, character_id, character_name, category, text, context, created_at, updated_at)
      values (
        ${kind}, ${accountId}, ${character?.realmId ?? null}, ${character?.id ?? null}, ${
      character?.name ?? null
    },
        ${category}, ${text}, ${JSON.stringify(context)}::text::jsonb, ${at}, ${at}
      )
      on conflict (realm_id, character_id) where kind = 'help' and state = 'open' do nothing returning id`;
    return added?.id;
  }

  async list(filter: Filter): Promise<Ticket[]> {
    const { sql } = this,
      { id, isOpen, kind, category, accountId, realmId, characterId, since, search } = filter;
    const none = sql``;
    const rows = await sql<Ticket[]>`
      select
        ticket.id, kind, state, account_id as "accountId", account.name as "accountName", category, text, context,
        case when realm_id is not null then
          json_build_object('realmId', realm_id, 'id', character_id, 'name', character_name)
        end as character,
        is_seen as "isSeen", is_escalated as "isEscalated", assignee,
        (extract(epoch from ticket.created_at) * 1000)::float8 as "createdAt",
        (extract(epoch from updated_at) * 1000)::float8 as "updatedAt"
      from realm.tickets ticket join realm.accounts account on account.id = account_id
      where true
        ${id === undefined ? none : sql`and ticket.id = ${id}::bigint`}
        ${isOpen === undefined ? none : isOpen ? sql`and state = 'open'` : sql`and state <> 'open'`}
        ${filter.isSeen === undefined ? none : sql`and is_seen = ${filter.isSeen}`}
        ${kind === undefined ? none : sql`and kind = ${kind}`}
        ${category === undefined ? none : sql`and category = ${category}::bigint`}
        ${accountId === undefined ? none : sql`and account_id = ${accountId}`}
        ${realmId === undefined ? none : sql`and coalesce(realm_id = ${realmId}, true)`}
        ${characterId === undefined ? none : sql`and character_id = ${characterId}`}
        ${since === undefined ? none : sql`and ticket.created_at > ${new Date(since)}`}
        ${
      search
        ? sql`and strpos(lower(concat_ws(' ', text, account.name, character_name)), lower(${search})) > 0`
        : none
    }
      order by ticket.id ${filter.isOldestFirst ? none : sql`desc`}
      limit ${filter.limit} offset ${filter.offset ?? 0}`;
    return rows.map((row) => ({ ...row, character: row.character ?? undefined }));
  }

  async change(id: number, from: State, changes: Changes, entry?: NewEntry): Promise<boolean> {
    try {
      const changed = await this.sql`
        with changed as (
          update realm.tickets ticket set
            state = coalesce(given.state, ticket.state),
            text = coalesce(given.text, ticket.text),
            category = coalesce(given.category, ticket.category),
            is_seen = coalesce("isSeen", is_seen),
            is_escalated = coalesce("isEscalated", is_escalated),
            assignee = coalesce(given.assignee, ticket.assignee),
            updated_at = coalesce(to_timestamp("updatedAt" / 1000), updated_at)
          from json_to_record(${JSON.stringify(changes)}::text::json) as given (
            state text, text text, category smallint, "isSeen" boolean, "isEscalated" boolean, assignee text,
            "updatedAt" float8
          )
          where id = ${id} and ticket.state = ${from} returning id
        ), entered as (
          insert into realm.ticket_entries (ticket_id, deed, staff, text, is_news, created_at)
          select id, deed, staff, text, "isNews", to_timestamp("createdAt" / 1000)
          from changed, json_to_recordset(${JSON.stringify(entry ? [entry] : [])}::text::json)
            as given (deed text, staff text, text text, "isNews" boolean, "createdAt" float8)
        )
        select id from changed`;
      return changed.length > 0;
    } catch (error) {
      if (sqlStateOf(error) === UNIQUE_VIOLATION) return false;
      throw error;
    }
  }

  async entriesOf(id: number): Promise<Entry[]> {
    return [
      ...await this.sql<Entry[]>`
        select id, ticket_id as "ticketId", deed, staff, text, is_news as "isNews",
          (extract(epoch from created_at) * 1000)::float8 as "createdAt"
        from realm.ticket_entries where ticket_id = ${id} order by id`,
    ];
  }

  async newsFor(accountIds: readonly number[], limit: number): Promise<News[]> {
    return [
      ...await this.sql<News[]>`
        select entry.id, ticket_id as "ticketId", deed, staff, entry.text, is_news as "isNews",
          (extract(epoch from entry.created_at) * 1000)::float8 as "createdAt", account_id as "accountId"
        from realm.ticket_entries entry join realm.tickets ticket on ticket.id = ticket_id
        where is_news and account_id = any(string_to_array(${accountIds.join()}, ',')::integer[])
        order by entry.id limit ${limit}`,
    ];
  }

  async markTold(entryIds: readonly number[]): Promise<void> {
    await this.sql`
      update realm.ticket_entries set is_news = false
      where id = any(string_to_array(${entryIds.join()}, ',')::integer[])`;
  }
}
