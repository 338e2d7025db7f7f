/** What Postgres says that it holds, so that a new table needs no word here. */
import type { Queries } from "../../data/db/connect.ts";
import type { Table, Trailer } from "./format.ts";

export interface FoundTable extends Table {
  /** An unlogged table holds what a crash may lose, such as session keys. */
  readonly isLasting: boolean;
}

export function quoted(...names: readonly string[]): string {
  return names.map((name) => `"${name.replaceAll('"', '""')}"`).join(".");
}

export function relationOf({ schema, name }: Pick<Table, "schema" | "name">): string {
  return quoted(schema, name);
}

export async function tablesIn(sql: Queries, schemas: readonly string[]): Promise<FoundTable[]> {
  const tables = await sql<FoundTable[]>`
    select nspname as schema, relname as name, relpersistence = 'p' as "isLasting", (
      select coalesce(json_agg(json_build_object(
        'name', attname, 'type', format_type(atttypid, atttypmod), 'isGenerated', attgenerated <> ''
      ) order by attnum), '[]')
      from pg_attribute where attrelid = class.oid and attnum > 0 and not attisdropped
    ) as columns, (
      select coalesce(json_agg(attname order by array_position(conkey, attnum)), '[]')
      from pg_constraint join pg_attribute on attrelid = conrelid and attnum = any (conkey)
      where conrelid = class.oid and contype = 'p'
    ) as "primaryKey"
    from pg_class class join pg_namespace space on space.oid = relnamespace
    where relkind = 'r' and nspname = any (${schemas}::text[]) order by nspname, relname`;
  return [...tables];
}

/** Those that have given out a number. */
export async function sequencesIn(sql: Queries, schemas: readonly string[]): Promise<Trailer["sequences"]> {
  const sequences = await sql<Trailer["sequences"]>`
    select schemaname as schema, sequencename as name, last_value::text as value from pg_sequences
    where schemaname = any (${schemas}::text[]) and last_value is not null order by 1, 2`;
  return [...sequences];
}

export interface ForeignKey {
  readonly schema: string;
  readonly name: string;
  readonly key: string;
  readonly definition: string;
}

export async function foreignKeysIn(sql: Queries, schemas: readonly string[]): Promise<ForeignKey[]> {
  const keys = await sql<ForeignKey[]>`
    select nspname as schema, relname as name, conname as key, pg_get_constraintdef(each.oid) as definition
    from pg_constraint each join pg_class class on class.oid = conrelid join pg_namespace space on space.oid = relnamespace
    where contype = 'f' and nspname = any (${schemas}::text[])`;
  return [...keys];
}

/** Until the transaction ends, so that a row's text is the same on every server. */
export async function usePlainText(transaction: Queries): Promise<void> {
  await transaction`
    select set_config('datestyle', 'ISO, MDY', true), set_config('intervalstyle', 'postgres', true),
      set_config('extra_float_digits', '3', true), set_config('bytea_output', 'hex', true),
      set_config('timezone', 'UTC', true), set_config('statement_timeout', '0', true)`;
}
