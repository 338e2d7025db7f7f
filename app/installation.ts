/** Where the server's own files are: a checkout, a bundle, or within a compiled binary. */
import { fileURLToPath } from "node:url";
import { UserError } from "../lib/errors.ts";

export const PROJECT_FOLDER: string = fileURLToPath(new URL("..", import.meta.url));

/** For what reads the project's source, or chooses its ports and folders as it runs. */
export function refuseIfCompiled(what: string): void {
  if (!Deno.build.standalone) return;
  throw new UserError(`${what} does not run from the compiled binaries. Use a bundle or a checkout.`);
}
