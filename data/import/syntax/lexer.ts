/** The tokens of one statement, read one at a time and never stored: a dump has tens of millions. */
import { MAX_DIGITS } from "../limits.ts";
import { Decimal } from "./decimal.ts";
import { excerpt, SqlFault } from "./fault.ts";
import {
  ascii,
  BACKTICK,
  endOfComment,
  endOfConditionalMark,
  endOfQuoted,
  isBlank,
  isQuote,
  SLASH,
  STAR,
} from "./scan.ts";
import { Bits, narrowed, Real, type Value } from "./value.ts";

/** A `name` is in backticks, a `variable` is @name and a `setting` is @@name. */
export type TokenKind = "word" | "name" | "number" | "text" | "variable" | "setting" | "symbol" | "end";

const DOT = 46, ZERO = 48, AT_SIGN = 64, SAFE_DIGITS = 15;
const LONG_SYMBOL = /^(<=>|<>|<=|>=|!=|:=|<<|>>|&&|\|\|)/;
const NUMBER = /^(0x[\da-fA-F]+|0b[01]+|(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)/;
const ESCAPES: Readonly<Record<string, string>> = {
  "0": "\0",
  b: "\b",
  n: "\n",
  r: "\r",
  t: "\t",
  Z: "\x1a",
  "%": "\\%",
  _: "\\_",
};

function isDigit(byte: number): boolean {
  return byte >= ZERO && byte <= ZERO + 9;
}

function isWordByte(byte: number): boolean {
  return isDigit(byte) || ((byte | 32) >= 97 && (byte | 32) <= 122) || byte === 95 || byte === 36 ||
    byte > 127;
}

export class Lexer {
  kind: TokenKind = "end";
  /** A word in capitals, or a symbol. Empty for all else, so that nothing quoted is taken for a keyword. */
  key = "";
  /** What a name or word spells, or what a literal means. */
  value: Value = null;
  start = 0;
  #end = 0;
  #isInConditional = false;

  constructor(readonly bytes: Uint8Array, private readonly decoder: TextDecoder) {
    this.advance();
  }

  /** Gives a way back to this token. */
  bookmark(): () => void {
    const { start } = this, wasInConditional = this.#isInConditional;
    return () => {
      this.#end = start;
      this.#isInConditional = wasInConditional;
      this.advance();
    };
  }

  advance(): void {
    const { bytes } = this, at = this.start = this.#pastBlanks(), byte = bytes[at];
    if (at >= bytes.length) return this.#found("end", at, null);
    if (isDigit(byte) || (byte === DOT && isDigit(bytes[at + 1]))) return this.#number(at);
    if (isQuote(byte)) return this.#quoted(at, byte === BACKTICK ? "name" : "text");
    if (isWordByte(byte)) return this.#word(at);
    if (byte === AT_SIGN) return this.#variable(at);
    const symbol = (byte < 40 || byte > 57) && LONG_SYMBOL.exec(ascii(bytes, at, at + 3))?.[0] ||
      String.fromCharCode(byte);
    this.#found("symbol", at + symbol.length, null, symbol);
  }

  fault(cause: string, remedy?: string): SqlFault {
    return new SqlFault(cause, remedy, this.start);
  }

  /** What is at this token, for a message. */
  here(): string {
    if (this.kind === "end") return "the end of the statement";
    return `"${excerpt(new TextDecoder().decode(this.bytes.subarray(this.start, this.start + 200)))}"`;
  }

  #found(kind: TokenKind, end: number, value: Value, key: string = ""): void {
    this.kind = kind;
    this.#end = end;
    this.value = value;
    this.key = key;
  }

  #pastBlanks(): number {
    const { bytes } = this;
    for (let at = this.#end, next: number;; at = next) {
      const byte = bytes[at];
      next = isBlank(byte) ? at + 1 : endOfComment(bytes, at);
      if (next > at) continue;
      if (byte === SLASH) next = endOfConditionalMark(bytes, at);
      else if (this.#isInConditional && byte === STAR && bytes[at + 1] === SLASH) next = at + 2;
      if (next <= at) return at;
      this.#isInConditional = byte === SLASH;
    }
  }

  #number(start: number): void {
    const { bytes } = this;
    let at = start, whole = 0;
    while (isDigit(bytes[at])) whole = whole * 10 + bytes[at++] - ZERO;
    if (bytes[at] !== DOT && !isWordByte(bytes[at]) && at - start <= SAFE_DIGITS) {
      return this.#found("number", at, whole);
    }
    while (isWordByte(bytes[at]) || bytes[at] === DOT || ((bytes[at - 1] | 32) === 101 && bytes[at] < DOT)) {
      if (++at - start > MAX_DIGITS) throw this.fault(`A number has more than ${MAX_DIGITS} digits`);
    }
    const text = NUMBER.exec(ascii(bytes, start, at))![0], end = start + text.length;
    // A name may start with digits.
    if (isWordByte(bytes[end]) && !text.includes(".")) return this.#word(start);
    this.#found("number", end, this.#valueOfNumber(text));
  }

  #valueOfNumber(text: string): Value {
    if (text[1] === "x" || text[1] === "b") return this.#bits(text[1], text.slice(2));
    if (!/e/i.test(text)) return text.includes(".") ? Decimal.parse(text) : narrowed(BigInt(text));
    if (!Number.isFinite(Number(text))) throw this.fault(`The number ${excerpt(text)} is too large`);
    return new Real(Number(text));
  }

  #bits(base: string, digits: string): Bits {
    if (!(base === "x" ? /^[\da-f]*$/i : /^[01]{0,64}$/).test(digits)) {
      throw this.fault(`"${excerpt(digits)}" is not ${base === "x" ? "hexadecimal" : "binary"}`);
    }
    const hex = base === "x" ? digits : BigInt(`0b0${digits}`).toString(16);
    return new Bits(Uint8Array.fromHex(hex.length % 2 ? `0${hex}` : hex));
  }

  #word(start: number): void {
    let end = start;
    while (isWordByte(this.bytes[end])) end++;
    const word = this.#decode(start, end), key = word.toUpperCase();
    if (this.bytes[end] !== 39 || !/^[XBN]$/.test(key)) return this.#found("word", end, word, key);
    this.#quoted(end, "text");
    if (key !== "N") this.#found("number", this.#end, this.#bits(key.toLowerCase(), this.value as string));
  }

  #variable(start: number): void {
    const isSetting = this.bytes[start + 1] === AT_SIGN, from = start + (isSetting ? 2 : 1);
    if (isQuote(this.bytes[from])) return this.#quoted(from, "variable");
    let end = from;
    while (isWordByte(this.bytes[end]) || this.bytes[end] === DOT) end++;
    this.#found(isSetting ? "setting" : "variable", end, this.#decode(from, end));
  }

  #quoted(start: number, kind: TokenKind): void {
    const end = endOfQuoted(this.bytes, start), quote = String.fromCharCode(this.bytes[start]);
    if (end < 0) throw this.fault("A quote is not closed");
    const text = this.#decode(start + 1, end - 1);
    if (quote === "`") return this.#found(kind, end, text.replaceAll("``", "`"));
    // The client drops the CR of a line's end, within a string too.
    const meant = text.replace(/\\(\r\n|[^])|''|""|\r\n/g, (all, escaped?: string) => {
      if (escaped) return ESCAPES[escaped] ?? escaped.at(-1)!;
      return all[0] === quote || all[0] === "\r" ? all[1] : all;
    });
    this.#found(kind, end, meant);
  }

  #decode(from: number, to: number): string {
    if (from === to) return "";
    try {
      return this.decoder.decode(this.bytes.subarray(from, to));
    } catch {
      throw this.fault(
        "This text is not UTF-8",
        'Save the file with the encoding "UTF-8", or start it with SET NAMES latin1; if that is what it is in.',
      );
    }
  }
}
