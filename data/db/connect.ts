/** Connecting to Postgres, be it a server or the embedded one. */
import postgres from "postgres";
import { messageOf, UserError } from "../../lib/errors.ts";
import type { Address } from "../../lib/net/network.ts";

export type Sql = postgres.Sql;
/** A pool, or one transaction of it. */
export type Queries = postgres.ISql;
/** It runs when it is awaited, or may be a part of another. */
export type Query<Row extends object = postgres.Row> = postgres.PendingQuery<Row[]>;

const POOL_SIZE = 4;
const CONNECT_TIMEOUT_SECONDS = 10;
const URL_FORM = "postgres://user:password@host:5432/database";

export const UNIQUE_VIOLATION = "23505";

export function sqlStateOf(error: unknown): string | undefined {
  return error instanceof postgres.PostgresError ? error.code : undefined;
}

export function embeddedDatabaseUrl({ host, port }: Address, password: string): string {
  const authority = host.includes(":") ? `[${host}]:${port}` : `${host}:${port}`;
  return `postgres://postgres:${encodeURIComponent(password)}@${authority}/postgres?prepare=true`;
}

/**
 * A pool that has been tried once. End it with `sql.end()`. A pooler in transaction mode may not keep prepared
 * statements, so they are used only where Postgres itself answers, unless the URL says `prepare=true` or `false`.
 */
export async function connectDatabase(url: string): Promise<Sql> {
  const sql = openPool(url);
  try {
    // A pooler greets with a process id of its own.
    const answer = await sql<{ pid: number }[]>`select pg_backend_pid() as pid`;
    if (answer[0].pid === answer.state.pid && !/[?&]prepare=/.test(url)) sql.options.prepare = true;
    return sql;
  } catch (error) {
    await sql.end({ timeout: 0 });
    const { host, port, database, user } = sql.options;
    throw new UserError(
      `Cannot use the database "${database}" at ${host}:${port} as "${user}": ${causeOf(error)}. ` +
        "Check that Postgres is running there, and that the database URL is right.",
    );
  }
}

/** It connects when it is used, also after the server has been away, or after `idleSeconds` have closed it. */
export function openPool(url: string, idleSeconds?: number): Sql {
  // An unescaped "/" or "?" would turn part of the password into the host, and so into messages.
  const isWellFormed = /^postgres(ql)?:\/\/([^/?]*@)?[^/?@]*([/?][^@]*)?$/.test(url);
  if (!isWellFormed) {
    throw new UserError(
      `The database URL is not of the form ${URL_FORM}. In a password, write / as %2F, ? as %3F and @ as %40.`,
    );
  }
  try {
    return postgres(url, {
      max: POOL_SIZE,
      ...idleSeconds && { idle_timeout: idleSeconds },
      connect_timeout: CONNECT_TIMEOUT_SECONDS,
      prepare: /[?&]prepare=true(&|$)/.test(url),
      fetch_types: false,
      onnotice: () => {},
      connection: { application_name: "mangosaur" },
    });
  } catch (error) {
    throw new UserError(`The database URL has an option that cannot be used: ${messageOf(error)}.`);
  }
}

function causeOf(error: unknown): string {
  const code = (error as NodeJS.ErrnoException).code;
  if (code === "ECONNREFUSED") return "nothing is listening";
  if (code === "CONNECT_TIMEOUT") return `no answer came within ${CONNECT_TIMEOUT_SECONDS} s`;
  return messageOf(error);
}
