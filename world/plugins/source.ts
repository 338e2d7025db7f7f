/** From a plugin's file to what the sandbox runs. None of its code runs meanwhile. */
import { stripTypeScriptTypes } from "node:module";
import { type AnyNode, parse, type Program } from "acorn";
import { utf8 } from "../../lib/bytes.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import { LIMITS } from "./contract/limits.ts";
import { type Manifest, manifestSchema } from "./contract/manifest.ts";

export const SDK_MODULE = "mangosaur";
const EXAMPLE = 'export const manifest = { name: "my-plugin", description: "What it does." };';

export interface Source {
  readonly manifest: Manifest;
  /** Its name, without a folder. */
  readonly file: string;
  /** JavaScript, line for line. */
  readonly code: string;
}

/** Of JavaScript, as `withoutTypes` gives it. */
export function readSource(file: string, code: string): Source {
  if (utf8(code).length > LIMITS.sourceBytes) {
    throw new UserError(`${file} is longer than a plugin may be, which is ${LIMITS.sourceBytes / 1024} KB.`);
  }
  const program = parsed(file, code);
  for (const node of program.body) {
    if (!("source" in node) || !node.source || node.source.value === SDK_MODULE) continue;
    throw faultAt(file, node, `A plugin is one file, and can import only "${SDK_MODULE}"`);
  }
  refuseImportedTypes(file, program);
  return { manifest: manifestOf(file, program), file, code };
}

/** The world does this only to its own files: the parser is native, and some text makes it abort or never end. */
export function withoutTypes(file: string, text: string): string {
  try {
    return stripTypeScriptTypes(text, { mode: "strip" });
  } catch (error) {
    throw new UserError(`${file}${syntaxFaultOf(text) ?? `: ${messageOf(error).split("\n")[0]}`}.`);
  }
}

/** Stripping does not say where it failed, and transforming does. */
function syntaxFaultOf(text: string): string | undefined {
  try {
    stripTypeScriptTypes(text, { mode: "transform" });
    return ": Types are only stripped, so a plugin can have no enum, namespace or parameter property";
  } catch (error) {
    const message = messageOf(error), line = /\.ts:(\d+):\d+/.exec(message)?.[1];
    return line && `:${line}: ${message.split("\n")[0]}`;
  }
}

function parsed(file: string, code: string): Program {
  try {
    return parse(code, {
      ecmaVersion: "latest",
      sourceType: "module",
      locations: true,
      allowAwaitOutsideFunction: false,
    });
  } catch (error) {
    throw faultAt(
      file,
      { loc: { start: (error as { loc?: { line: number } }).loc } },
      messageOf(error).replace(/ \(\d+:\d+\)$/, ""),
    );
  }
}

/** Stripping cannot tell them from values, but only the module's types begin with a capital. */
function refuseImportedTypes(file: string, { body }: Program): void {
  for (const node of body.flatMap((each) => each.type === "ImportDeclaration" ? each.specifiers : [])) {
    const name = node.type === "ImportSpecifier" && node.imported.type === "Identifier"
      ? node.imported.name
      : "";
    if (/^[A-Z]/.test(name)) {
      throw faultAt(file, node, `${name} is no value, so import it as \`type ${name}\``);
    }
  }
}

function manifestOf(file: string, { body }: Program): Manifest {
  const declared = body
    .flatMap((node) =>
      node.type === "ExportNamedDeclaration" && node.declaration?.type === "VariableDeclaration"
        ? node.declaration.declarations
        : []
    ).find(({ id }) => id.type === "Identifier" && id.name === "manifest")?.init;
  if (!declared) throw new UserError(`${file} has no manifest. Add a line such as: ${EXAMPLE}`);
  const { data, error } = manifestSchema.safeParse(literalOf(file, declared));
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw faultAt(file, declared, `${["manifest", ...path].join(".")}: ${message}`);
}

function literalOf(file: string, node: AnyNode): unknown {
  if (node.type === "Literal") return node.value;
  if (node.type === "TemplateLiteral" && node.expressions.length === 0) return node.quasis[0].value.cooked;
  if (node.type === "ArrayExpression") return node.elements.map((each) => each && literalOf(file, each));
  if (
    node.type === "ObjectExpression" &&
    node.properties.every((each) => each.type === "Property" && !each.computed)
  ) {
    return Object.fromEntries(
      node.properties.filter((each) => each.type === "Property")
        .map((
          { key, value },
        ) => [key.type === "Identifier" ? key.name : literalOf(file, key), literalOf(file, value)]),
    );
  }
  throw faultAt(file, node, "The manifest is read before any code runs, so it can hold only plain values");
}

function faultAt(
  file: string,
  { loc }: { loc?: { start?: { line: number } } | null },
  message: string,
): UserError {
  return new UserError(`${file}:${loc?.start?.line ?? 1}: ${message}.`);
}
