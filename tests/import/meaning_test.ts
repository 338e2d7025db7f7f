import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { applySql } from "../../data/import/apply.ts";
import { toText } from "../../data/import/engine/convert.ts";
import { Database } from "../../data/import/engine/database.ts";
import { UserError } from "../../lib/errors.ts";
import { classicChain, mangosZeroChain, readSql, rowCounts } from "../support/corpus.ts";
import { needsShared } from "../support/needs.ts";
import { CASES, printed, REFUSED } from "./cases.ts";

async function tableAfter(chunks, notes = []) {
  const database = new Database();
  await applySql(
    database,
    "x.sql",
    [chunks].flat().map((chunk) => Buffer.from(chunk)),
    (note) => notes.push(note),
  );
  const table = database.find("t");
  return printed(
    table?.liveRows().map((row) => table.columns.map((column) => toText(column.read(row) ?? "NULL"))) ?? [],
  );
}

function outcomeOf(chunks) {
  return tableAfter(chunks).catch((error) => error instanceof UserError ? REFUSED : Promise.reject(error));
}

for (const { title, sql, expected } of CASES) {
  Deno.test(`as in MariaDB: ${title}`, async () => {
    assert.deepEqual(await (expected[0] === REFUSED[0] ? outcomeOf : tableAfter)(sql), expected);
  });
}

Deno.test("a byte-order mark, CRLF and the places where chunks end change nothing", async () => {
  for (const { sql, expected } of CASES) {
    const bytes = Buffer.from(`\uFEFF${sql.replaceAll("\n", "\r\n")}`);
    for (const size of [1, 2, 7, 64]) {
      const chunks = Array.from(
        { length: Math.ceil(bytes.length / size) },
        (_, at) => bytes.subarray(at * size, (at + 1) * size),
      );
      assert.deepEqual(await outcomeOf(chunks), expected);
    }
  }
  assert.deepEqual(await tableAfter("CREATE TABLE t (a text);\r\nINSERT INTO T VALUES ('a\r\nb\\r');"), [
    "[a\\nb\r]",
  ]);
});

Deno.test("SQL with a piece cut out or moved is applied or refused, and never a crash", async () => {
  const mangled = fc.tuple(fc.constantFrom(...CASES), fc.nat(), fc.nat(12), fc.nat()).map((
    [{ sql }, at, length, from],
  ) =>
    sql.slice(0, at % sql.length) + sql.substr(from % sql.length, length % 4 * 3) +
    sql.slice(at % sql.length + length)
  );
  await fc.assert(fc.asyncProperty(mangled, async (sql) => Array.isArray(await outcomeOf(sql))), {
    seed: 1,
    numRuns: 3000,
  });
});

Deno.test("a fault names the file, the line and the remedy", async () => {
  const start = "-- A comment\nCREATE TABLE t (a tinyint PRIMARY KEY);\n\n";
  const faults = [
    [
      "INSERT INTO t VALUES\n(1),\n(1);",
      /line 6: The table t already has "1" for its key PRIMARY\. .*given twice/,
    ],
    ["INSERT INTO t VALUES (1),\n(2, 3);", /line 5: A row has 2 values for 1 columns of t/],
    [
      "UPDATE t\nSET a = 1 WERE a = 2;",
      /line 5: .* a semicolon should come at "WERE a = 2"\. Mend or remove/,
    ],
    ["UPDATE t SET b = 1;", /line 4: There is no column b in t\. Give the files in the order/],
    ["DELETE FROM u;", /line 4: There is no table u\./],
    ["CREATE VIEW v AS SELECT 1;", /line 4: This SQL is not understood: .* "VIEW v AS SELECT 1"/],
    ["UPDATE t SET a = RAND();", /line 4: The function RAND is not supported/],
    ["LOCK TABLES t WRITE\nINSERT INTO t VALUES (1);", /line 5: .* a semicolon should come at "INSERT/],
    ["SET sql_mode = 'ANSI_QUOTES';", /line 4: The sql_mode ANSI_QUOTES is not supported/],
    ["USE world; USE characters;", /line 4: .* more than one database: world and characters/],
    ["INSERT INTO t VALUES (1),\n(2", /line 5: .* may be cut off\. Download or dump it again/],
    ["INSERT INTO t VALUES ('1);\n", /line 4: The file ends within a quote or comment/],
    ["/* never closed\nDROP TABLE t;", /line 4: The file ends within a quote or comment/],
    [
      `SET @a = ${"(".repeat(5000)}1${")".repeat(5000)};`,
      /line 4: This is nested deeper than the limit of 200/,
    ],
    [`SET @a = 1${"+1".repeat(5000)};`, /line 4: This is nested deeper than the limit of 200/],
    [`SET @a = 'ab';${"SET @a = CONCAT(@a, @a);".repeat(40)}`, /line 4: The limit of 16,777,216 characters/],
    [`SET @a = '${"x".repeat(33 * 2 ** 20)}';`, /line 4: This statement is longer than the limit of 32 MB/],
    [Buffer.from("SET @a =\n'café';", "latin1"), /line 5: This text is not UTF-8\. Save the file/],
  ];
  for (const [sql, message] of faults) {
    await assert.rejects(tableAfter([start, sql]), {
      name: "UserError",
      message: new RegExp(`^x\\.sql, ${message.source}`),
    });
  }
  await assert.rejects(
    tableAfter(Buffer.from(`\uFEFF${start}`, "utf16le")),
    /line 1: This is not UTF-8 text/,
  );
});

Deno.test("a dump that is cut between two statements is refused", async () => {
  const cut = "-- MySQL dump 10.13\nCREATE TABLE t (a int);\nINSERT INTO t VALUES (1);\n";
  await assert.rejects(tableAfter(cut), /x\.sql, line 4: The dump is cut off here/);
  assert.deepEqual(await tableAfter(`${cut}-- Dump completed on 2024-08-29\n`), ["[1]"]);
});

Deno.test("what was made to fit is told", async () => {
  const notes = [];
  await tableAfter("CREATE TABLE t (a tinyint);\nINSERT IGNORE INTO t VALUES (300);", notes);
  assert.match(notes.join(), /^x\.sql, line 2: "300" is out of range, in the column a\./);
});

Deno.test("SET NAMES latin1 is followed", async () => {
  const sql = "SET NAMES latin1; CREATE TABLE t (a text); INSERT INTO t VALUES ('caf\xe9 \x80');";
  assert.deepEqual(await tableAfter(Buffer.from(sql, "latin1")), ["[café €]"]);
});

Deno.test("the corpus's two chains give MariaDB's row counts", needsShared, async () => {
  const chains = [
    [classicChain(), "cmangos-classic-db/row-counts.tsv"],
    [mangosZeroChain(), "mangoszero-database/row-counts-after-updates.tsv"],
  ];
  for (const [files, counts] of chains) {
    const database = new Database();
    for (const file of files) await applySql(database, file, [readSql(file)], () => {});
    const found = [...database.tables.values()].map((table) => [table.name, table.liveRows().length]);
    assert.deepEqual(Object.fromEntries(found), rowCounts(counts));
  }
});
