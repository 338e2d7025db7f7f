/** A backup is gzip of JSON lines: a header, batches of rows, and a trailer. docs/backup.md describes it. */
import { z } from "zod";

export const FORMAT = "mangosaur backup";
export const FORMAT_VERSION = 1;
/** A row is never split, and the largest text that an import takes is 16 MB. */
export const MAX_LINE_BYTES = 128 * 1024 * 1024;

const name = z.string().min(1).max(63);
/** As `format_type` writes one. It goes into SQL as it is, so it holds nothing that could end a definition. */
const type = z.string().regex(/^[a-z_][a-z\d_. ]*(\(\d+(,\d+)?\)[a-z ]*)?(\[\])?$/);

const table = z.object({
  schema: name,
  name,
  columns: z.array(z.object({ name, type, isGenerated: z.boolean() })),
  primaryKey: z.array(name),
});

export const header = z.object({
  format: z.literal(FORMAT),
  version: z.literal(FORMAT_VERSION),
  madeAt: z.iso.datetime(),
  migrations: z.array(z.object({ owner: z.string(), number: z.int(), checksum: z.string() })),
  tables: z.array(table),
  /** Of the imported content, where there is one. */
  contentFingerprint: z.string().optional(),
});

/** Each row is Postgres's own text for it, which every type reads back exactly. */
export const batch = z.object({ table: z.int().nonnegative(), rows: z.array(z.string()) });

export const trailer = z.object({
  /** By table. */
  rowCounts: z.array(z.int()),
  sequences: z.array(z.object({ schema: name, name, value: z.string().regex(/^-?\d+$/) })),
});

export type Table = z.infer<typeof table>;
export type Header = z.infer<typeof header>;
export type Batch = z.infer<typeof batch>;
export type Trailer = z.infer<typeof trailer>;

export interface Summary {
  readonly madeAt: string;
  readonly accounts: number;
  /** Deleted ones too. */
  readonly characters: number;
  readonly tables: number;
  readonly rows: number;
  readonly hasContent: boolean;
}

export function summarize({ madeAt, tables, contentFingerprint }: Header, { rowCounts }: Trailer): Summary {
  const countOf = (wanted: string): number =>
    rowCounts[tables.findIndex(({ schema, name }) => `${schema}.${name}` === wanted)] ?? 0;
  return {
    madeAt,
    accounts: countOf("realm.accounts"),
    characters: countOf("characters.characters"),
    tables: tables.length,
    rows: rowCounts.reduce((sum, count) => sum + count, 0),
    hasContent: contentFingerprint !== undefined,
  };
}
