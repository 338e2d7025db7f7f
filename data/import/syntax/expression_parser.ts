import { Tokens } from "./tokens.ts";
import { call, type ColumnName, type Expression, literal, type Query } from "./tree.ts";
import type { Value } from "./value.ts";

const NOT = 4, COMPARISON = 5, UNARY = 12;
const LEVELS = ["OR ||", "XOR", "AND &&", "", "= <=> <> != < <= > >= IS IN LIKE BETWEEN NOT"]
  .concat("|", "&", "<< >>", "+ -", "* / % DIV MOD", "^");
/** How tightly each operator binds. */
const PRECEDENCE = new Map(
  LEVELS.flatMap((keys, index) => (keys.match(/\S+/g) ?? []).map((key) => [key, index + 1] as const)),
);
const SYNONYMS = new Map([["||", "OR"], ["&&", "AND"], ["!=", "<>"], ["MOD", "%"]]);
const CONSTANTS = new Map<string, Value>([["NULL", null], ["TRUE", 1], ["FALSE", 0]]);
const AGGREGATES = new Set(["COUNT", "SUM", "MIN", "MAX", "AVG"]);
const CHARSET_PREFIX = /^_(BINARY|UTF8(MB[34])?)$/;

export abstract class ExpressionParser extends Tokens {
  abstract query(): Query;

  /** Takes operators that bind more tightly than `above`. */
  expression(above: number = 0): Expression {
    let left = this.#operand();
    for (let length = 1, level: number; (level = PRECEDENCE.get(this.key) ?? 0) > above; length++) {
      this.checkNesting(length);
      left = this.nested(() => level === COMPARISON ? this.#comparison(left) : this.#infix(left, level));
    }
    return left;
  }

  columnName(): ColumnName {
    const first = this.name();
    return this.accept(".")
      ? { kind: "column", table: first, name: this.takeText() }
      : { kind: "column", name: first };
  }

  /** An expression with no operator between operands, as DEFAULT takes. */
  simpleExpression(): Expression {
    return this.expression(UNARY);
  }

  #operator(): string {
    return SYNONYMS.get(this.key) ?? this.key;
  }

  /** A run of ANDs or ORs is one node, so that its length does not count as nesting. */
  #infix(left: Expression, level: number): Expression {
    const name = this.#operator(), operands = [left];
    do {
      this.advance();
      operands.push(this.expression(level));
    } while ((name === "AND" || name === "OR") && this.#operator() === name);
    return { kind: "call", name, operands };
  }

