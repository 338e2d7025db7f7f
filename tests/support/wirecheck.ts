/** The independent client of `../shared`, against a realm that a test has started. */
import assert from "node:assert/strict";
import { sharedPath } from "./needs.ts";
import type { Site, Task } from "./processes.ts";

const CHECK_PATIENCE_MS = 15 * 60_000;

/** Flags for `serve`. */
export const QUICK_LOGOUT: readonly string[] = ["--set", "world.logout_seconds=2"];

export async function assertWirecheckPasses(
  site: Site,
  serve: Task,
  groups: readonly string[],
): Promise<void> {
  await Promise.all(["TEST1", "TEST2"].map((name) => site.admin("account", "create", name, name)));
  const { success, output } = await runWirecheck(site, groups);
  assert.ok(success, [output, serve.stderr].join("\n"));
}

export async function runWirecheck(
  site: Site,
  args: readonly string[],
): Promise<{ success: boolean; output: string }> {
  const { success, stdout, stderr } = await new Deno.Command("python3", {
    args: ["-B", sharedPath("wirecheck/check.py"), "--auth", `127.0.0.1:${site.ports.auth}`, ...args],
    signal: AbortSignal.timeout(CHECK_PATIENCE_MS),
  }).output();
  return { success, output: [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)).join("\n") };
}
