/** `plugins test`: Deno's own test runner, which may read the plugin and the valley, and do nothing else. */
import { globSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { UserError } from "../../lib/errors.ts";
import { MINUTE_MS } from "../../lib/time.ts";
import { quickJsFile } from "../../world/plugins/sandbox/files.ts";
import { readSource } from "../../world/plugins/source.ts";
import { contentOptions } from "../content/choice.ts";
import { PROJECT_FOLDER, refuseIfCompiled } from "../installation.ts";
import type { Prepared } from "../jobs.ts";
import { flagsOf } from "../permissions.ts";
import { blankedSettings, Child } from "../process/child.ts";
import type { Setup } from "../settings/load.ts";
import { readPluginFile, TEST_ENDING } from "./files.ts";

const LOADING_TEST = join(PROJECT_FOLDER, "app", "plugins", "loading.ts");
const MAX_MINUTES = 30;

export async function testPlugin(setup: Setup, path: string): Promise<{ name: string; files: string[] }> {
  refuseIfCompiled("`plugins test`");
  const plugin = await readPluginFile(path), folder = dirname(plugin.path);
  const { name } = readSource(basename(plugin.path), plugin.code).manifest;
  const pattern = path === folder ? `*${TEST_ENDING}` : basename(plugin.path, ".ts") + TEST_ENDING;
  const files = globSync(pattern, { cwd: folder }).sort().map((file) => join(folder, file));
  const job = { content: { ...contentOptions(setup), wanted: "starter" as const } };
  const { content } = await new Child("prepare", job, { logLevel: setup.settings.log.level })
    .go() as Required<Prepared>;
  const config = ["--quiet", "--config", join(PROJECT_FOLDER, "deno.json")];
  await runDenoOrFail(["check", ...config, plugin.path], `${name} has faults of type`);
  const permissions = flagsOf({ net: [], read: [folder, content.folder, quickJsFile()] });
  await runDenoOrFail(
    [
      "test",
      ...config,
      "--no-check",
      ...permissions,
      LOADING_TEST,
      ...files,
      "--",
      plugin.path,
      content.folder,
    ],
    `The tests of ${name} failed`,
  );
  return { name, files };
}

async function runDenoOrFail(args: string[], failure: string): Promise<void> {
  const signal = AbortSignal.timeout(MAX_MINUTES * MINUTE_MS), env = blankedSettings();
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), { args, env, signal }).output();
  const output = await new Blob([stdout, stderr]).text();
  if (!success) {
    throw new UserError(
      `${output.trim()}\n${failure}${signal.aborted ? ` to end in ${MAX_MINUTES} minutes` : ""}.`,
    );
  }
}
