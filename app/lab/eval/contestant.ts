/** What `--agent` names. */
import { basename, resolve } from "node:path";
import { UserError } from "../../../lib/errors.ts";
import { readTextFile } from "../../../lib/text_file.ts";
import { type Baseline, BASELINES } from "../agents.ts";

/** Under what a snippet may hold, with room for its task. */
const MAX_FILE_BYTES = 90_000;

export type Contestant =
  | { readonly kind: "baseline"; readonly name: Baseline }
  | { readonly kind: "file"; readonly name: string; readonly code: string }
  | { readonly kind: "command"; readonly name: string; readonly folder: string };

export async function findContestant(typed: string, folder: string): Promise<Contestant> {
  const name = typed.trim(), baseline = BASELINES.find((each) => each === name.toLowerCase());
  if (baseline) return { kind: "baseline", name: baseline };
  const path = resolve(folder, name), isOneWord = !/\s/.test(name);
  if (/\.[jt]s$/i.test(name) && (isOneWord || await Deno.stat(path).then(() => true, () => false))) {
    return { kind: "file", name: basename(path), code: await readTextFile(path, MAX_FILE_BYTES) };
  }
  if (isOneWord && !await isProgram(name, folder)) {
    throw new UserError(
      `There is no agent ${JSON.stringify(name.slice(0, 80))}. Give one of ${
        BASELINES.join(", ")
      }, a .ts file, or a command.`,
    );
  }
  return { kind: "command", name, folder };
}

async function isProgram(name: string, cwd: string): Promise<boolean> {
  const search = new Deno.Command("sh", { args: ["-c", 'command -v -- "$1"', "sh", name], cwd });
  return name !== "" && (await search.output()).success;
}
