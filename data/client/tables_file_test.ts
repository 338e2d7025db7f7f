import assert from "node:assert/strict";
import { utf8 } from "../../lib/bytes.ts";
import { MemoryFiles } from "./files.ts";
import { readTables, TABLES_FILE } from "./tables_file.ts";

Deno.test("a missing, cut-off, partial or newer file of tables is refused with its cause", () => {
  const files = new MemoryFiles();
  assert.throws(() => readTables(files), { name: "UserError", message: /tables\.json is missing/ });
  for (
    const [text, message] of [
      ['{"version":1,"spells":[{"id"', /cut off/],
      ["null", /no format version/],
      ['{"version":4,"spells":[null]}', /lacks a sound table of spells/],
      [
        '{"version":4,"spells":{"fields":[],"effectFields":[],"rows":[]}}',
        /lacks a sound table of cameraPaths/,
      ],
      ['{"version":5}', /format version 5, which is newer/],
    ] as const
  ) {
    files.write(TABLES_FILE, utf8(text));
    assert.throws(() => readTables(files), { name: "UserError", message });
  }
});
