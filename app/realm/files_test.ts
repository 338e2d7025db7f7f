import assert from "node:assert/strict";
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { UserError } from "../../lib/errors.ts";
import { readRecord, writeRecord } from "./files.ts";

Deno.test("a state file that cannot be read or written is named in a message", () => {
  using folder = mkdtempDisposableSync(join(tmpdir(), "state-"));
  const saying = (start) => (error) => error instanceof UserError && error.message.startsWith(start);
  const astray = join(folder.path, "missing", "agent.json");
  assert.throws(() => readRecord(folder.path, 1, () => true), saying(`Cannot read ${folder.path}: `));
  assert.throws(() => writeRecord(astray, 1, {}), saying(`Cannot write ${astray}: `));
});
