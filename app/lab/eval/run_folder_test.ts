import assert from "node:assert/strict";
import { RunFolder } from "./run_folder.ts";

Deno.test("a folder belongs to a run only once it holds a result", async () => {
  const path = await Deno.makeTempDir();
  RunFolder.at(path, "refused")[Symbol.dispose]();
  {
    using folder = RunFolder.at(path, "mended");
    folder.keep("walk-1", { record: "a", trajectory: "b" } as never);
  }
  assert.throws(() => RunFolder.at(path, "other"), /results of another agent/);
  await Deno.remove(path, { recursive: true });
});
