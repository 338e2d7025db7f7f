/** The schema in which the next content is built, out of sight, and the one step that makes it the content. */
import type postgres from "postgres";
import { randomSecret } from "../../lib/crypto.ts";
import { UserError } from "../../lib/errors.ts";
import { type Sql, sqlStateOf } from "../db/connect.ts";
import { CONTENT_SCHEMA, type ImportRecord, LAYOUT_VERSION, RECORD_TABLE } from "./imported.ts";

export const STAGING_SCHEMA = "content_next";
const RETIRED_SCHEMA = "content_old";
/** One row: what is being loaded, by which import, and the tables that are whole. */
const PROGRESS = `${STAGING_SCHEMA}.${RECORD_TABLE}_progress`;
const MISSING_TABLE_OR_SCHEMA = ["42P01", "3F000"];

type Transaction = postgres.TransactionSql;

export class Staging {
  private constructor(
    private readonly sql: Sql,
    private readonly owner: string,
    /** What an earlier import of the same input had finished. */
    readonly wholeTables: ReadonlySet<string>,
  ) {}

  /** Takes over from any other import, be it running or dead. */
  static async open(sql: Sql, fingerprint: string): Promise<Staging> {
    const owner = randomSecret(), input = `${LAYOUT_VERSION} ${fingerprint}`;
    const [resumed] = await sql.unsafe<{ whole: string }[]>(
      `update ${PROGRESS} set owner = $1 where input = $2 returning whole::text`,
      [owner, input],
    ).catch(noRowsIfMissing);
    if (resumed) return new Staging(sql, owner, new Set(JSON.parse(resumed.whole)));
    await sql.begin(async (transaction) => {
      await dropLeftovers(transaction);
      await transaction.unsafe(`create schema ${STAGING_SCHEMA}`);
      await transaction.unsafe(`create table ${PROGRESS} (input text, owner text, whole jsonb)`);
      await transaction.unsafe(`insert into ${PROGRESS} values ($1, $2, '[]')`, [input, owner]);
    });
    return new Staging(sql, owner, new Set());
  }

  /** One short transaction, which happens only while no later import has taken over. */
  async write(work: (transaction: Transaction) => Promise<unknown>): Promise<void> {
    await this.sql.begin(async (transaction) => {
      const owned = await transaction.unsafe(`select from ${PROGRESS} where owner = $1 for update`, [
        this.owner,
      ])
        .catch(noRowsIfMissing);
      if (owned.length === 0) {
        throw new UserError("Another import has started on this database, so this one stops.");
      }
      await work(transaction);
    });
  }

  confirmOwner(): Promise<void> {
    return this.write(() => Promise.resolve());
  }

  markWhole(table: string): Promise<void> {
    return this.write((transaction) =>
      transaction.unsafe(`update ${PROGRESS} set whole = whole || to_jsonb($1::text)`, [table])
    );
  }

  async publish(record: ImportRecord): Promise<void> {
    const table = `${STAGING_SCHEMA}.${RECORD_TABLE}`;
    await this.write(async (transaction) => {
      await transaction.unsafe(`create table ${table} (version integer not null, record jsonb not null)`);
      await transaction.unsafe(`insert into ${table} values (${LAYOUT_VERSION}, $1::text::jsonb)`, [
        JSON.stringify(record),
      ]);
      await transaction.unsafe(`
        drop table ${PROGRESS};
        drop schema if exists ${RETIRED_SCHEMA} cascade;
        create schema if not exists ${CONTENT_SCHEMA};
        alter schema ${CONTENT_SCHEMA} rename to ${RETIRED_SCHEMA};
        alter schema ${STAGING_SCHEMA} rename to ${CONTENT_SCHEMA}`).simple();
    });
    await this.sql.unsafe(`drop schema if exists ${RETIRED_SCHEMA} cascade`);
  }
}

/** Of an import that was cut short. */
export async function dropLeftovers(sql: Sql | Transaction): Promise<void> {
  await sql.unsafe(`drop schema if exists ${STAGING_SCHEMA}, ${RETIRED_SCHEMA} cascade`);
}

function noRowsIfMissing(error: unknown): never[] {
  if (!MISSING_TABLE_OR_SCHEMA.includes(sqlStateOf(error) ?? "")) throw error;
  return [];
}
