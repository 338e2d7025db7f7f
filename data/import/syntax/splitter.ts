/** Cuts a stream of bytes into statements, as the `mysql` client does. */
import { Buffer } from "node:buffer";
import { MAX_STATEMENT_BYTES, MEGABYTE } from "../limits.ts";
import { FETCH_AGAIN, SqlFault } from "./fault.ts";
import {
  ascii,
  countLineEnds,
  DASH,
  endOfComment,
  endOfLine,
  endOfQuoted,
  HASH,
  isBlank,
  isQuote,
  SLASH,
  UNFINISHED,
} from "./scan.ts";

const BYTE_ORDER_MARK = "\xef\xbb\xbf";
const LONGEST_DELIMITER_LINE = 80;

export interface StatementText {
  readonly bytes: Uint8Array;
  /** Only a file's last statement can lack its delimiter. */
  readonly isEnded: boolean;
}

export class Splitter {
  /** On which the statement last given out, or the fault last thrown, starts. */
  line = 1;
  #delimiter = ";";
  #held: Uint8Array[] = [];
  #heldBytes = 0;
  /** An unfinished statement is scanned again only once it has doubled, which keeps the work linear. */
  #wantedBytes = 0;

  *take(chunk: Uint8Array): Generator<StatementText> {
    this.#held.push(chunk);
    this.#heldBytes += chunk.length;
    if (this.#heldBytes >= this.#wantedBytes) yield* this.#split(false);
  }

  finish(): Generator<StatementText> {
    return this.#split(true);
  }

  *#split(isLast: boolean): Generator<StatementText> {
    const joined = Buffer.concat(this.#held),
      bytes = new Uint8Array(joined.buffer, joined.byteOffset, joined.length);
    let at = 0;
    while (at < bytes.length) {
      const start = this.#pastFiller(bytes, at);
      let next = start;
      if (start === at) {
        const end = this.#endOfStatement(bytes, at);
        if (end === UNFINISHED || (end === bytes.length && !isLast)) break;
        checkSize(end - at);
        yield { bytes: bytes.subarray(at, end), isEnded: end < bytes.length };
        next = Math.min(end + this.#delimiter.length, bytes.length);
      } else if (start === UNFINISHED || (start === bytes.length && !isLast)) break;
      this.line += countLineEnds(bytes, at, next);
      at = next;
    }
    this.#held = [bytes.subarray(at)];
    this.#heldBytes = bytes.length - at;
    this.#wantedBytes = Math.min(2 * this.#heldBytes, MAX_STATEMENT_BYTES + 1);
    checkSize(this.#heldBytes);
    if (isLast && this.#heldBytes > 0) {
      throw new SqlFault(
        "The file ends within a quote or comment that opens in this statement",
        `Close it, unless the file is cut off: ${FETCH_AGAIN.toLowerCase()}`,
      );
    }
  }

  /** Past one blank, comment or DELIMITER line between statements. */
  #pastFiller(bytes: Uint8Array, at: number): number {
    if (isBlank(bytes[at])) return at + 1;
    // Between statements, two dashes need no space after them.
    if (bytes[at] === DASH && bytes[at + 1] === DASH) return endOfLine(bytes, at);
    // Files that were joined have one in the middle.
    if (ascii(bytes, at, at + 3) === BYTE_ORDER_MARK) return at + 3;
    if (!/^delimiter[ \t]/i.test(ascii(bytes, at, at + 10))) return endOfComment(bytes, at);
    const end = endOfLine(bytes, at);
    const [, delimiter] = ascii(bytes, at, Math.min(end, at + LONGEST_DELIMITER_LINE)).split(/[ \t]+/);
    if (end < bytes.length && delimiter) this.#delimiter = delimiter;
    return end;
  }

  #endOfStatement(bytes: Uint8Array, start: number): number {
    const delimiter = this.#delimiter, first = delimiter.charCodeAt(0);
    for (let at = start; at !== UNFINISHED;) {
      if (at >= bytes.length) return bytes.length;
      const byte = bytes[at];
      if (byte === first && ascii(bytes, at, at + delimiter.length) === delimiter) return at;
      if (isQuote(byte)) at = endOfQuoted(bytes, at);
      else if (byte === DASH || byte === SLASH || byte === HASH) {
        const end = endOfComment(bytes, at);
        at = end === at ? at + 1 : end;
      } else at++;
    }
    return UNFINISHED;
  }
}

function checkSize(bytes: number): void {
  if (bytes <= MAX_STATEMENT_BYTES) return;
  throw new SqlFault(
    `This statement is longer than the limit of ${MAX_STATEMENT_BYTES / MEGABYTE} MB`,
    "Look for a quote that is not closed, or split the statement.",
  );
}
