/** A plugin's files: one of TypeScript, and beside it any number of tests. */
import { globSync } from "node:fs";
import { basename, join } from "node:path";
import { UserError } from "../../lib/errors.ts";
import { isFolder } from "../../lib/folders.ts";
import { readTextFile } from "../../lib/text_file.ts";
import { LIMITS } from "../../world/plugins/contract/limits.ts";
import type { PluginFile } from "../../world/plugins/desk.ts";
import { withoutTypes } from "../../world/plugins/source.ts";

export const TEST_ENDING = "_test.ts";

/** `path` is the file, or a folder that holds it. */
export async function readPluginFile(path: string): Promise<PluginFile> {
  const file = isFolder(path) ? onlyPluginIn(path) : path;
  if (!file.endsWith(".ts") || file.endsWith(TEST_ENDING)) {
    throw new UserError(`${file} is no plugin, whose name ends in .ts and not in ${TEST_ENDING}.`);
  }
  return { path: file, code: withoutTypes(basename(file), await readTextFile(file, LIMITS.sourceBytes)) };
}

function onlyPluginIn(folder: string): string {
  const all = globSync("*.ts", { cwd: folder }).filter((name) => !name.endsWith(TEST_ENDING)).sort();
  const found = all.length === 1 ? all[0] : all.find((name) => name === `${basename(folder)}.ts`);
  if (found) return join(folder, found);
  throw new UserError(
    all.length === 0
      ? `${folder} holds no .ts file.`
      : `Name one file of ${folder}: ${all.slice(0, 10).join(", ")}.`,
  );
}
