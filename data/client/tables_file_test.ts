import assert from "node:assert/strict";
import { utf8 } from "../../lib/bytes.ts";
import { MemoryFiles } from "./files.ts";
import { emptyTables } from "./tables.ts";
import { byId, encodeTables, readTables, TABLES_FILE } from "./tables_file.ts";

Deno.test("tables of version 4 open whole, with no shapes of objects", () => {
  const files = new MemoryFiles(),
    tables = { ...emptyTables(), bankBagPrices: byId([{ id: 1, price: 1000 }]) };
  const { objectShapes: _, ...stored } = JSON.parse(new TextDecoder().decode(encodeTables(tables)));
  files.write(TABLES_FILE, utf8(JSON.stringify({ ...stored, version: 4 })));
  assert.deepEqual(readTables(files), tables);
});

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
      ['{"version":6}', /format version 6, which is newer/],
    ] as const
  ) {
    files.write(TABLES_FILE, utf8(text));
    assert.throws(() => readTables(files), { name: "UserError", message });
  }
});