  #comparison(left: Expression): Expression {
    const next = (): Expression => this.expression(COMPARISON);
    if (this.accept("IS")) return this.#perhapsNegated(() => this.#is(left));
    return this.#perhapsNegated((isNegated) => {
      if (this.accept("IN")) return this.#in(left);
      if (this.accept("LIKE")) return call("LIKE", left, next());
      if (this.accept("BETWEEN")) {
        const low = next();
        this.expect("AND");
        return call("AND", call(">=", left, low), call("<=", left, next()));
      }
      if (isNegated) throw this.unexpected("IN, LIKE or BETWEEN");
      return this.accept("=") ? this.#equal(left, next()) : this.#infix(left, COMPARISON);
    });
  }

  #perhapsNegated(rest: (isNegated: boolean) => Expression): Expression {
    return this.accept("NOT") ? call("NOT", rest(true)) : rest(false);
  }

  #is(left: Expression): Expression {
    const constant = CONSTANTS.get(this.key);
    if (constant === undefined) throw this.unexpected("NULL, TRUE or FALSE");
    this.advance();
    return call(
      "<=>",
      constant === null ? left : call("NOT", left),
      literal(constant === null ? null : constant ? 0 : 1),
    );
  }

  #in(operand: Expression): Expression {
    if (this.isAtQuery) return { kind: "in", operand, query: this.bracketed(() => this.query()) };
    const members = this.bracketed(() => this.list(() => this.expression()));
    if (operand.kind !== "tuple") return { kind: "call", name: "IN", operands: [operand, ...members] };
    return { kind: "call", name: "OR", operands: members.map((member) => this.#equal(operand, member)) };
  }

  #equal(left: Expression, right: Expression): Expression {
    if (left.kind !== "tuple" || right.kind !== "tuple" || left.operands.length !== right.operands.length) {
      return call("=", left, right);
    }
    const operands = left.operands.map((each, index) => call("=", each, right.operands[index]));
    return { kind: "call", name: "AND", operands };
  }

  #operand(): Expression {
    switch (this.kind) {
      case "number": {
        const { value } = this;
        this.advance();
        return literal(value);
      }
      case "text": {
        let text = "";
        while (this.kind === "text") text += this.takeText();
        return literal(text);
      }
      case "setting":
        return { kind: "setting", name: this.takeText() };
      case "variable": {
        const name = this.takeText();
        if (!this.accept(":=")) return { kind: "variable", name };
        return { kind: "assign", name, value: this.nested(() => this.expression()) };
      }
      case "name":
        return this.columnName();
      default:
        return this.nested(() => this.kind === "word" ? this.#afterWord() : this.#afterSymbol());
    }
  }

  #afterSymbol(): Expression {
    const symbol = this.acceptOne("-", "+", "~", "!");
    if (symbol === "+") return this.simpleExpression();
    if (symbol) return call({ "-": "NEGATE", "~": "~", "!": "NOT" }[symbol], this.simpleExpression());
    if (!this.accept("(")) throw this.unexpected("a value");
    const query = this.at("SELECT") && this.query(),
      operands = query ? [] : this.list(() => this.expression());
    this.expect(")");
    if (query) return { kind: "scalar", query };
    return operands.length === 1 ? operands[0] : { kind: "tuple", operands };
  }

  #afterWord(): Expression {
    const word = this.key, goBack = this.bookmark();
    this.advance();
    if (CONSTANTS.has(word)) return literal(CONSTANTS.get(word)!);
    if (word === "NOT") return call("NOT", this.expression(NOT));
    if (word === "BINARY") return call("BINARY", this.simpleExpression());
    if (word === "CASE") return this.#case();
    if (word === "EXISTS") return { kind: "exists", query: this.bracketed(() => this.query()) };
    if (this.at("(")) return this.#function(word);
    if (word === "DEFAULT") return { kind: "default" };
    if (word === "CURRENT_TIMESTAMP") return call("NOW");
    if (CHARSET_PREFIX.test(word) && (this.kind === "text" || this.kind === "number")) return this.#operand();
    goBack();
    return this.columnName();
  }

  #function(name: string): Expression {
    if (name === "VALUES" || name === "VALUE") {
      return {
        kind: "proposed",
        name: this.bracketed(() => this.name()),
      };
    }
    if (name === "CAST") return this.bracketed(() => this.#cast());
    if (!AGGREGATES.has(name)) {
      const operands = this.tuple(() => this.expression());
      return {
        kind: "call",
        name: name === "CURRENT_TIMESTAMP" ? "NOW" : SYNONYMS.get(name) ?? name,
        operands,
      };
    }
    return this.bracketed(() => {
      const isDistinct = this.accept("DISTINCT");
      return {
        kind: "aggregate",
        name,
        isDistinct,
        operand: this.accept("*") ? literal(1) : this.expression(),
      };
    });
  }

  #cast(): Expression {
    const operand = this.expression();
    this.expect("AS");
    const type = this.acceptOne("SIGNED", "UNSIGNED", "CHAR");
    if (!type) throw this.unexpected("SIGNED, UNSIGNED or CHAR");
    this.acceptOne("INTEGER", "INT");
    return call(`AS ${type}`, operand);
  }

  /** Its operands are conditions and results by turns, and last what ELSE gives. */
  #case(): Expression {
    const subject = this.at("WHEN") ? undefined : this.expression(), operands: Expression[] = [];
    while (this.accept("WHEN")) {
      operands.push(subject ? call("=", subject, this.expression()) : this.expression());
      this.expect("THEN");
      operands.push(this.expression());
    }
    operands.push(this.accept("ELSE") ? this.expression() : literal(null));
    this.expect("END");
    return { kind: "call", name: "CASE", operands };
  }
}
