/** A folder with the source and its packages, which needs neither a network nor Deno's cache. */
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import config from "../../deno.json" with { type: "json" };
import { revision, REVISION_STAMP } from "../../lib/revision.ts";
import { PROJECT_FOLDER } from "../installation.ts";
import { runDeno } from "./deno.ts";

const CODE = ["addons", "app", "auth", "bridge", "data", "lib", "mcp", "world", "examples"];
const FOR_OPERATORS = ["deploy", "docs", "mangosaur.example.toml"];
const NOTICES = ["README.md", "LICENSE", "THIRD-PARTY.md"];
const PACKAGES_FOR_TESTS = ["axe-core", "fast-check", "playwright-core"];

export async function writeBundle(folder: string): Promise<void> {
  for (const name of [...CODE, ...FOR_OPERATORS, ...NOTICES, "deno.lock"]) {
    const filter = (path: string): boolean => !/_test\.tsx?$/.test(path);
    cpSync(join(PROJECT_FOLDER, name), join(folder, name), { recursive: true, filter });
  }
  writeFileSync(join(folder, REVISION_STAMP), `${revision()}\n`);
  writeFileSync(join(folder, "deno.json"), `${JSON.stringify(bundledConfig(), null, 2)}\n`);
  // Hoisted packages need no symbolic links, so the folder survives a zip file, and Windows.
  await runDeno(["install", "--quiet", "--node-modules-linker=hoisted"], folder);
  rmSync(join(folder, "node_modules", ".bin"), { recursive: true, force: true });
}

function bundledConfig(): object {
  const isForOperators = ([name, line]: [string, string]): boolean =>
    line.includes("app/main.ts") && name !== "bundle" && name !== "compile";
  return {
    ...config,
    tasks: Object.fromEntries(Object.entries(config.tasks).filter(isForOperators)),
    imports: Object.fromEntries(
      Object.entries(config.imports).filter(([name]) => !PACKAGES_FOR_TESTS.includes(name)),
    ),
    nodeModulesDir: "manual",
  };
}
