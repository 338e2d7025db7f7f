import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { packTar } from "modern-tar";
import { LOOPBACK } from "../../app/addresses.ts";
import { connectDatabase, embeddedDatabaseUrl } from "../../data/db/connect.ts";
import { startEmbeddedDatabase } from "../../data/db/embedded/server.ts";
import { ContentReplaced, openImported } from "../../data/import/imported.ts";
import { importContent } from "../../data/import/importer.ts";
import { systemClock } from "../../lib/clock.ts";
import { assertRefused, Site } from "../support/processes.ts";

const logs = (step) => `INSERT INTO log (step) VALUES ('${step}');`;
const FULL_DUMP =
  "CREATE TABLE log (id int AUTO_INCREMENT PRIMARY KEY, step text); CREATE TABLE creature_template (Entry int);" +
  `CREATE TABLE db_version (required_z2815_01_mangos_pursuit bit); ${logs("full")}`;
const CHECKOUT = {
  "Full_DB/ClassicDB_z2815.sql.gz": gzipSync(FULL_DUMP),
  "Full_DB/ClassicDB_z2815.sql": "left half unpacked by the install script",
  "Updates/0002_b,c.sql": `${
    logs("update 2")
  } ALTER TABLE db_version CHANGE required_z2815_01_mangos_pursuit required_z2816_01_mangos_b bit;`,
  "Updates/0001_a.sql": logs("update 1"),
  "Updates/notes.sql": "not numbered",
  "Updates/Instances/000_setup.sql": logs("instance"),
  "ACID/acid_classic.sql": logs("acid"),
  "utilities/cmangos_custom.sql": logs("custom"),
  "utilities/world_cleanup.sql": "not part of an install",
  "locales/Fixes.sql": logs("locale"),
  "locales/German/all.sql": "not part of an install",
};
const CORE = {
  "sql/updates/mangos/z2816_01_mangos_b.sql": "classic-db has applied this",
  "sql/updates/mangos/z2817_01_mangos_c.sql": logs("core update"),
  "sql/base/dbc/original_data/Spell.sql": logs("spells"),
  "sql/base/dbc/cmangos_fixes/Spell.sql": logs("spell fixes"),
  "sql/scriptdev2/scriptdev2.sql": logs("scripts"),
};

function writeTree(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

async function zipOf(files, level = 6) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, level });
  for (const [name, content] of Object.entries(files)) {
    await writer.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  }
  return Buffer.from(await writer.close());
}

async function tarOf(files) {
  const entries = Object.entries(files).map(([name, content]) => ({
    header: { name, size: Buffer.from(content).length },
    body: Buffer.from(content),
  }));
  return gzipSync(await packTar(entries));
}

