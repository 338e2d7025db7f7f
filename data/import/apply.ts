/** Runs one file's SQL against the database in memory. */
import { Buffer } from "node:buffer";
import { UserError } from "../../lib/errors.ts";
import type { Database } from "./engine/database.ts";
import { execute } from "./engine/execute.ts";
import { Session } from "./engine/session.ts";
import { checkIsSql } from "./sources/not_sql.ts";
import { FETCH_AGAIN, SqlFault } from "./syntax/fault.ts";
import { parse } from "./syntax/parse.ts";
import { countLineEnds } from "./syntax/scan.ts";
import { Splitter, type StatementText } from "./syntax/splitter.ts";

const NOTES_PER_FILE = 5;
/** How much of each end of a file is looked at for the marks of `mysqldump`. */
const EDGE_BYTES = 200;
const DUMP_START = /^(\xef\xbb\xbf)?(\/\*M?!999999.*\s+)?-- (MySQL|MariaDB) dump/,
  DUMP_END = "-- Dump completed";

/** As a dump writes it. */
const INSERT_START = /^\s*(?:INSERT|REPLACE)\s+(?:IGNORE\s+)?INTO\s+`?(\w+)/;

export type Note = (text: string) => void;
/** Whether a table's rows are wanted, by its name in lower case. Those that are not are never parsed. */
export type TableFilter = (table: string) => boolean;

export async function applySql(
  database: Database,
  name: string,
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  note: Note,
  isWanted?: TableFilter,
): Promise<void> {
  const script = new Script(database, name, note, isWanted);
  try {
    for await (const chunk of chunks) script.take(chunk);
    script.finish();
  } catch (error) {
    throw error instanceof SqlFault ? script.explain(error) : error;
  }
}

function edge(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString("latin1");
}

class Script {
  readonly #splitter = new Splitter();
  readonly #session: Session;
  #statement: StatementText | undefined;
  #noteCount = 0;
  #head = "";
  #tail = "";

  constructor(
    database: Database,
    private readonly name: string,
    private readonly note: Note,
    private readonly isWanted?: TableFilter,
  ) {
    this.#session = new Session(database, (text) => {
      if (++this.#noteCount <= NOTES_PER_FILE) note(`${name}, line ${this.#splitter.line}: ${text}`);
    });
  }

  take(chunk: Uint8Array): void {
    if (this.#head.length < EDGE_BYTES) this.#head += edge(chunk.subarray(0, EDGE_BYTES));
    this.#tail = (this.#tail + edge(chunk.subarray(-EDGE_BYTES))).slice(-EDGE_BYTES);
    checkIsSql(this.#head);
    for (const statement of this.#splitter.take(chunk)) this.#run(statement);
  }

  finish(): void {
    for (const statement of this.#splitter.finish()) {
      if (!statement.isEnded) this.#checkWhole();
      this.#run(statement);
    }
    this.#checkWhole();
    const { database } = this.#session, unsaid = this.#noteCount - NOTES_PER_FILE;
    for (const table of database.tables.values()) if (table.isTemporary) database.drop(table.name);
    if (this.#head === "") this.note(`${this.name} is empty.`);
    if (unsaid > 0) this.note(`${this.name}: and ${unsaid} more such notes.`);
  }

  explain({ message, remedy, at = 0 }: SqlFault): UserError {
    const { bytes = new Uint8Array(), isEnded = true } = this.#statement ?? {};
    const line = this.#splitter.line + countLineEnds(bytes, 0, at);
    const advice = isEnded
      ? remedy
      : `The file ends within this statement, so it may be cut off. ${FETCH_AGAIN}`;
    return new UserError(`${this.name}, line ${line}: ${message}. ${advice}`);
  }

  #run(statement: StatementText): void {
    const table = this.isWanted && INSERT_START.exec(edge(statement.bytes.subarray(0, EDGE_BYTES)))?.[1];
    if (table && statement.isEnded && !this.isWanted(table.toLowerCase())) return;
    this.#statement = statement;
    this.#session.beginStatement(statement.bytes.length);
    execute(parse(statement.bytes, this.#session.decoder), this.#session);
    if (!statement.isEnded) {
      this.#session.note("The last statement has no semicolon. It was applied; see that the file is whole.");
    }
    this.#statement = undefined;
  }

  /** A dump that is cut between two statements is good SQL, and only its missing end gives it away. */
  #checkWhole(): void {
    if (!DUMP_START.test(this.#head) || this.#session.hasRestoredMode || this.#tail.includes(DUMP_END)) {
      return;
    }
    throw new SqlFault(
      "The dump is cut off here",
      `${FETCH_AGAIN} If you shortened it on purpose, end it with the line "${DUMP_END}".`,
    );
  }
}
