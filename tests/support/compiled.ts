/**
 * Stands in for `deno compile`, whose runtime has to be downloaded. Each binary is a script that runs its
 * entry under the very flags that `compile --dry-run` gives, and believes itself compiled.
 */
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_FOLDER } from "../../app/installation.ts";
import { packageFiles } from "../../app/permissions.ts";
import type { Site } from "./processes.ts";

/** From then on, the site's tasks run through the stand-ins. Gives their folder. */
export async function standInForBinaries(site: Site, ...flags: string[]): Promise<string> {
  const { folder, binaries, commands: [bundleSnippet] } = await site.result(
    "compile",
    "bin",
    "--dry-run",
    ...flags,
  );
  const belief = join(folder, "belief.js");
  mkdirSync(folder);
  execFileSync(Deno.execPath(), bundleSnippet, { cwd: PROJECT_FOLDER });
  writeFileSync(
    belief,
    `Object.defineProperty(Deno, "build", { value: { ...Deno.build, standalone: true } });
     Object.defineProperty(Deno, "execPath", { value: () => ${JSON.stringify(join(folder, "mangosaur"))} });`,
  );
  for (const { name, entry, includes, flags } of binaries) {
    // A binary may always read what it carries within.
    const within = [...packageFiles(), ...includes.map((path: string) => join(PROJECT_FOLDER, path))];
    const reads = flags.includes("--allow-read") ? [] : [`--allow-read=${within}`];
    const config = join(PROJECT_FOLDER, "deno.json");
    const args = ["run", "--quiet", "--config", config, "--preload", belief, ...reads, ...flags];
    args.push(join(PROJECT_FOLDER, entry));
    if (name === "mangosaur") site.launcher = args;
    const line = [Deno.execPath(), ...args].map((word) => `'${word}'`).join(" ");
    writeFileSync(join(folder, name), `#!/bin/sh\nexec ${line} "$@"\n`, { mode: 0o755 });
  }
  return folder;
}
