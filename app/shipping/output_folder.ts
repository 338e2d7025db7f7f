import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync } from "node:fs";
import { UserError } from "../../lib/errors.ts";
import { isSystemError, unwritable } from "../../lib/file_faults.ts";

/** Has `fill` write a new folder, whole or not at all. An older one may hold a realm, so none is replaced. */
export async function writeNewFolder(folder: string, fill: (draft: string) => Promise<void>): Promise<void> {
  const draft = `${folder}.${Deno.pid}.partial`;
  try {
    if (existsSync(folder) && readdirSync(folder).length > 0) {
      throw new UserError(`${folder} is not empty. Name another folder, or remove that one.`);
    }
    mkdirSync(draft, { recursive: true });
    using cleanUp = new DisposableStack();
    cleanUp.defer(() => rmSync(draft, { recursive: true, force: true }));
    await fill(draft);
    if (existsSync(folder)) rmdirSync(folder);
    renameSync(draft, folder);
  } catch (error) {
    throw isSystemError(error) ? unwritable(folder, error) : error;
  }
}
