/** Where quotes and comments end. SQL is scanned as bytes, since a file may change its character set. */

/** The release whose meaning is followed, as conditional comments write it. */
const MARIADB_VERSION = 101119;
/** MariaDB passes over what is marked for these releases of MySQL. */
const MYSQL_ONLY = { from: 50700, to: 99999 };

export const SPACE = 32, HASH = 35, STAR = 42, DASH = 45, SLASH = 47, BACKTICK = 96;
const LINE_FEED = 10, RETURN = 13, DOUBLE_QUOTE = 34, QUOTE = 39, BACKSLASH = 92;
export const UNFINISHED = -1;

export function isQuote(byte: number): boolean {
  return byte === QUOTE || byte === DOUBLE_QUOTE || byte === BACKTICK;
}

export function isBlank(byte: number): boolean {
  return byte === SPACE || (byte >= 9 && byte <= RETURN);
}

export function ascii(bytes: Uint8Array, from: number, to: number): string {
  let text = "";
  for (let at = from; at < to && at < bytes.length; at++) text += String.fromCharCode(bytes[at]);
  return text;
}

export function endOfQuoted(bytes: Uint8Array, start: number): number {
  const quote = bytes[start];
  for (let at = start + 1; at < bytes.length; at++) {
    if (bytes[at] === BACKSLASH && quote !== BACKTICK) at++;
    else if (bytes[at] === quote && bytes[++at] !== quote) return at;
  }
  return UNFINISHED;
}

export function endOfLine(bytes: Uint8Array, from: number): number {
  let at = from;
  while (at < bytes.length && bytes[at] !== LINE_FEED && bytes[at] !== RETURN) at++;
  return at;
}

/** The end of the comment that starts here; `at` itself where none does, or one that is to be run. */
export function endOfComment(bytes: Uint8Array, at: number): number {
  const byte = bytes[at];
  if (byte === HASH) return endOfLine(bytes, at);
  if (byte === DASH) return bytes[at + 1] === DASH && !(bytes[at + 2] > SPACE) ? endOfLine(bytes, at) : at;
  if (byte !== SLASH || bytes[at + 1] !== STAR || endOfConditionalMark(bytes, at) > at) return at;
  for (let end = at + 3; (end = bytes.indexOf(SLASH, end) + 1) > 0;) if (bytes[end - 2] === STAR) return end;
  return UNFINISHED;
}

/** Past the opening of a conditional comment whose SQL is to be run; otherwise `at` itself. */
export function endOfConditionalMark(bytes: Uint8Array, at: number): number {
  const mark = /^\/\*(M?)!(\d{5,6})?/.exec(ascii(bytes, at, at + 10));
  if (!mark) return at;
  const version = Number(mark[2] ?? 0);
  const isForMysql = !mark[1] && version >= MYSQL_ONLY.from && version <= MYSQL_ONLY.to;
  return version > MARIADB_VERSION || isForMysql ? at : at + mark[0].length;
}

export function countLineEnds(bytes: Uint8Array, from: number, to: number): number {
  let count = 0;
  for (let at = from; at < to; at++) {
    if (bytes[at] === LINE_FEED || (bytes[at] === RETURN && bytes[at + 1] !== LINE_FEED)) count++;
  }
  return count;
}
