/** What some tests need from outside the repository. Where it is absent they are skipped, except in CI. */
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const isCi = Boolean(Deno.env.get("CI"));

/** The value for a test's `ignore` option. In CI nothing is ignored, so what is absent fails. */
export function skipUnless(isPresent: boolean): boolean {
  return !isPresent && !isCi;
}

/** A path within `../shared`, the reference material that lies beside the checkout. */
export function sharedPath(path: string): string {
  return fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));
}

export const needsShared: { ignore: boolean } = { ignore: skipUnless(existsSync(sharedPath("protocol"))) };

export function readSharedJson(path: string): unknown {
  return JSON.parse(readFileSync(sharedPath(path), "utf8"));
}
