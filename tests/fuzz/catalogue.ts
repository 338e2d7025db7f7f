/** A target is a file in `targets/`, and is loaded only when it is played. */
import { readdirSync } from "node:fs";
import type { Target } from "./trial.ts";

export const TARGET_NAMES: readonly string[] = readdirSync(new URL("targets", import.meta.url))
  .map((file) => file.replace(/\.ts$/, "")).sort();

export async function loadTarget(name: string): Promise<Target> {
  return (await import(new URL(`targets/${name}.ts`, import.meta.url).href)).target;
}
