/** The program that a role runs as: its source under Deno, or its own binary beside a compiled launcher. */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { UserError } from "../../lib/errors.ts";
import { PROJECT_FOLDER } from "../installation.ts";
import type { Jobs, Role } from "../jobs.ts";
import { permissionFlags } from "../permissions.ts";

export const LAUNCHER_NAME = "mangosaur";

export const ENGINE_FLAGS: Partial<Record<Role, readonly string[]>> = {
  // Left alone, V8 collects an idle heap three times over, and each stalls a full-size world for several ticks.
  world: ["--v8-flags=--no-memory-reducer"],
  // It also lets garbage grow to several times what is live, which costs a full-size import 300 MB.
  import: ["--v8-flags=--heap-growing-percent=25"],
};

export function entryOf(role: Role): string {
  return join("app", "roles", `${role}.ts`);
}

export function binaryNameOf(role: Role): string {
  return `${LAUNCHER_NAME}-${role}`;
}

/** The program's path, then its arguments. */
export function programOf<R extends Role>(role: R, job: Jobs[R]): string[] {
  if (Deno.build.standalone) return [binaryOf(role)];
  const options = ["--quiet", "--config", join(PROJECT_FOLDER, "deno.json"), ...ENGINE_FLAGS[role] ?? []];
  return [
    Deno.execPath(),
    "run",
    ...options,
    ...permissionFlags(role, job),
    join(PROJECT_FOLDER, entryOf(role)),
  ];
}

function binaryOf(role: Role): string {
  const path = join(
    dirname(Deno.execPath()),
    binaryNameOf(role) + (Deno.build.os === "windows" ? ".exe" : ""),
  );
  if (existsSync(path)) return path;
  throw new UserError(`There is no ${path}. Keep all that \`deno task compile\` made in one folder.`);
}
