/** `deno task import` beside a real MariaDB that is given the same files. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { LOOPBACK } from "../../app/addresses.ts";
import { connectDatabase, embeddedDatabaseUrl } from "../../data/db/connect.ts";
import { startEmbeddedDatabase } from "../../data/db/embedded/server.ts";
import { openImported, quoteName } from "../../data/import/imported.ts";
import { CASES, printed, REFUSED } from "../import/cases.ts";
import { classicChain, mangosZeroChain, readSql, rowCounts } from "../support/corpus.ts";
import { writeFullSizeBase } from "../support/full_size_base/mod.ts";
import { needsMariadb, startMariadb } from "../support/mariadb.ts";
import { needsShared } from "../support/needs.ts";
import { Site } from "../support/processes.ts";

const FRESH = "DROP DATABASE IF EXISTS world; CREATE DATABASE world; USE world;";
const ROWS_PER_QUERY = 20_000;

/** A FLOAT by its 32 bits, which MariaDB prints only as a DOUBLE, and a DECIMAL by all of its digits. */
function canonical(type, cell) {
  if (cell === null) return null;
  if (type === "float" || type === "double") return type === "float" ? Math.fround(cell) : Number(cell);
  return type === "decimal" ? cell.replace(/(\.\d*?)0*$/, "$1").replace(/\.$/, "") : cell;
}

function expectedRows(mariadb, table, columns) {
  const cells = columns.map(([name, type]) => {
    const exact = type === "float"
      ? `CAST(\`${name}\` AS DOUBLE)`
      : `\`${name}\`${type === "bit" ? "+0" : ""}`;
    return `CONCAT('=', ${exact})`;
  });
  return mariadb.run("world", `SELECT ${cells} FROM \`${table}\``)
    .map((row) => row.map((cell) => cell === "NULL" ? null : cell.slice(1)));
}

async function assertSameCells(mariadb, site) {
  const address = { host: LOOPBACK, port: 0 }, password = "test";
  await using stack = new AsyncDisposableStack();
  const server = stack.adopt(
    await startEmbeddedDatabase({ folder: join(site.stateDir, "database"), address, password }),
    (it) => it.close(),
  );
  const sql = stack.adopt(
    await connectDatabase(embeddedDatabaseUrl({ ...address, port: server.port }, password)),
    (it) => it.end(),
  );
  const content = await openImported(sql);
  const schema = Map.groupBy(
    mariadb.run(
      "world",
      "SELECT table_name, column_name, data_type FROM information_schema.columns WHERE table_schema = 'world' ORDER BY ordinal_position",
    ),
    (row) => row.shift(),
  );
  assert.deepEqual(content.tables.map(({ name }) => name), [...schema.keys()].sort());
  let cellCount = 0;
  for (const [table, columns] of schema) {
    assert.deepEqual(content.table(table).columns.map(({ name }) => name), columns.map(([name]) => name));
    const lines = (rows) =>
      rows.map((row) => JSON.stringify(row.map((cell, at) => canonical(columns[at][1], cell))));
    const query = `select ${columns.map(([name]) => `${quoteName(name)}::text`)} from content.${
      quoteName(table)
    }`;
    const found = [];
    for (let offset = 0; offset <= found.length; offset += ROWS_PER_QUERY) {
      found.push(
        ...lines(
          await sql.unsafe(`${query} order by ctid offset ${offset} limit ${ROWS_PER_QUERY}`).values(),
        ),
      );
    }
    const expected = lines(expectedRows(mariadb, table, columns)).sort();
    assert.equal(found.sort().length, expected.length, table);
    expected.forEach((line, at) =>
      line === found[at] || assert.equal(`${table} ${found[at]}`, `${table} ${line}`)
    );
    cellCount += expected.length * columns.length;
  }
  return cellCount;
}

Deno.test("the quick tests expect what MariaDB does", needsMariadb, async () => {
  await using mariadb = await startMariadb();
  for (const { title, sql, expected } of CASES) {
    const run = () => printed(mariadb.run("mysql", `${FRESH}${sql}\nSELECT * FROM t;`));
    if (expected[0] === REFUSED[0]) assert.throws(run, /ERROR (?!1064)/, title);
    else assert.deepEqual(run(), expected, title);
  }
});

Deno.test(
  "every cell is as in MariaDB",
  { ignore: needsMariadb.ignore || needsShared.ignore },
  async (test) => {
    await using mariadb = await startMariadb();
    await using site = new Site();
    const compare = async (files, args = files) => {
      const importing = await site.run(["import", ...args, "--json"]);
      assert.equal(importing.code, 0, importing.stderr);
      mariadb.run("mysql", FRESH);
      for (const file of files) mariadb.run("world", readSql(file));
      return { cells: await assertSameCells(mariadb, site), printed: JSON.parse(importing.stdout) };
    };

    await test.step("classic-db's chain", async () => {
      assert.deepEqual((await compare(classicChain())).printed, {
        tables: rowCounts("cmangos-classic-db/row-counts.tsv"),
      });
    });
    await test.step("a dump of that, by MariaDB's own tool", async () => {
      site.write("dump.sql", mariadb.dump("world"));
      const { printed } = await compare([join(site.folder, "dump.sql")], ["--classic-db", "dump.sql"]);
      assert.deepEqual(printed, { tables: rowCounts("cmangos-classic-db/row-counts.tsv") });
    });
    await test.step("mangoszero's chain", async () => {
      const tables = rowCounts("mangoszero-database/row-counts-after-updates.tsv");
      assert.deepEqual((await compare(mangosZeroChain())).printed, { tables });
    });
    await test.step("classic-db's chain on a full-size base", async () => {
      const { cells, printed: { tables } } = await compare(writeFullSizeBase(site.folder));
      assert.ok(cells > 10_000_000 && tables.creature > 66_000 && tables.creature_template >= 10_000);
    });
  },
);
