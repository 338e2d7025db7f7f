/** Turns a program's file into the body of a function, since the sandbox can import nothing. No line moves. */
import { posix } from "node:path";
import type {
  AnyNode,
  ExportDefaultDeclaration,
  ExportNamedDeclaration,
  Identifier,
  ImportDeclaration,
  Literal,
} from "acorn";
import type { Compiled } from "../sandbox/child/messages.ts";
import { type CompiledFile, IMPORT, type Import, LINK, WHOLE } from "../sandbox/child/program/messages.ts";
import { guardLoops, namesIn, Rewrite, rewriteSnippet } from "../sandbox/compile.ts";
import { parseSnippet, parseTypeScript, SnippetSyntaxError } from "../sandbox/syntax.ts";

const DEFAULT = "$$default";

/** A file that does not parse fails whatever imports it, and nothing else. */
export function compileFile(path: string, source: string): CompiledFile {
  try {
    return new ModuleRewrite(path, source).compile();
  } catch (error) {
    if (!(error instanceof SnippetSyntaxError)) throw error;
    return { syntaxError: `${path}: ${error.message}` };
  }
}

/** As `compileSnippet`, for a snippet that may import the program's files. What it imports stays bound. */
export function compileImportingSnippet(source: string): Compiled {
  const parsed = parseSnippet(source, { allowImportExportEverywhere: true }), rewrite = new Rewrite();
  for (const statement of parsed.program.body) {
    if (statement.type.startsWith("Export")) throw new SyntaxError("A snippet cannot export. A file can.");
    if (statement.type !== "ImportDeclaration") continue;
    const { from, names } = importOf(statement, ""), locals = Object.keys(names);
    const call = `${IMPORT}(${JSON.stringify(from)}, ${JSON.stringify(Object.values(names))})`;
    rewrite.names.push(...locals);
    rewrite.replace(statement, `;[${locals}] = await ${call};`, parsed.javaScript);
  }
  return rewriteSnippet(parsed, rewrite);
}

class ModuleRewrite {
  readonly #rewrite = new Rewrite();
  readonly #imports: Import[] = [];
  /** The local name of each export. */
  readonly #exports = new Map<string, string>();
  #javaScript = "";

  constructor(readonly path: string, readonly source: string) {}

  compile(): CompiledFile {
    const options = { sourceType: "module", allowReturnOutsideFunction: false } as const;
    const { javaScript, program, keepsLines } = parseTypeScript(this.source, options);
    this.#javaScript = javaScript;
    for (const statement of program.body) this.#take(statement);
    guardLoops(program, this.#rewrite);
    // Exports are offered before imports are run, so that files may import each other.
    const getters = [...this.#exports].map(([name, local]) => `[${JSON.stringify(name)}, () => ${local}]`);
    const body = `"use strict"; await ${LINK}([${getters}]);${this.#rewrite.apply(javaScript)}`;
    return { body, keepsLines, imports: this.#imports };
  }

  #take(statement: AnyNode): void {
    if (statement.type === "ExportDefaultDeclaration") return this.#takeDefault(statement);
    if (statement.type === "ExportNamedDeclaration") return this.#takeNamed(statement);
    if (statement.type === "ImportDeclaration") this.#imports.push(importOf(statement, this.path));
    else if (statement.type !== "ExportAllDeclaration") return;
    else if (statement.exported) this.#passOn(statement.source, WHOLE, nameOf(statement.exported));
    else this.#imports.push({ from: resolved(statement.source, this.path), names: {}, isPassedOn: true });
    this.#replace(statement, ";");
  }

  #takeNamed(statement: ExportNamedDeclaration): void {
    const { start, declaration, specifiers, source } = statement;
    for (const { local, exported } of specifiers) {
      if (source) this.#passOn(source, nameOf(local), nameOf(exported));
      else this.#exports.set(nameOf(exported), nameOf(local));
    }
    if (!declaration) return this.#replace(statement, ";");
    const patterns = declaration.type === "VariableDeclaration" ? declaration.declarations : [declaration];
    for (const name of patterns.flatMap(({ id }) => namesIn(id))) this.#exports.set(name, name);
    this.#replace({ start, end: declaration.start }, ";");
  }

  #takeDefault(statement: ExportDefaultDeclaration): void {
    const { start, declaration } = statement;
    const id = (declaration.type === "FunctionDeclaration" || declaration.type === "ClassDeclaration") &&
      declaration.id;
    const keywords = { start, end: this.#javaScript.indexOf("default", start) + "default".length };
    this.#exports.set("default", id ? id.name : DEFAULT);
    this.#replace(keywords, id ? ";" : `;const ${DEFAULT} =`);
    this.#rewrite.after(statement, ";");
  }

  #passOn(source: Literal, theirs: string, ours: string): void {
    const local = `$$passed${this.#imports.length}`;
    this.#imports.push({ from: resolved(source, this.path), names: { [local]: theirs } });
    this.#exports.set(ours, local);
  }

  #replace(range: { start: number; end: number }, text: string): void {
    this.#rewrite.replace(range, text, this.#javaScript);
  }
}

function importOf({ source, specifiers }: ImportDeclaration, importer: string): Import {
  const names = specifiers.map((specifier) => {
    if (specifier.type === "ImportSpecifier") return [specifier.local.name, nameOf(specifier.imported)];
    return [specifier.local.name, specifier.type === "ImportDefaultSpecifier" ? "default" : WHOLE];
  });
  return { from: resolved(source, importer), names: Object.fromEntries(names) };
}

/** What is not a relative path is left as it is, and then found to be no file of the program. */
function resolved(source: Literal, importer: string): string {
  const typed = String(source.value);
  if (!typed.startsWith(".")) return typed;
  return `${posix.join(posix.dirname(importer), typed).replace(/\.[jt]s$/, "")}.ts`;
}

function nameOf(node: Identifier | Literal): string {
  return node.type === "Identifier" ? node.name : String(node.value);
}
