import assert from "node:assert/strict";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { checkMayOverwrite, readBackup, writeLines } from "./file.ts";

const HEADER = {
  format: "mangosaur backup",
  version: 1,
  madeAt: "2026-01-01T00:00:00.000Z",
  migrations: [],
  tables: [{
    schema: "realm",
    name: "notes",
    columns: [{ name: "text", type: "text", isGenerated: false }],
    primaryKey: [],
  }],
};
// Random, so that the file is many blocks long.
const ROWS = Array.from({ length: 3000 }, () => `(Æ${crypto.randomUUID()}${crypto.randomUUID()})`);
const LINES = [HEADER, { table: 0, rows: ROWS }, { rowCounts: [ROWS.length], sequences: [] }];

function newFolder() {
  const folder = Deno.makeTempDirSync();
  return {
    path: join(folder, "a.gz"),
    names: () => [...Deno.readDirSync(folder)].map(({ name }) => name),
    [Symbol.dispose]: () => Deno.removeSync(folder, { recursive: true }),
  };
}

const packed = (lines) => gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join(""));

Deno.test("a backup is gzip of JSON lines, and reads back whole", async () => {
  using folder = newFolder();
  assert.equal(await writeLines(folder.path, LINES), Deno.statSync(folder.path).size);
  assert.deepEqual(
    gunzipSync(Deno.readFileSync(folder.path)).toString().trim().split("\n").map((line) => JSON.parse(line)),
    LINES,
  );
  const rows = [];
  await readBackup(folder.path, (batch) => rows.push(...batch.rows));
  assert.deepEqual([rows, folder.names()], [ROWS, ["a.gz"]]);
});

Deno.test("a backup that fails leaves the one before it, and a second at once is refused", async () => {
  using folder = newFolder();
  await writeLines(folder.path, LINES);
  const before = Deno.readFileSync(folder.path);
  async function* failing() {
    yield* LINES.slice(0, 2);
    await assert.rejects(writeLines(folder.path, LINES), /Another backup is being written/);
    throw new Error("The database has gone");
  }
  await assert.rejects(writeLines(folder.path, failing()), /The database has gone/);
  assert.deepEqual([Deno.readFileSync(folder.path), folder.names()], [before, ["a.gz"]]);
});

Deno.test("only a backup, or an empty file, is written over", async () => {
  using folder = newFolder();
  for (const bytes of [new Uint8Array(), packed(LINES)]) {
    Deno.writeFileSync(folder.path, bytes);
    await checkMayOverwrite(folder.path);
  }
  for (const bytes of [new TextEncoder().encode("[world]\n"), gzipSync("CREATE TABLE t (a INT);\n")]) {
    Deno.writeFileSync(folder.path, bytes);
    await assert.rejects(checkMayOverwrite(folder.path), /is not a backup/);
  }
});

Deno.test("a file that is damaged, newer or no backup is refused by name", async () => {
  using folder = newFolder();
  const whole = packed(LINES), flipped = (at) => whole.map((byte, index) => index === at ? byte ^ 1 : byte);
  for (
    const [bytes, cause] of [
      [whole.subarray(0, whole.length >> 1), /cut off or damaged/],
      [whole.subarray(0, -3), /cut off or damaged/],
      [flipped(whole.length >> 1), /cut off or damaged/],
      [flipped(whole.length - 6), /cut off or damaged/],
      [packed(LINES.slice(0, 2)), /rows are missing/],
      [packed([HEADER, LINES[2]]), /rows are missing/],
      [packed([HEADER, { table: 1, rows: [] }]), /rows of no table/],
      [packed([...LINES, LINES[1]]), /goes on after its end/],
      [packed([{ ...HEADER, version: 2, tables: "other" }]), /from a newer Mangosaur/],
      [
        packed([{
          ...HEADER,
          tables: [{
            ...HEADER.tables[0],
            columns: [{ name: "a", type: "int); select (1", isGenerated: false }],
          }],
        }]),
        /damaged/,
      ],
      [gunzipSync(whole), /is not a backup/],
      [packed([{ some: "JSON" }]), /is not a backup/],
      [new Uint8Array(), /is not a backup|cut off/],
    ]
  ) {
    Deno.writeFileSync(folder.path, bytes);
    await assert.rejects(readBackup(folder.path), cause);
  }
});
