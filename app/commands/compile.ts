import { rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { revision, REVISION_STAMP } from "../../lib/revision.ts";
import { columns } from "../../lib/words.ts";
import { SNIPPET_BUNDLE, SNIPPET_SOURCE } from "../../mcp/sandbox/runtime.ts";
import { PROJECT_FOLDER, refuseIfCompiled } from "../installation.ts";
import { DEFAULT_STATE_DIR, type Setup, typedPath } from "../settings/load.ts";
import { type Binary, planBinaries } from "../shipping/binaries.ts";
import { runDeno } from "../shipping/deno.ts";
import { writeNewFolder } from "../shipping/output_folder.ts";
import { type CommonFlags, print, startCommand } from "./start.ts";

export interface CompileFlags extends CommonFlags {
  readonly dryRun?: boolean;
  readonly target?: string;
}

export async function compile(typed: string | undefined, flags: CompileFlags): Promise<void> {
  refuseIfCompiled("`compile`");
  const folder = typed === undefined ? resolve("dist", "bin") : typedPath(typed);
  const binaries = planBinaries(portable(await startCommand(flags)));
  const commands = (output: string): string[][] => [
    ["bundle", "--quiet", "--output", join(output, SNIPPET_BUNDLE), relative(PROJECT_FOLDER, SNIPPET_SOURCE)],
    ...binaries.map((binary) => compileArguments(binary, output, flags.target)),
  ];
  if (!flags.dryRun) {
    await writeNewFolder(folder, async (draft) => {
      using cleanUp = new DisposableStack();
      // A binary finds what it carries where that lay in the project.
      writeFileSync(cleanUp.adopt(join(PROJECT_FOLDER, REVISION_STAMP), rmSync), `${revision()}\n`);
      for (const args of commands(draft)) await runDeno(args, PROJECT_FOLDER);
    });
  }
  const table = columns(binaries.map(({ name, flags }) => [name, flags.join(" ")]));
  const outcome = flags.dryRun
    ? `Without --dry-run, these go into ${folder}.`
    : `The binaries are in ${folder}.`;
  print(flags, { folder, binaries, commands: commands(folder) }, `${table}\n${outcome}`);
}

function compileArguments(
  { name, entry, includes, flags }: Binary,
  folder: string,
  target?: string,
): string[] {
  return [
    "compile",
    "--no-check",
    "--exclude-unused-npm",
    `--exclude=${unparsableSamples()}`,
    ...target ? [`--target=${target}`] : [],
    `--output=${join(folder, name)}`,
    ...includes.map((path) => `--include=${path}`),
    ...flags,
    entry,
  ];
}

/** Deno reads each file of a package as code, and its stack overflows on the lists of numbers that this one tests with. */
function unparsableSamples(): string {
  const bintrees = ["tdigest", "bintrees"]
    .reduce((from, name) => createRequire(from).resolve(name), import.meta.resolve("prom-client"));
  return join(dirname(bintrees), "test");
}

/** The default state folder is in whichever folder the launcher starts, and Deno resolves grants then. */
function portable(setup: Setup): Setup {
  const usual = resolve(DEFAULT_STATE_DIR);
  if (setup.stateDir !== usual) return setup;
  const move = (_: string, value: unknown): unknown =>
    typeof value === "string" && value.startsWith(usual) ? relative(".", value) : value;
  return JSON.parse(JSON.stringify(setup, move));
}
