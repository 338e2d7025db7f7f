/**
 * Runs plugins' SQL as a role that can read no secret. The role is that of a `security definer` function, within
 * which Postgres forbids any change of role; a plain `set role` could be undone by the query itself.
 */
import { type Sql, sqlStateOf } from "../../data/db/connect.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import { Turns } from "../../lib/turns.ts";
import { LIMITS } from "../../world/plugins/contract/limits.ts";
import type { Query } from "../../world/plugins/host/orders.ts";

const ROLE = "mangosaur_plugins";
const INSUFFICIENT_PRIVILEGE = "42501";
/** In the planner's units, which come to a few seconds. The embedded database cannot stop a query by the clock. */
const MAX_COST = 200_000;
/** It leaves room for the rest of the message that carries the rows. */
const MAX_CHARACTERS = LIMITS.messageCharacters - 1000;
const VALUES = Array.from({ length: LIMITS.queryValues }, (_, i) => `given[${i + 1}]`).join(", ");

/** A loop over `execute` opens a cursor, which takes one statement and no more. */
const SET_UP = `
  do $$ begin
    if not exists (select from pg_roles where rolname = '${ROLE}') then create role ${ROLE}; end if;
    if current_setting('server_version_num')::int >= 160000 then
      if not pg_has_role('${ROLE}', 'set') then grant ${ROLE} to current_user; end if;
    elsif not pg_has_role('${ROLE}', 'member') then grant ${ROLE} to current_user;
    end if;
    if exists (select from pg_namespace where nspname = 'content') then
      grant usage on schema content to ${ROLE};
      grant select on all tables in schema content to ${ROLE};
    end if;
  end $$;
  grant usage on schema characters, realm to ${ROLE};
  grant select on characters.characters, characters.parts, characters.records, characters.trade_log to ${ROLE};
  grant select (id, name) on realm.accounts to ${ROLE};

  create schema if not exists plugins;
  create or replace function plugins.query(query text, given text[]) returns text
  language plpgsql security definer set search_path = pg_catalog as $$
  declare
    rows constant text := 'select row_to_json(found.*)::text from (' || query || E'\\n) found';
    line text;
    answer text := '';
    count int := 0;
  begin
    for line in execute 'explain (format json) ' || rows using ${VALUES} loop
      if (line::json #>> '{0,Plan,Total Cost}')::float > ${MAX_COST} then raise 'the query would take too long'; end if;
    end loop;
    for line in execute rows using ${VALUES} loop
      answer := answer || case count when 0 then '' else ',' end || line;
      count := count + 1;
      if count > ${LIMITS.queryRows} or length(answer) > ${MAX_CHARACTERS} then
        raise 'the answer has more than ${LIMITS.queryRows} rows or ${MAX_CHARACTERS} characters';
      end if;
    end loop;
    return '[' || answer || ']';
  end $$;
  revoke all on function plugins.query from public;
  grant create on schema plugins to ${ROLE};
  alter function plugins.query owner to ${ROLE};
  revoke create on schema plugins from ${ROLE};
  grant execute on function plugins.query to current_user;`;

/** Thrown to undo a transaction that went well. */
class Answered {
  constructor(readonly rows: string) {}
}

export class PluginQueries {
  #prepared: Promise<void> | undefined;
  readonly #turns = new Turns();

  constructor(private readonly sql: Sql) {}

  /** It is no migration, since a realm with no such plugin should need no right to make roles. */
  prepare(): Promise<void> {
    return this.#prepared ??= this.sql.begin((transaction) => transaction.unsafe(SET_UP)).then(
      () => {},
      (error) => {
        this.#prepared = undefined;
        if (sqlStateOf(error) !== INSUFFICIENT_PRIVILEGE) throw error;
        throw new UserError(
          "raw-sql needs a role of its own, which this database's user may not make. Have a superuser run: " +
            `create role ${ROLE}; grant ${ROLE} to "${this.sql.options.user}";`,
        );
      },
    );
  }

  /** One at a time, so that the world's saves always find a connection. */
  query(query: Query): Promise<string> {
    return this.#turns.take(() => this.#run(query));
  }

  /** It is always rolled back, which also undoes whatever settings it has changed. */
  async #run({ text, values }: Query): Promise<string> {
    await this.prepare();
    const outcome = await this.sql.begin("read only", async (transaction) => {
      await transaction`select set_config('statement_timeout', ${`${LIMITS.querySeconds}s`}, true)`;
      const [{ rows }] = await transaction<{ rows: string }[]>`
        select plugins.query(${text.replace(/[\s;]+$/, "")}, array(select json_array_elements_text(${
        JSON.stringify(values)
      }::text::json))) as rows`;
      throw new Answered(rows);
    }).catch((error: unknown) => error);
    if (outcome instanceof Answered) return outcome.rows;
    throw sqlStateOf(outcome) ? new UserError(messageOf(outcome).slice(0, LIMITS.textCharacters)) : outcome;
  }
}