Deno.test("importing into the embedded database", async (test) => {
  await using site = new Site();
  const address = { host: LOOPBACK, port: 0 };
  const server = await startEmbeddedDatabase({ folder: site.stateDir, address, password: "test" });
  site.cleanUp.defer(() => server.close());
  const sql = await connectDatabase(embeddedDatabaseUrl({ ...address, port: server.port }, "test"));
  site.cleanUp.defer(() => sql.end());
  const file = (name, content) => join(writeTree(site.folder, { [name]: content }), name);
  const run = (request, options) =>
    importContent(sql, request, { clock: systemClock, report: () => {}, ...options });
  const rowsOf = async (table, ...columns) => {
    const rows = [];
    await (await openImported(sql)).read(table, columns, (row) => rows.push([...row]));
    return rows;
  };
  const steps = async () => (await rowsOf("log", "step")).flat();
  const schemas = async () =>
    (await sql`select nspname from pg_namespace where nspname ~ '^c' order by 1`.values()).flat();
  await sql`create schema characters; create table characters.kept as select 7 as level`.simple();

  await test.step("rows come back as numbers and text, by key, under names in any letter case", async () => {
    assert.equal(await openImported(sql), undefined);
    const schema = file(
      "a.sql",
      'CREATE TABLE Mob (Id int unsigned PRIMARY KEY, `Or"der` text, F float, D decimal(40,20), At date);',
    );
    const rows = file(
      "b.sql.gz",
      gzipSync(
        `INSERT INTO mob VALUES (4294967295, 'a"\\\\{,}é', 0.1, -1.25, 0), (1, 'NULL', NULL, 1e-7, NULL);`,
      ),
    );
    assert.deepEqual(await run({ files: [schema, rows] }), { tables: { Mob: 2 }, wasSkipped: false });
    assert.deepEqual(await rowsOf("MOB", "id", 'OR"DER', "f", "d", "at"), [
      [1, "NULL", null, 1e-7, null],
      [4294967295, 'a"\\{,}é', 0.1, -1.25, "0000-00-00"],
    ]);
    assert.deepEqual(await run({ files: [schema, rows] }), { tables: { Mob: 2 }, wasSkipped: true });
    assert.equal((await run({ files: [schema, rows] }, { force: true })).wasSkipped, false);
    await assert.rejects(rowsOf("mob", "level"), /no column level in its table mob/);
  });

  await test.step("a checkout is applied in the install script's order, from a folder or an archive", async () => {
    const classicDb = writeTree(join(site.folder, "classic-db"), CHECKOUT),
      core = writeTree(join(site.folder, "core"), CORE);
    const before = ["full", "update 1", "update 2", "instance"], after = ["acid", "custom", "locale"];
    const reader = await openImported(sql);
    await run({ classicDb, core });
    assert.deepEqual(await steps(), [...before, "core update", "spells", "spell fixes", "scripts", ...after]);
    await assert.rejects(reader.read("mob", ["id"], () => {}), ContentReplaced);
    const nested = Object.fromEntries(
      Object.entries(CHECKOUT).map(([path, content]) => [`classic-db-master/${path}`, content]),
    );
    for (
      const archive of [file("source.zip", await zipOf(nested)), file("source.tar.gz", await tarOf(nested))]
    ) {
      await run({ classicDb: archive }, { force: true });
      assert.deepEqual(await steps(), [...before, ...after]);
    }
  });

  await test.step("files of one's own come last, and a folder that a copy has lost is named", async () => {
    const { "Updates/Instances/000_setup.sql": _, ...rest } = CHECKOUT, lines = [];
    const request = {
      classicDb: writeTree(join(site.folder, "copy"), rest),
      files: [file("own.sql", logs("own"))],
    };
    await run(request, { report: (line) => lines.push(line) });
    assert.deepEqual(await steps(), ["full", "update 1", "update 2", "acid", "custom", "locale", "own"]);
    assert.match(lines.join("\n"), /copy has no SQL files in Updates\/Instances\./);
    file("own.sql", logs("changed"));
    await run(request);
    assert.equal((await steps()).at(-1), "changed");
  });

  await test.step("of a release's dumps, the world's is taken", async () => {
    const others = { "classiccharacters.sql": "x", "classiclogs.sql": "x", "classicrealmd.sql": "x" };
    await run({
      classicDb: file(
        "classic-all-db.zip",
        await zipOf({ ...others, "classicmangos.sql": FULL_DUMP + logs("zip") }),
      ),
    });
    assert.deepEqual(await steps(), ["full", "zip"]);
    const backups = {
      "./classic-db_classicmangos_z2837.sql.gz": gzipSync(FULL_DUMP),
      "./classic-db_classicrealmd_z2820.sql.gz": "x",
    };
    await run({ classicDb: file("classic-all-backups.tar.gz", await tarOf(backups)) });
    assert.deepEqual(await steps(), ["full"]);
  });

  await test.step("bad input is named, and leaves the content as it was", async () => {
    const dump = { "classicmangos.sql": FULL_DUMP + logs("bad") }, zip = await zipOf(dump, 0);
    const flipped = Buffer.from(zip.toString("latin1").replace("'bad'", "'bed'"), "latin1");
    const faults = [
      [
        "cut.sql.gz",
        gzipSync(FULL_DUMP).subarray(0, -12),
        /cut\.sql\.gz is cut off or damaged, after \d+ bytes/,
      ],
      ["empty.sql.gz", "", /empty\.sql\.gz is cut off or damaged/],
      ["cut.zip", zip.subarray(0, -30), /cut\.zip is cut off or damaged.* Download or dump it again/],
      ["flipped.zip", flipped, /flipped\.zip is cut off or damaged/],
      ["cut.tar.gz", (await tarOf(dump)).subarray(0, 150), /cut\.tar\.gz is cut off or damaged/],
      ["sqlite.zip", await zipOf({ "classicmangos.sqlite": "x" }), /holds no dump of a world database/],
      ["packed.sql", gzipSync(dump["classicmangos.sql"]), /packed\.sql.* packed with gzip\. Unpack it/],
      ["unpacked.sql.gz", FULL_DUMP, /unpacked\.sql\.gz is not packed with gzip.*take \.gz off/],
      ["zipped.sql", zip, /is a zip archive/],
      ["world.db", "SQLite format 3\0", /SQLite\. Use the dump for MySQL/],
      ["page.sql", "\n\n<!DOCTYPE html>", /web page\. Download the raw file/],
      ["pointer.sql", "version https://git-lfs.github.com/spec/v1\n", /git lfs pull/],
      ["dbc.MPQ", "MPQ\x1a \0\0\0", /is not text/],
      ["realmd.sql", "CREATE TABLE account (id int);", /realmd\.sql is not a world database/],
      ["tbc.sql", FULL_DUMP.replace("z2815", "s2460"), /tbc\.sql is for another version of the game/],
      ["late.sql", `${FULL_DUMP}\nDROP TABLE none;`, /late\.sql, line 2: There is no table none/],
      ["ctid.sql", `${FULL_DUMP} CREATE TABLE z (ctid int);`, /Postgres does not take the table z/],
    ];
    for (const [name, content, message] of faults) {
      await assert.rejects(run({ classicDb: file(name, content) }), { name: "UserError", message });
    }
    await assert.rejects(run({ files: [file("nothing.sql", "-- empty")] }), /nothing\.sql leaves no table/);
    assert.deepEqual(await steps(), ["full"]);
  });

  await test.step("an import that is cut short leaves the old content, and the next resumes", async () => {
    const request = { files: [file("next.sql", FULL_DUMP + logs("next"))] }, lines = [];
    await assert.rejects(
      run(request, {
        report: (line) => assert.doesNotMatch(line, /Loading tables: .* done/),
      }),
    );
    assert.deepEqual(await steps(), ["full"]);
    await run(request, { report: (line) => lines.push(line) });
    assert.match(lines.join("\n"), /Resuming: 2 of 3 tables are loaded\.\nLoading tables: 4 cells to do/);
    assert.deepEqual(await steps(), ["full", "next"]);
    assert.deepEqual(await schemas(), ["characters", "content"]);
  });

  await test.step("of two imports at once, one is whole and the other says so", async () => {
    const both = await Promise.allSettled(
      ["one", "two"].map((name) => run({ files: [file(`${name}.sql`, FULL_DUMP + logs(name))] })),
    );
    assert.deepEqual(await steps(), ["full", both[0].value ? "one" : "two"]);
    assert.match(both.find(({ reason }) => reason).reason.message, /Another import has started/);
  });

  await test.step("characters are as they were, and a newer layout is refused", async () => {
    assert.deepEqual([...await sql`select level from characters.kept`.values()], [[7]]);
    await sql`update content._import set version = version + 1`;
    await assert.rejects(run({ files: [join(site.folder, "next.sql")] }), /imported by a newer Mangosaur/);
  });
});

Deno.test("a wrong path is refused before a database is made, with the right one where it is near", async () => {
  await using site = new Site();
  writeTree(join(site.folder, "wow", "classic-db"), CHECKOUT);
  writeTree(join(site.folder, "core"), CORE);
  const refusals = [
    [["--classic-db", "wow"], /has no folder Full_DB\. Try --classic-db ".*wow.classic-db"/],
    [["--classic-db", "wow/classic-db/Updates/Instances"], /Try --classic-db ".*wow.classic-db"/],
    [["--classic-db", "wow/classic-db", "--core", "core/sql"], /Try --core ".*core"/],
    [["missing.sql"], /missing\.sql: there is no such file/],
    [["wow"], /wow is not a file.*--classic-db/],
    [["--classic-db", "my", "dump.sql"], /my: there is no such file.*spaces needs quotes/],
    [["*.sql"], /Name each file/],
    [[], /Give --classic-db PATH, SQL files, or both/],
  ];
  for (const [args, cause] of refusals) assertRefused(await site.run(["import", ...args]), cause);
  assert.throws(() => Deno.statSync(site.stateDir));
});
