import { findWrappers, snippetCommand } from "../../mcp/sandbox/confinement.ts";
import { SnippetProcess } from "../../mcp/sandbox/snippet_process.ts";
import { messageOf } from "../../lib/errors.ts";
import { fault, type Finding, ok, warning } from "./finding.ts";

/** Starts a snippet's process as `mcp` does, and has it show that it is confined. */
export async function examineSandbox(): Promise<Finding[]> {
  const { present, missing } = await findWrappers();
  try {
    const trial = new SnippetProcess(snippetCommand(present), () => {});
    await trial.confirmConfinement();
    await trial.kill("was a trial");
  } catch (error) {
    return [fault("sandbox", `${messageOf(error)} Use the version of Deno that the README names.`)];
  }
  const remedy = Deno.build.os === "linux"
    ? "Install util-linux and GNU coreutils."
    : "Run agents that you do not trust on Linux.";
  return [
    ok("sandbox", "A snippet's process is confined."),
    ...missing.map(({ command: [program], otherwise }) =>
      warning("sandbox", `Without ${program}, ${otherwise}. ${remedy}`)
    ),
  ];
}
