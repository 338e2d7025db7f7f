/** Reads the content that an import left in Postgres. This needs nothing but the database. */
import { UserError } from "../../lib/errors.ts";
import { type Sql, sqlStateOf } from "../db/connect.ts";

/** Of the schema `content`: a table for each of the source's, all names in lower case, and the record. */
export const LAYOUT_VERSION = 1;
export const CONTENT_SCHEMA = "content";
/** One row that describes the import. */
export const RECORD_TABLE = "_import";

const UNDEFINED_TABLE = "42P01";
/** 2 MB of rows a query, so that neither side holds much, and others get their turn in between. */
const PAGES_PER_QUERY = 256;

/** Dates and times are text, as MySQL prints them. A FLOAT is the shortest decimal that gives its 32 bits. */
export type Cell = number | string | null;

export interface ImportedColumn {
  /** As the source spells it. */
  readonly name: string;
  readonly holds: "number" | "text";
}

export interface ImportedTable {
  /** As the source spells it. */
  readonly name: string;
  readonly columns: readonly ImportedColumn[];
  readonly rowCount: number;
}

export interface ImportRecord {
  /** Changes whenever the input does. */
  readonly fingerprint: string;
  /** ISO 8601. */
  readonly importedAt: string;
  readonly tables: readonly ImportedTable[];
}

/** Another import finished in the middle of reading. Drop what was read, and open the content anew. */
export class ContentReplaced extends UserError {
  constructor() {
    super("The content was imported anew while it was being read. Start again.");
  }
}

export function quoteName(name: string): string {
  return `"${name.toLowerCase().replaceAll('"', '""')}"`;
}

/** Undefined where nothing has been imported. */
export async function openImported(sql: Sql): Promise<ImportedContent | undefined> {
  const stored = await readRecordRow<{ version: number; record: string }>(sql, "version, record::text");
  if (!stored) return undefined;
  if (stored.version > LAYOUT_VERSION) {
    throw new UserError("The content was imported by a newer Mangosaur. Update this one.");
  }
  return new ImportedContent(sql, JSON.parse(stored.record));
}

export class ImportedContent implements ImportRecord {
  readonly fingerprint: string;
  readonly importedAt: string;
  readonly tables: readonly ImportedTable[];

  constructor(private readonly sql: Sql, record: ImportRecord) {
    ({ fingerprint: this.fingerprint, importedAt: this.importedAt, tables: this.tables } = record);
  }

  /** In any letter case, as are all names here. */
  table(name: string): ImportedTable | undefined {
    return named(this.tables, name);
  }

  column(table: string, name: string): ImportedColumn | undefined {
    return named(this.table(table)?.columns ?? [], name);
  }

  /**
   * Calls `visit` with each row's cells, in the order of `columns`. Rows come in the order of the primary key,
   * unless an operator has edited them. The array is used again for the next row, so copy what you keep.
   * Once this resolves, all rows were of this import; otherwise it rejects with {@link ContentReplaced}.
   */
  async read(
    table: string,
    columns: readonly string[],
    visit: (row: readonly Cell[]) => void,
  ): Promise<void> {
    const chosen = columns.map((name) => this.column(table, name) ?? this.#refuse(table, name));
    try {
      await this.#scan(`${CONTENT_SCHEMA}.${quoteName(table)}`, chosen, visit);
    } finally {
      await this.#checkUnchanged();
    }
  }

  /** A query gives each column as one JSON array, which costs far less than a message for each row. */
  async #scan(
    relation: string,
    columns: readonly ImportedColumn[],
    visit: (row: readonly Cell[]) => void,
  ): Promise<void> {
    const [{ pages }] = await this.sql.unsafe<{ pages: number }[]>(
      "select (pg_relation_size($1::text::regclass) / current_setting('block_size')::int)::int as pages",
      [relation],
    );
    const arrays = columns.map(({ name, holds }) =>
      holds === "text" ? `json_agg(${quoteName(name)})::text` : `array_agg(${quoteName(name)})::text`
    );
    const fetchFrom = async (page: number): Promise<(string | null)[] | undefined> => {
      if (page >= pages) return undefined;
      const range = `ctid >= '(${page},0)' and ctid < '(${page + PAGES_PER_QUERY},0)'`;
      return (await this.sql.unsafe(`select ${arrays} from ${relation} where ${range}`).values())[0];
    };
    const row: Cell[] = columns.map(() => null);
    for (let page = 0, coming = fetchFrom(0), texts; (texts = await coming);) {
      // The database works on the next batch meanwhile.
      coming = fetchFrom(page += PAGES_PER_QUERY);
      coming.catch(() => {});
      const batch = texts.map(parseArray);
      for (let at = 0; at < batch[0].length; at++) {
        for (let column = 0; column < row.length; column++) row[column] = batch[column][at];
        visit(row);
      }
    }
  }

  async #checkUnchanged(): Promise<void> {
    const now = await readRecordRow<{ at: string }>(this.sql, "record->>'importedAt' as at");
    if (now?.at !== this.importedAt) throw new ContentReplaced();
  }

  #refuse(table: string, column: string): never {
    const missing = this.table(table) ? `column ${column} in its table ${table}` : `table ${table}`;
    throw new UserError(`The imported content has no ${missing}. Import a whole classic-db of today.`);
  }
}

/** JSON, or Postgres's own form of an array of numbers. */
function parseArray(text: string | null): Cell[] {
  if (text === null) return [];
  return JSON.parse(text[0] === "[" ? text : `[${text.slice(1, -1).replaceAll("NULL", "null")}]`);
}

function named<T extends { readonly name: string }>(all: readonly T[], name: string): T | undefined {
  return all.find((each) => each.name.toLowerCase() === name.toLowerCase());
}

async function readRecordRow<T extends object>(sql: Sql, columns: string): Promise<T | undefined> {
  try {
    return (await sql.unsafe<T[]>(`select ${columns} from ${CONTENT_SCHEMA}.${RECORD_TABLE}`))[0];
  } catch (error) {
    if (sqlStateOf(error) !== UNDEFINED_TABLE) throw error;
  }
}
