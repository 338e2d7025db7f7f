/** What every rule of the grammar is written with. */
import { MAX_NAME_LENGTH, MAX_NESTING } from "../limits.ts";
import { excerpt, type SqlFault } from "./fault.ts";
import { Lexer } from "./lexer.ts";

/** The reserved words that may follow an expression or a table, and so must not be taken for a name. */
const RESERVED = new Set(
  ("AND AS ASC BETWEEN BY CROSS DELETE DESC DIV ELSE FOR FORCE FROM GROUP HAVING IGNORE IN INNER INSERT INTO IS " +
    "JOIN LEFT LIKE LIMIT NATURAL NOT ON OR ORDER REGEXP RIGHT SELECT SET STRAIGHT_JOIN THEN UNION UPDATE USE " +
    "USING VALUES WHEN WHERE XOR EXCEPT INTERSECT").split(" "),
);

export class Tokens extends Lexer {
  #depth = 0;

  at(key: string): boolean {
    return this.key === key;
  }

  /** Takes the keywords or symbols if all of them come next, in order. */
  accept(first: string, ...rest: string[]): boolean {
    if (this.key !== first) return false;
    const goBack = rest.length > 0 ? this.bookmark() : undefined;
    this.advance();
    if (rest.every((key) => this.accept(key))) return true;
    goBack!();
    return false;
  }

  acceptOne<K extends string>(...keys: K[]): K | undefined {
    return keys.find((key) => this.accept(key));
  }

  expect(...keys: string[]): void {
    for (const key of keys) if (!this.accept(key)) throw this.unexpected(key);
  }

  unexpected(wanted: string): SqlFault {
    return this.fault(`This SQL is not understood: ${wanted} should come at ${this.here()}`);
  }

  get isAtName(): boolean {
    return this.kind === "name" || (this.kind === "word" && !RESERVED.has(this.key));
  }

  name(): string {
    if (!this.isAtName) throw this.unexpected("a name");
    const name = this.takeText();
    if (name !== "" && name.length <= MAX_NAME_LENGTH && !/\p{Cc}/u.test(name)) return name;
    throw this.fault(`The name "${excerpt(name)}" is not 1 to ${MAX_NAME_LENGTH} printable characters`);
  }

  /** What this token spells, be it a word, a name, a string or a variable. */
  takeText(): string {
    const { value } = this;
    if (typeof value !== "string") throw this.unexpected("a word or a string");
    this.advance();
    return value;
  }

  count(): number {
    const { value } = this;
    if (typeof value !== "number" && typeof value !== "bigint") throw this.unexpected("a whole number");
    this.advance();
    return Number(value);
  }

  list<T>(item: () => T): T[] {
    const items = [item()];
    while (this.accept(",")) items.push(item());
    return items;
  }

  bracketed<T>(inner: () => T): T {
    this.expect("(");
    const result = this.nested(inner);
    this.expect(")");
    return result;
  }

  /** A list in brackets, which may be empty. */
  tuple<T>(item: () => T): T[] {
    return this.bracketed(() => this.at(")") ? [] : this.list(item));
  }

  nested<T>(inner: () => T): T {
    this.checkNesting(1);
    this.#depth++;
    const result = inner();
    this.#depth--;
    return result;
  }

  checkNesting(more: number): void {
    if (this.#depth + more <= MAX_NESTING) return;
    throw this.fault(`This is nested deeper than the limit of ${MAX_NESTING}`, "Simplify the statement.");
  }

  /** Whether a query starts here, after any number of brackets. */
  get isAtQuery(): boolean {
    if (!this.at("(")) return this.at("SELECT");
    const goBack = this.bookmark();
    for (let depth = 0; this.accept("(");) this.checkNesting(++depth);
    const isQuery = this.at("SELECT");
    goBack();
    return isQuery;
  }
}
