/** Brings the database's schema up to this program's. */
import { sha256 } from "../../lib/crypto.ts";
import { UserError } from "../../lib/errors.ts";
import { type Queries, type Sql, sqlStateOf, UNIQUE_VIOLATION } from "./connect.ts";

const UNDEFINED_TABLE = "42P01";
const INSUFFICIENT_PRIVILEGE = "42501";
/** What `if not exists` fails with when another process creates the same thing at the same moment. */
const CREATED_MEANWHILE = [UNIQUE_VIOLATION, "42P06", "42P07", "42710"];
const CREATE_LEDGER = `
  create schema if not exists realm;
  create table if not exists realm.migrations (
    owner text,
    number integer,
    checksum text not null,
    applied_at timestamptz not null default now(),
    primary key (owner, number)
  )`;

/** A folder of files such as `0001_accounts.sql`, numbered from 1 and never edited once released. */
export interface MigrationSource {
  readonly owner: string;
  readonly folder: URL;
}

export interface Applied {
  readonly owner: string;
  readonly number: number;
  readonly checksum: string;
}

interface Migration extends Applied {
  readonly text: string;
}

/**
 * Applies what is missing in one transaction, and returns how many that were. `sources` must be all that the
 * program has, in the order in which they depend on each other: any other owner counts as newer.
 */
export async function migrate(sql: Sql, sources: readonly MigrationSource[]): Promise<number> {
  const known = sources.flatMap(readMigrations);
  try {
    if (missing(known, await readOrCreateLedger(sql)).length === 0) return 0;
    return await sql.begin((transaction) => applyMissing(transaction, known));
  } catch (error) {
    if (sqlStateOf(error) !== INSUFFICIENT_PRIVILEGE) throw error;
    throw new UserError(
      `Cannot set the database up: ${(error as Error).message}. Make its user the database's owner.`,
    );
  }
}

/** How many {@link migrate} would apply. It refuses what that would refuse, and changes nothing. */
export async function countMissingMigrations(sql: Sql, sources: readonly MigrationSource[]): Promise<number> {
  return missing(sources.flatMap(readMigrations), await readLedger(sql) ?? []).length;
}

/** {@link migrate} within a transaction. With `only`, it makes the tables as those migrations alone left them. */
export async function migrateWithin(
  transaction: Queries,
  sources: readonly MigrationSource[],
  only?: readonly Applied[],
): Promise<number> {
  await transaction.unsafe(CREATE_LEDGER).simple();
  const known = sources.flatMap(readMigrations), left = only ? missing(known, only) : [];
  return await applyMissing(transaction, known.filter((migration) => !left.includes(migration)));
}

/** Refuses a backup with migrations that this program lacks. */
export function checkKnown(
  sources: readonly MigrationSource[],
  applied: readonly Applied[],
  backup: string,
): void {
  missing(sources.flatMap(readMigrations), applied, `The backup ${backup}`);
}

/** All that the migrations make. */
export function schemasOf(sources: readonly MigrationSource[]): string[] {
  const texts = [CREATE_LEDGER, ...sources.flatMap(readMigrations).map(({ text }) => text)];
  const made = texts.join().matchAll(/create schema (?:if not exists )?(\w+)/gi);
  return [...new Set(made.map(([, name]) => name.toLowerCase()))];
}

function readMigrations({ owner, folder }: MigrationSource): Migration[] {
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name).filter((name) =>
    /^\d+_.*\.sql$/.test(name)
  );
  return names.sort().map((name, index) => {
    if (parseInt(name) !== index + 1) {
      throw new Error(`Migration ${name} of ${owner} should be number ${index + 1}`);
    }
    const text = Deno.readTextFileSync(new URL(name, folder)).replaceAll("\r\n", "\n");
    return { owner, number: index + 1, checksum: sha256(text).toHex(), text };
  });
}

/** Undefined for a database that was never set up. */
export async function readLedger(sql: Sql): Promise<readonly Applied[] | undefined> {
  try {
    return await sql<Applied[]>`select owner, number, checksum from realm.migrations`;
  } catch (error) {
    if (sqlStateOf(error) !== UNDEFINED_TABLE) throw error;
  }
}

async function readOrCreateLedger(sql: Sql): Promise<readonly Applied[]> {
  const applied = await readLedger(sql);
  if (applied) return applied;
  await sql.unsafe(CREATE_LEDGER).simple().catch((error: unknown) => {
    if (!CREATED_MEANWHILE.includes(sqlStateOf(error) ?? "")) throw error;
  });
  return [];
}

async function applyMissing(transaction: Queries, known: readonly Migration[]): Promise<number> {
  await transaction`lock table realm.migrations in exclusive mode`;
  const due = missing(
    known,
    await transaction<Applied[]>`select owner, number, checksum from realm.migrations`,
  );
  for (const { owner, number, checksum, text } of due) {
    await transaction.unsafe(text).simple();
    await transaction`insert into realm.migrations (owner, number, checksum) values (${owner}, ${number}, ${checksum})`;
  }
  return due.length;
}

function missing(
  known: readonly Migration[],
  applied: readonly Applied[],
  holder: string = "The database",
): Migration[] {
  const labelOf = ({ owner, number }: Applied): string => `migration ${number} of ${owner}`;
  const remaining = new Map(known.map((migration) => [labelOf(migration), migration]));
  for (const entry of applied) {
    const label = labelOf(entry), migration = remaining.get(label);
    if (!migration) {
      throw new UserError(
        `${holder} is newer than this program: it has ${label}. Update Mangosaur, or restore an older backup.`,
      );
    }
    if (migration.checksum !== entry.checksum) {
      throw new UserError(
        `The file of ${label} has changed since it was applied. Restore it, and add a new one.`,
      );
    }
    remaining.delete(label);
  }
  return [...remaining.values()];
}
