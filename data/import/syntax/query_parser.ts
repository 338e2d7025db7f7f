import { MAX_NAME_LENGTH } from "../limits.ts";
import { ExpressionParser } from "./expression_parser.ts";
import { ascii } from "./scan.ts";
import type { Expression, Ordering, Query, Select, SelectItem, Source } from "./tree.ts";

export class QueryParser extends ExpressionParser {
  override query(): Query {
    const parts = [this.#term()];
    let distinctParts = 0;
    while (this.accept("UNION")) {
      const keepsAll = this.acceptOne("ALL", "DISTINCT") === "ALL";
      parts.push(this.#term());
      if (!keepsAll) distinctParts = parts.length;
    }
    const [first] = parts, ordering = this.ordering();
    if (parts.length === 1 && first.order.length === 0 && !first.limit) return { ...first, ...ordering };
    return { kind: "union", parts, distinctParts, ...ordering };
  }

  sources(): Source[] {
    const sources = [this.#source(false)];
    for (;;) {
      this.checkNesting(sources.length);
      const isOuter = this.accept("LEFT");
      const side = this.acceptOne(...isOuter ? ["OUTER"] : ["INNER", "CROSS"]);
      if (isOuter || side) this.expect("JOIN");
      else if (!this.acceptOne(",", "JOIN")) return sources;
      sources.push(this.#source(isOuter));
    }
  }

  /** The expression after a keyword, if that comes next. */
  clause(keyword: string): Expression | undefined {
    return this.accept(keyword) ? this.expression() : undefined;
  }

  ordering(): Ordering {
    const order = !this.accept("ORDER", "BY")
      ? []
      : this.list(() => ({ by: this.expression(), isDescending: this.acceptOne("ASC", "DESC") === "DESC" }));
    if (!this.accept("LIMIT")) return { order };
    const first = this.count();
    if (this.accept(",")) return { order, limit: { offset: first, count: this.count() } };
    return { order, limit: { offset: this.accept("OFFSET") ? this.count() : 0, count: first } };
  }

  #term(): Query {
    return this.at("(") ? this.bracketed(() => this.query()) : this.#select();
  }

  #select(): Select {
    this.expect("SELECT");
    const isDistinct = this.acceptOne("ALL", "DISTINCT") === "DISTINCT",
      items = this.list(() => this.#item());
    const sources = this.accept("FROM") && !this.accept("DUAL") ? this.sources() : [];
    const where = this.clause("WHERE");
    const groupBy = this.accept("GROUP", "BY") ? this.list(() => this.expression()) : [];
    return {
      kind: "select",
      isDistinct,
      items,
      sources,
      where,
      groupBy,
      having: this.clause("HAVING"),
      order: [],
    };
  }

  #item(): SelectItem {
    if (this.accept("*")) return {};
    const { start } = this, goBack = this.bookmark();
    if (this.isAtName) {
      const allOf = this.takeText();
      if (this.accept(".", "*")) return { allOf };
      goBack();
    }
    const value = this.expression(), end = Math.min(this.start, start + MAX_NAME_LENGTH);
    if (this.accept("AS") || this.isAtName || this.kind === "text") {
      return { value, name: this.kind === "text" ? this.takeText() : this.name() };
    }
    return { value, name: value.kind === "column" ? value.name : ascii(this.bytes, start, end).trim() };
  }

  #source(isOuter: boolean): Source {
    const from = this.at("(") ? this.bracketed(() => this.query()) : this.name();
    const alias = this.accept("AS") || this.isAtName || typeof from !== "string" ? this.name() : from;
    const goBack = this.bookmark();
    if (this.accept("ON", "DUPLICATE")) {
      goBack();
      return { from, alias, isOuter };
    }
    // DELETE has a USING of its own, with no bracket.
    if (!this.accept("USING", "(")) return { from, alias, isOuter, on: this.clause("ON") };
    const using = this.list(() => this.name());
    this.expect(")");
    return { from, alias, isOuter, using };
  }
}
