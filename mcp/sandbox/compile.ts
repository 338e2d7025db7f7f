/**
 * Turns a snippet into the body of an async function: top-level declarations become assignments to bindings
 * that outlive it, the last expression is returned, and every loop asks whether it may go on. No line moves.
 */
import type { AnyNode, Pattern, VariableDeclaration } from "acorn";
import { type Compiled, LOOP_GUARD } from "./child/messages.ts";
import { type Parsed, parseSnippet } from "./syntax.ts";

const LOOPS = new Set([
  "ForStatement",
  "ForInStatement",
  "ForOfStatement",
  "WhileStatement",
  "DoWhileStatement",
]);

export class Rewrite {
  readonly names: string[] = [];
  readonly #edits: { at: number; removed: number; text: string; rank: number }[] = [];

  before(node: { start: number }, text: string, removed: number = 0): void {
    this.#edits.push({ at: node.start, removed, text, rank: removed > 0 ? 2 : 1 });
  }

  after(node: { end: number }, text: string): void {
    this.#edits.push({ at: node.end, removed: 0, text, rank: 0 });
  }

  /** The line ends of what is replaced stay. */
  replace({ start, end }: { start: number; end: number }, text: string, source: string): void {
    this.before({ start }, text + source.slice(start, end).replace(/[^\n]/g, ""), end - start);
  }

  /** Where edits meet, what ends comes before what starts. */
  apply(source: string): string {
    let result = "", done = 0;
    for (const { at, removed, text } of this.#edits.toSorted((a, b) => a.at - b.at || a.rank - b.rank)) {
      result += source.slice(done, at) + text;
      done = at + removed;
    }
    return result + source.slice(done);
  }
}

/** Throws a `SnippetSyntaxError`. It only parses: nothing of the snippet runs in this process. */
export function compileSnippet(source: string): Compiled {
  return rewriteSnippet(parseSnippet(source), new Rewrite());
}

export function rewriteSnippet({ javaScript, program, keepsLines }: Parsed, rewrite: Rewrite): Compiled {
  for (const statement of program.body) keepDeclared(statement, rewrite);
  const last = program.body.findLast(({ type }) => type !== "EmptyStatement");
  if (last?.type === "ExpressionStatement") rewrite.before(last, ";return ");
  guardLoops(program, rewrite);
  return { body: rewrite.apply(javaScript), names: rewrite.names, keepsLines };
}

function keepDeclared(statement: AnyNode, rewrite: Rewrite): void {
  if (statement.type === "VariableDeclaration" && !statement.kind.endsWith("using")) {
    keepVariables(statement, rewrite);
  } else if (statement.type === "ClassDeclaration" && statement.id) {
    rewrite.names.push(statement.id.name);
    rewrite.before(statement, `;${statement.id.name} = `);
    rewrite.after(statement, ";");
  } else if (statement.type === "FunctionDeclaration" && statement.id) {
    // Renamed, so that callers go through the binding and see a later snippet's version.
    const { name } = statement.id;
    rewrite.names.push(name);
    rewrite.after(statement.id, "$$");
    rewrite.after({ end: 0 }, `${name} = ${name}$$;`);
  }
}

function keepVariables(statement: VariableDeclaration, rewrite: Rewrite): void {
  rewrite.before(statement, ";void (", statement.kind.length);
  for (const declarator of statement.declarations) {
    rewrite.names.push(...namesIn(declarator.id));
    if (!declarator.init && statement.kind !== "var") rewrite.after(declarator, " = undefined");
  }
  rewrite.after(statement.declarations[statement.declarations.length - 1], ");");
}

export function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ObjectPattern":
      return pattern.properties.flatMap((part) => namesIn(part.type === "Property" ? part.value : part));
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "RestElement":
      return namesIn(pattern.argument);
    case "AssignmentPattern":
      return namesIn(pattern.left);
    default:
      return [];
  }
}

export function guardLoops(node: object, rewrite: Rewrite): void {
  if ("type" in node && LOOPS.has(String(node.type))) {
    const { body } = node as { body: AnyNode } & typeof node;
    rewrite.before(body, `{${LOOP_GUARD}();`);
    rewrite.after(body, "}");
  }
  for (const child of Object.values(node)) if (child && typeof child === "object") guardLoops(child, rewrite);
}
