/** What lasts for one file, as for one run of the `mysql` client: variables and settings. */
import { MAX_PARTS } from "../limits.ts";
import { checkLimit, excerpt, SqlFault } from "../syntax/fault.ts";
import type { Value } from "../syntax/value.ts";
import type { Objection } from "./column.ts";
import { toText } from "./convert.ts";
import type { Database } from "./database.ts";

const DEFAULT_SETTINGS: Readonly<Record<string, string>> = {
  sql_mode: "STRICT_TRANS_TABLES,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_CREATE_USER,NO_ENGINE_SUBSTITUTION",
  character_set_client: "utf8mb4",
};
/** They can be set and read, and change no row. */
const IDLE_SETTINGS = ("autocommit character_set_connection character_set_results collation_connection " +
  "foreign_key_checks gtid_purged max_allowed_packet note_verbosity sql_log_bin sql_notes sql_safe_updates " +
  "time_zone unique_checks").split(" ");
const KNOWN_MODE =
  /^(|STRICT_\w+|TRADITIONAL|ONLY_FULL_GROUP_BY|ERROR_FOR_DIVISION_BY_ZERO|NO_(AUTO_\w+|ENGINE_SUBSTITUTION|ZERO_\w+))$/;
const ENCODINGS = new Map(Object.entries({
  utf8: "utf-8",
  utf8mb3: "utf-8",
  utf8mb4: "utf-8",
  binary: "utf-8",
  latin1: "windows-1252",
}));

export class Session {
  /** These are by name in lower case. `locals` are those of the procedure that is running. */
  readonly variables = new Map<string, Value>();
  locals: Map<string, Value> | undefined;
  decoder: TextDecoder = decoderOf(DEFAULT_SETTINGS.character_set_client);
  databaseName: string | undefined;
  /** Whether `sql_mode` was last set from a variable, as a whole dump does at its end. */
  hasRestoredMode = false;
  readonly now: string = new Date().toISOString().slice(0, 19).replace("T", " ");
  readonly #settings = new Map<string, Value>();
  #parts = 0;
  #maxParts: number = MAX_PARTS.inAnyStatement;

  /** @param note Hears what the user should know, though it stops nothing. */
  constructor(readonly database: Database, readonly note: (text: string) => void) {}

  beginStatement(bytes: number): void {
    this.#parts = 0;
    this.#maxParts = MAX_PARTS.inAnyStatement + bytes * MAX_PARTS.moreForEachByte;
  }

  countPart(): void {
    checkLimit(++this.#parts, this.#maxParts, "parts in this statement's expressions");
  }

  setting(name: string): Value {
    const key = settingKey(name);
    return this.#settings.get(key) ?? DEFAULT_SETTINGS[key] ?? null;
  }

  /** NULL stands for the default. */
  set(name: string, value: Value): void {
    const key = settingKey(name);
    this.#settings.set(key, value);
    const text = toText(this.setting(key) ?? "");
    if (key === "character_set_client") this.decoder = decoderOf(text.toLowerCase());
    const mode = key === "sql_mode" && text.toUpperCase().split(",").find((each) => !KNOWN_MODE.test(each));
    if (mode) throw new SqlFault(`The sql_mode ${excerpt(mode)} is not supported`);
  }

  hasMode(mode: RegExp): boolean {
    return mode.test(toText(this.setting("sql_mode")!).toUpperCase());
  }

  /** For one statement: what does not fit is refused in strict mode, unless `isTolerated`, and else noted. */
  objection(isTolerated: () => boolean): Objection {
    const isStrict = this.hasMode(/STRICT|TRADITIONAL/), isAlways = this.hasMode(/STRICT_ALL|TRADITIONAL/);
    return (cause) => {
      if (isAlways || (isStrict && !isTolerated())) {
        throw new SqlFault(cause, "MySQL refuses this too. Mend the value.");
      }
      this.warn(cause);
    };
  }

  warn(cause: string): void {
    this.note(`${cause}. As in MySQL, the nearest value that fits is taken.`);
  }
}

function settingKey(name: string): string {
  const key = name.toLowerCase().replace(/^(session|local|global)\./, "");
  if (Object.hasOwn(DEFAULT_SETTINGS, key) || IDLE_SETTINGS.includes(key)) return key;
  throw new SqlFault(`The setting ${excerpt(name)} is not supported`);
}

function decoderOf(charset: string): TextDecoder {
  const encoding = ENCODINGS.get(charset);
  if (encoding) return new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  throw new SqlFault(
    `The character set ${excerpt(charset)} is not supported`,
    "Dump the database with --default-character-set=utf8mb4.",
  );
}
