import assert from "node:assert/strict";
import { mkdtempDisposableSync, readdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Scratchpad } from "./scratchpad.ts";

const READ = { verb: "read" };
const edit = (old, replacement, replaceAll = false) => ({ verb: "edit", old, new: replacement, replaceAll });

Deno.test("the scratchpad keeps changes in order, and for the next run", async () => {
  using dir = mkdtempDisposableSync(join(tmpdir(), "pad-"));
  const pad = new Scratchpad(dir.path);
  assert.equal(await pad.handle(READ), "");
  await Promise.all([
    pad.handle({ verb: "write", content: "boar boar" }),
    pad.handle({ verb: "append", content: " wolf" }),
    pad.handle(edit("wolf", "$& 🐺")),
    pad.handle(edit("boar", "pig", true)),
  ]);
  assert.equal(await new Scratchpad(dir.path).handle(READ), "pig pig $& 🐺");
  assert.deepEqual(readdirSync(dir.path), ["scratchpad.md"]);
});

Deno.test("a refused change leaves the scratchpad as it was", async () => {
  using dir = mkdtempDisposableSync(join(tmpdir(), "pad-"));
  const pad = new Scratchpad(dir.path), full = "a".repeat(32_000);
  await pad.handle({ verb: "write", content: full });
  await assert.rejects(pad.handle({ verb: "write", content: `${full}b` }), /32001 characters.*holds 32000/);
  await assert.rejects(pad.handle({ verb: "append", content: "b" }), /32001 characters/);
  await assert.rejects(pad.handle(edit("a", full, true)), /1024000000 characters/);
  await assert.rejects(pad.handle(edit("a", "b")), /occurs 32000 times/);
  await assert.rejects(pad.handle(edit("A", "b")), /not in the scratchpad/);
  await assert.rejects(pad.handle(edit("", "b")), /is empty/);
  assert.equal(await pad.handle(READ), full);
});

Deno.test("a scratchpad that a Windows editor saved reads the same", async () => {
  using dir = mkdtempDisposableSync(join(tmpdir(), "pad-"));
  writeFileSync(join(dir.path, "scratchpad.md"), "\uFEFFone\r\ntwo");
  assert.equal(await new Scratchpad(dir.path).handle(READ), "one\ntwo");
});
