/** Makes the tables anew as they were when the backup was made, fills them, and migrates them: in one transaction. */
import { isDeepStrictEqual } from "node:util";
import { AuditStore } from "../../auth/audit/store.ts";
import { type Queries, type Sql, sqlStateOf } from "../../data/db/connect.ts";
import { checkKnown, migrateWithin, type MigrationSource, schemasOf } from "../../data/db/migrate.ts";
import { CONTENT_SCHEMA, openImported } from "../../data/import/imported.ts";
import { OPERATOR } from "../../lib/control/plane.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import { counted } from "../../lib/words.ts";
import { holdStopped } from "../../world/store/lease.ts";
import { foreignKeysIn, quoted, relationOf, tablesIn, usePlainText } from "./catalogue.ts";
import { readBackup } from "./file.ts";
import { type Header, summarize, type Summary, type Table } from "./format.ts";

export interface RestoreOptions {
  /** Whether what the database holds may be lost. */
  readonly replaces?: boolean;
  /** Of a world that is known not to run. */
  readonly holderId?: string;
}

export interface Restored extends Summary {
  readonly file: string;
  /** How many migrations were newer than the backup. */
  readonly migrated: number;
}

export async function restore(
  sql: Sql,
  sources: readonly MigrationSource[],
  file: string,
  { replaces, holderId }: RestoreOptions,
): Promise<Restored> {
  const { header, trailer } = await readBackup(file), own = schemasOf(sources);
  checkKnown(sources, header.migrations, file);
  const schemas = header.contentFingerprint === undefined ? own : [...own, CONTENT_SCHEMA];
  const stray = [...header.tables, ...trailer.sequences].find(({ schema }) => !schemas.includes(schema));
  if (stray) throw new UserError(`${file} holds ${relationOf(stray)}, which is no part of Mangosaur.`);
  const content = await openImported(sql).catch(() => ({ fingerprint: "of a newer Mangosaur" }));
  const losesContent = content && ![undefined, content.fingerprint].includes(header.contentFingerprint);

  const migrated = await sql.begin(async (transaction) => {
    await usePlainText(transaction);
    const present = (await tablesIn(transaction, own)).map(relationOf);
    const fence = present.includes(quoted("characters", "leases"))
      ? await stopWorlds(transaction, holderId)
      : 0;
    if (!replaces) await refuseToOverwrite(transaction, present, losesContent);
    await transaction.unsafe(`drop schema if exists ${schemas.map((schema) => quoted(schema))} cascade`);
    await migrateWithin(transaction, sources, header.migrations);
    await fill(transaction, file, header, schemas);
    for (const sequence of trailer.sequences) {
      await transaction`select setval(to_regclass(${relationOf(sequence)}), ${sequence.value}::bigint)`;
    }
    // No world of the backup's time runs, and one that is only cut off from here must never write again.
    await transaction`
      update characters.leases set expires_at = '-infinity', online_count = 0, fence = greatest(fence, ${fence}) + 1`;
    const count = await migrateWithin(transaction, sources);
    const entry = { actor: OPERATOR.name, level: OPERATOR.level, via: "admin", targets: [] };
    await new AuditStore(transaction).add({
      ...entry,
      action: "restore",
      detail: `${file}, of ${header.madeAt}`,
      ok: true,
    });
    return count;
  }).catch((error: unknown) => {
    if (!sqlStateOf(error)) throw error;
    throw new UserError(`The database refused the backup: ${messageOf(error)}. Nothing was changed.`);
  });
  return { file, migrated, ...summarize(header, trailer) };
}

/** Gives the highest fence that any has had. */
async function stopWorlds(transaction: Queries, holderId: string | undefined): Promise<number> {
  await transaction`lock table characters.leases in exclusive mode`;
  const leases = await transaction<
    { id: number; fence: number }[]
  >`select realm_id as id, fence from characters.leases`;
  for (const { id } of leases) await holdStopped(transaction, id, holderId, "restore the backup");
  return Math.max(0, ...leases.map(({ fence }) => fence));
}

async function refuseToOverwrite(
  transaction: Queries,
  present: readonly string[],
  losesContent?: boolean,
): Promise<void> {
  const held = losesContent ? ["other imported content"] : [];
  for (const [schema, name] of [["characters", "characters"], ["realm", "accounts"]]) {
    if (!present.includes(quoted(schema, name))) continue;
    await transaction.unsafe(`lock table ${quoted(schema, name)} in exclusive mode`);
    const [{ count }] = await transaction.unsafe<{ count: number }[]>(
      `select count(*)::int from ${quoted(schema, name)}`,
    );
    if (count > 0) held.unshift(counted(count, name.slice(0, -1)));
  }
  if (held.length === 0) return;
  throw new UserError(
    `This database holds ${
      new Intl.ListFormat("en").format(held)
    }, which the backup would replace. Nothing was ` +
      "changed. Back it up if you may want it again, and add --replace.",
  );
}

async function fill(
  transaction: Queries,
  file: string,
  header: Header,
  schemas: readonly string[],
): Promise<void> {
  const made = new Map((await tablesIn(transaction, schemas)).map((table) => [relationOf(table), table]));
  // So that rows may come in any order. They are checked as they are put back.
  const keys = await foreignKeysIn(transaction, schemas);
  for (const each of keys) {
    await transaction.unsafe(`alter table ${relationOf(each)} drop constraint ${quoted(each.key)}`);
  }
  for (const table of header.tables) await prepare(transaction, table, made.get(relationOf(table)));
  const read = await readBackup(file, async ({ table: index, rows }) => {
    const table = header.tables[index], relation = relationOf(table);
    const columns = table.columns.filter(({ isGenerated }) => !isGenerated).map(({ name }) => quoted(name));
    await transaction.unsafe(
      `with given as materialized (select text::${relation} as whole from json_array_elements_text($1::text::json) as text)
      insert into ${relation} (${columns}) overriding system value select ${
        columns.map((name) => `(whole).${name}`)
      } from given`,
      [JSON.stringify(rows)],
    );
  });
  if (!isDeepStrictEqual(read.header, header)) {
    throw new UserError(`${file} changed while it was being read.`);
  }
  for (const each of keys) {
    await transaction.unsafe(
      `alter table ${relationOf(each)} add constraint ${quoted(each.key)} ${each.definition}`,
    );
  }
}

/** What no migration makes is the imported content, or the operator's own: a table, or columns at the end of one. */
async function prepare(transaction: Queries, table: Table, made: Table | undefined): Promise<void> {
  const relation = relationOf(table),
    columns = table.columns.map(({ name, type }) => `${quoted(name)} ${type}`);
  if (made) {
    await transaction.unsafe(`truncate ${relation}`);
    for (const column of columns.slice(made.columns.length)) {
      await transaction.unsafe(`alter table ${relation} add ${column}`);
    }
    return;
  }
  const key = table.primaryKey.length > 0
    ? [`primary key (${table.primaryKey.map((name) => quoted(name))})`]
    : [];
  await transaction.unsafe(`create schema if not exists ${quoted(table.schema)}`);
  await transaction.unsafe(`create table ${relation} (${[...columns, ...key]})`);
}
