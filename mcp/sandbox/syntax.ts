import { stripTypeScriptTypes } from "node:module";
import { type Options, parse, type Program } from "acorn";
import { messageOf } from "../../lib/errors.ts";

const LONGEST_LINE_SHOWN = 160;

export class SnippetSyntaxError extends Error {
  override name = "SyntaxError";

  /** `line` and `column` count from 1. */
  constructor(reason: string, source: string, line: number, column: number) {
    const start = Math.max(0, column - LONGEST_LINE_SHOWN / 2);
    const text = (source.split(/\r?\n/)[line - 1] ?? "").slice(start, start + LONGEST_LINE_SHOWN);
    super(`${reason} at line ${line}, column ${column}\n${text}\n${" ".repeat(column - 1 - start)}^`);
  }
}

export interface Parsed {
  readonly javaScript: string;
  readonly program: Program;
  /** Whether each line is where the agent wrote it. Enums and their like move lines. */
  readonly keepsLines: boolean;
}

/** Where it differs from a plain snippet's. */
type Grammar = Partial<Options>;

export function parseSnippet(source: string, grammar: Grammar = {}): Parsed {
  try {
    return parseTypeScript(withLastObjectAsValue(source, grammar), grammar);
  } catch {
    return parseTypeScript(source, grammar);
  }
}

/** To the language, a last line such as `{ level, money }` is a block. Its writer means an object. */
function withLastObjectAsValue(source: string, grammar: Grammar): string {
  const start = `\n${source}`.lastIndexOf("\n{"), last = source.slice(start).replace(/;\s*$/, "");
  if (start < 0 || !last.trimEnd().endsWith("}")) return source;
  // Braces that are the body of what comes before, such as an `if` or a function, make no statement of their own.
  const before = source.slice(0, start), { body } = parseTypeScript(`${before}{}`, grammar).program;
  return body.at(-1)?.type === "BlockStatement" ? `${before};(${last})` : source;
}

export function parseTypeScript(source: string, grammar: Grammar): Parsed {
  const stripped = stripTypes(source), javaScript = stripped ?? transformTypes(source);
  const keepsLines = stripped !== undefined;
  return {
    javaScript,
    keepsLines,
    program: parseJavaScript(javaScript, keepsLines ? source : javaScript, grammar),
  };
}

function stripTypes(source: string): string | undefined {
  try {
    return stripTypeScriptTypes(source, { mode: "strip" });
  } catch {
    return undefined;
  }
}

/** Unlike stripping, this knows enums, and says where a syntax error is. */
function transformTypes(source: string): string {
  try {
    return stripTypeScriptTypes(source, { mode: "transform" });
  } catch (error) {
    const message = messageOf(error), [, line = 1, column = 1] = /\.ts:(\d+):(\d+)/.exec(message) ?? [];
    const reason = message.split("\n")[0].replace(/^SyntaxError: /, "");
    throw new SnippetSyntaxError(reason, source, Number(line), Number(column));
  }
}

function parseJavaScript(javaScript: string, shown: string, grammar: Grammar): Program {
  try {
    return parse(javaScript, {
      ecmaVersion: "latest",
      allowAwaitOutsideFunction: true,
      allowReturnOutsideFunction: true,
      ...grammar,
    });
  } catch (error) {
    const { line, column } = (error as { loc: { line: number; column: number } }).loc;
    const reason = messageOf(error).replace(/ \(\d+:\d+\)$/, "")
      .replace(/^'import' and 'export' .*/, "A snippet cannot import or export; sdk and state are in scope");
    throw new SnippetSyntaxError(reason, shown, line, column + 1);
  }
}
