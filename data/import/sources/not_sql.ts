/** Files that people take for SQL, told by their first bytes. The parser's complaint would mislead. */
import { SqlFault } from "../syntax/fault.ts";

const LOOKALIKES: readonly (readonly [start: RegExp, cause: string, remedy: string])[] = [
  // PowerShell's > writes UTF-16, so dumps made on Windows often are.
  [
    /^(\xff\xfe|\xfe\xff|.?\0)/s,
    "This is not UTF-8 text",
    'Save it as "UTF-8", or dump it with --result-file in place of >.',
  ],
  [/^[^ -\xff]\x8b/, "This is packed with gzip", "Unpack it, or add .gz to its name."],
  [/^PK/, "This is a zip archive", "Unpack it, or end its name with .zip and give it to --classic-db."],
  [/^SQLite format/, "This is a database of SQLite", "Use the dump for MySQL."],
  [/^\s*<(!doctype|html)/i, "This is a web page", "Download the raw file, and not the page that shows it."],
  [/^version https:/, "This only points to a file in Git LFS", "Fetch that with `git lfs pull`."],
  [/^.{0,15}\0/s, "This is not text", "Give a .sql or .sql.gz file."],
];

/** `head` has a character for each byte. */
export function checkIsSql(head: string): void {
  for (const [start, cause, remedy] of LOOKALIKES) if (start.test(head)) throw new SqlFault(cause, remedy);
}
