/** The program that a role runs as: its source under Deno, or its own binary beside a compiled launcher. */
import { dirname, join } from "node:path";
import { UserError } from "../../lib/errors.ts";
import { PROJECT_FOLDER } from "../installation.ts";
import type { Jobs, Role } from "../jobs.ts";
import { permissionFlags } from "../permissions.ts";

export const LAUNCHER_NAME = "mangosaur";

/**
 * Left alone, V8 collects an idle heap three times over. Each stalls a full-size world for several ticks, and in
 * the small processes wins back under 10 MB. The `serve` task has the same flag.
 */
const NO_IDLE_COLLECTING = ["--v8-flags=--no-memory-reducer"];

export const ENGINE_FLAGS: Partial<Record<Role, readonly string[]>> = {
  // Only an idle collection frees the 300 MB that making it leaves behind, so have that before players come.
  database: ["--v8-flags=--gc-memory-reducer-start-delay-ms=1000,--memory-reducer-delay-ms=1000"],
  auth: NO_IDLE_COLLECTING,
  world: NO_IDLE_COLLECTING,
  bridge: NO_IDLE_COLLECTING,
  portal: NO_IDLE_COLLECTING,
  // V8 lets garbage grow to several times what is live, which costs a full-size import 300 MB.
  import: ["--v8-flags=--heap-growing-percent=25"],
};

export function entryOf(role: Role): string {
  return join("app", "roles", `${role}.ts`);
}

export function binaryNameOf(role: Role): string {
  return `${LAUNCHER_NAME}-${role}`;
}

export function spawnRole<R extends Role>(
  role: R,
  job: Jobs[R],
  options: Deno.CommandOptions,
): Deno.ChildProcess {
  if (Deno.build.standalone) return spawnBinary(role, options);
  const flags = [...ENGINE_FLAGS[role] ?? [], ...permissionFlags(role, job)];
  const [config, entry] = ["deno.json", entryOf(role)].map((path) => join(PROJECT_FOLDER, path));
  const args = ["run", "--quiet", "--config", config, ...flags, entry];
  return new Deno.Command(Deno.execPath(), { ...options, args }).spawn();
}

function spawnBinary(role: Role, options: Deno.CommandOptions): Deno.ChildProcess {
  const path = join(
    dirname(Deno.execPath()),
    binaryNameOf(role) + (Deno.build.os === "windows" ? ".exe" : ""),
  );
  try {
    return new Deno.Command(path, options).spawn();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new UserError(`There is no ${path}. Keep all that \`deno task compile\` made in one folder.`);
  }
}
