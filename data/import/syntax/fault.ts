import { figure } from "../limits.ts";

const REWRITE = "Mend or remove the statement. If MySQL takes it as it is, load the files there and " +
  "import a mysqldump of the result.";
export const FETCH_AGAIN = "Download or dump it again.";

/** A statement that cannot be applied. Whoever runs the file adds its name and the line. */
export class SqlFault extends Error {
  /** @param at The offset within the statement, where it is known. */
  constructor(cause: string, readonly remedy: string = REWRITE, public at?: number) {
    super(cause);
  }
}

export function checkLimit(count: number, limit: number, what: string): void {
  if (count <= limit) return;
  throw new SqlFault(`The limit of ${figure(limit)} ${what} is passed`, "Split or simplify the SQL.");
}

/** Text from a file, cut short and made harmless to a terminal. */
export function excerpt(text: string): string {
  const LONGEST = 60, line = text.slice(0, 4 * LONGEST).replace(/[ \t\r\n]+/g, " ");
  const shown = line.length > LONGEST ? `${line.slice(0, LONGEST)}…` : line;
  return shown.replace(/[\p{C}\p{Z}]/gu, (each) => each === " " ? each : `<U+${hexOf(each)}>`);
}

function hexOf(character: string): string {
  return character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
}
