/** Turns an agent's file, be it a script or a module, into one snippet. No line moves. */
import type { AnyNode, ExportDefaultDeclaration, ImportDeclaration } from "acorn";
import { Rewrite } from "../../../mcp/sandbox/compile.ts";
import { parseTypeScript, SnippetSyntaxError } from "../../../mcp/sandbox/syntax.ts";

const DEFAULT = "$$default";
const CALL_OF_DEFAULT = `
;if (typeof ${DEFAULT} !== "function") throw new TypeError("The file's default export must be a function.");
await ${DEFAULT}`;

/** Throws a `SnippetSyntaxError`. Nothing of the file runs in this process. */
export function snippetOf(file: string): string {
  const source = file.replace(/^#!.*/, ""), rewrite = new Rewrite();
  const { javaScript, program } = parseTypeScript(source, { allowImportExportEverywhere: true });
  const used = new Set(program.body.filter(({ type }) => type !== "ImportDeclaration").flatMap(namesUsedIn));
  const exportDefault = (name: string, given: string): string => `\n;const ${DEFAULT} = ${name};${given}`;
  let ending = "";

  for (const statement of program.body) {
    const drop = (end: number, text: string = ";"): void =>
      rewrite.replace({ start: statement.start, end }, text, javaScript);
    if (statement.type === "ImportDeclaration") {
      if (!isOfTypes(statement, used)) refuseImport(statement.source, javaScript);
      drop(statement.end);
    } else if (statement.type === "ExportAllDeclaration") {
      refuseImport(statement.source, javaScript);
    } else if (statement.type === "ExportNamedDeclaration") {
      if (statement.source) refuseImport(statement.source, javaScript);
      drop(statement.declaration?.start ?? statement.end);
      const main = statement.specifiers.find(({ exported }) => namesUsedIn(exported)[0] === "default");
      if (main) ending = exportDefault(namesUsedIn(main.local)[0], callOf(undefined));
    } else if (statement.type === "ExportDefaultDeclaration") {
      const { declaration } = statement, name = "id" in declaration && declaration.id?.name;
      const keywordsEnd = javaScript.indexOf("default", statement.start) + "default".length;
      const isDeclared = name && declaration.type.endsWith("Declaration");
      drop(keywordsEnd, isDeclared ? ";" : `;const ${DEFAULT} =`);
      rewrite.after(statement, ";");
      ending = isDeclared ? exportDefault(name, callOf(declaration)) : callOf(declaration);
    }
  }
  return rewrite.apply(javaScript) + ending;
}

/** A function whose first parameter is called `sdk` wants the three one by one. */
function callOf(exported: ExportDefaultDeclaration["declaration"] | undefined): string {
  const first = exported && "params" in exported ? exported.params[0] : undefined;
  const isOneByOne = first?.type === "Identifier" && first.name === "sdk";
  return CALL_OF_DEFAULT + (isOneByOne ? "(sdk, state, task)" : "({ sdk, state, task })");
}

/** As TypeScript has it, an import whose names are gone with the types was an import of types. */
function isOfTypes({ specifiers, source, start }: ImportDeclaration, used: ReadonlySet<string>): boolean {
  const isBare = specifiers.length === 0 && source.start - start <= "import ".length;
  return !isBare && specifiers.every(({ local }) => !used.has(local.name));
}

function refuseImport({ start, raw }: ImportDeclaration["source"], javaScript: string): never {
  const lines = javaScript.slice(0, start).split("\n");
  throw new SnippetSyntaxError(
    `A file agent may import only types. Bundle it into one file, or run it as a command. It imports ${raw}`,
    javaScript,
    lines.length,
    lines[lines.length - 1].length + 1,
  );
}

function namesUsedIn(node: AnyNode): string[] {
  if (node.type === "Identifier") return [node.name];
  return Object.values(node).flatMap((child) => child && typeof child === "object" ? namesUsedIn(child) : []);
}
