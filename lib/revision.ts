/** Which commit this program is. */
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** One line of text in the project's root. Whatever ships the program without its `.git` writes it. */
export const REVISION_STAMP = "REVISION";

const SHORT_LENGTH = 12;
let known: string | undefined;

/** Such as `5e77e24c01ab`, or `unknown`. A role may not read it, and is told it by its parent. */
export function revision(): string {
  return known ??= revisionOf(fileURLToPath(new URL("..", import.meta.url)));
}

export function adoptRevision(told: string | undefined): void {
  known = told;
}

export function revisionOf(root: string): string {
  return commitOf(root)?.slice(0, SHORT_LENGTH) || read(root, REVISION_STAMP) || "unknown";
}

/** Read from git's files, since a checkout does not always come with the program `git`. */
function commitOf(root: string): string | undefined {
  const own = resolve(root, read(root, ".git")?.replace("gitdir: ", "") ?? ".git");
  const head = read(own, "HEAD"), ref = head?.match(/^ref: (.+)/)?.[1];
  if (!ref) return head;
  const common = resolve(own, read(own, "commondir") ?? ".");
  return read(common, ref) ??
    read(common, "packed-refs")?.split("\n").find((line) => line.endsWith(` ${ref}`));
}

function read(folder: string, name: string): string | undefined {
  try {
    return readFileSync(join(folder, name), "utf8").trim();
  } catch {
    return undefined;
  }
}
