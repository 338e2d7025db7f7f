/** What tells one set of rules, content or land from another. */
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Content } from "../../data/content/content.ts";
import { sha256 } from "../../lib/crypto.ts";
import { PROJECT_FOLDER, refuseIfCompiled } from "../installation.ts";

export interface Rules {
  readonly rulesHash: string;
  /** Undefined outside a git checkout. */
  readonly commit?: string;
}

/** All the code that a replay runs. */
const RULE_FILES = [
  "world/**/*.ts",
  "data/client/**/*.ts",
  "lib/{geometry,math,random,timer_queue}.ts",
  "app/lab/{lineup,outfit,recorder,referee,tally,variation}.ts",
];
const DIGITS = 16;

/** It reads the project's code, and runs `git`. */
export async function currentRules(): Promise<Rules> {
  refuseIfCompiled("The lab");
  const git = new Deno.Command("git", { args: ["rev-parse", "HEAD"], cwd: PROJECT_FOLDER, stderr: "null" });
  const commit = await Promise.try(() => git.output()).then(
    ({ stdout }) => new TextDecoder().decode(stdout).trim(),
    () => "",
  );
  return { rulesHash: hashOfFiles(PROJECT_FOLDER, RULE_FILES), commit: commit || undefined };
}

export function hashOfFiles(folder: string, patterns: readonly string[]): string {
  const paths = globSync([...patterns], { cwd: folder }).map((path) => path.replaceAll("\\", "/"))
    .filter((path) => !path.endsWith("_test.ts")).sort();
  return shortHash(...paths.flatMap((path) => [path, sha256(readFileSync(join(folder, path)))]));
}

/** Table by table, since all of imported content is too long for one string. */
export function hashOfContent(content: Content): string {
  const spread = (_: string, value: unknown): unknown =>
    value instanceof Map || value instanceof Set ? [...value] : value;
  return shortHash(...Object.values(content).map((table) => sha256(JSON.stringify(table, spread))));
}

export function shortHash(...parts: readonly (string | Uint8Array)[]): string {
  return sha256(...parts).toHex().slice(0, DIGITS);
}
