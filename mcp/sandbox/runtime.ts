/** The Deno that runs snippets, and the file that it starts from. */
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { UserError } from "../../lib/errors.ts";

export const SNIPPET_SOURCE: string = fileURLToPath(new URL("./child/main.ts", import.meta.url));
/** Beside a compiled binary, since no other program can read the files within one. */
export const SNIPPET_BUNDLE = "snippet.js";

export interface SnippetRuntime {
  readonly deno: string;
  readonly entry: string;
}

let found: SnippetRuntime | undefined;

export function snippetRuntime(): SnippetRuntime {
  return found ??= Deno.build.standalone
    ? { deno: installedDeno(), entry: join(dirname(Deno.execPath()), SNIPPET_BUNDLE) }
    : { deno: Deno.execPath(), entry: SNIPPET_SOURCE };
}

/** By its full path, since a snippet's process gets no `PATH`. */
function installedDeno(): string {
  const args = ["eval", "--no-config", "console.log(JSON.stringify([Deno.execPath(), Deno.version.deno]))"];
  const need = `A compiled MCP server needs Deno ${Deno.version.deno} or later on the PATH, to run snippets.`;
  let path: string, version: string;
  try {
    [path, version] = JSON.parse(
      new TextDecoder().decode(new Deno.Command("deno", { args }).outputSync().stdout),
    );
  } catch {
    throw new UserError(`${need} There is none.`);
  }
  if (version.localeCompare(Deno.version.deno, "en", { numeric: true }) >= 0) return path;
  throw new UserError(`${need} ${path} is ${version}.`);
}
