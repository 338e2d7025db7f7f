import assert from "node:assert/strict";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { revisionOf } from "./revision.ts";

const COMMIT = "0123456789abcdef0123456789abcdef01234567";

function revisionWith(files) {
  const root = Deno.makeTempDirSync();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), `${text}\n`);
  }
  const found = revisionOf(root);
  rmSync(root, { recursive: true });
  return found;
}

Deno.test("the revision is found in each form of a checkout, and a stamp needs none", () => {
  const onMain = { ".git/HEAD": "ref: refs/heads/main" };
  for (
    const files of [
      { ".git/HEAD": COMMIT },
      { ...onMain, ".git/refs/heads/main": COMMIT },
      {
        ...onMain,
        ".git/packed-refs": `# sorted\n${"f".repeat(40)} refs/heads/main-2\n${COMMIT} refs/heads/main`,
      },
      {
        ".git": "gitdir: up/worktrees/a",
        "up/worktrees/a/HEAD": "ref: refs/heads/a",
        "up/worktrees/a/commondir": "../..",
        "up/refs/heads/a": COMMIT,
      },
      { REVISION: "0123456789ab\r" },
    ]
  ) assert.equal(revisionWith(files), "0123456789ab");
  assert.deepEqual([revisionWith({}), revisionWith(onMain)], ["unknown", "unknown"]);
});
