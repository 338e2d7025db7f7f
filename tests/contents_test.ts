/** Imported content, from a dump to a realm, in one process. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { loadImported } from "../app/content/imported.ts";
import { realmContents } from "../app/content/realms.ts";
import { registerRealm } from "../app/content/register.ts";
import { MIGRATIONS } from "../app/migrations.ts";
import { PostgresRealms } from "../auth/realms/postgres.ts";
import { connectDatabase, embeddedDatabaseUrl } from "../data/db/connect.ts";
import { startEmbeddedDatabase } from "../data/db/embedded/server.ts";
import { countMissingMigrations, migrate } from "../data/db/migrate.ts";
import { importContent } from "../data/import/importer.ts";
import { starterTables } from "../data/starter/client_tables.ts";
import { starterContent } from "../data/starter/content.ts";
import { systemClock as clock } from "../lib/clock.ts";
import { RealmLease } from "../world/store/lease.ts";
import { needsShared, sharedPath } from "./support/needs.ts";
import { starterDump } from "./support/starter_dump/mod.ts";

/** As plain data, and only as exact as a FLOAT column is. */
function stated(value) {
  const plain = (_, part) =>
    part instanceof Map ? Object.fromEntries(part) : typeof part === "number" ? Math.fround(part) : part;
  return JSON.parse(JSON.stringify(value, plain));
}

Deno.test({
  name: "the starter dump has only tables and columns of CMaNGOS's schema",
  ...needsShared,
  fn() {
    function columnsIn(sql) {
      const tables = new Map(),
        creations = /create table (?:if not exists )?`?(\w+)`?(?: like `?(\w+)|([^]*?)^\))/gm;
      for (const [, table, model, body] of sql.toLowerCase().matchAll(creations)) {
        tables.set(
          table,
          tables.get(model) ?? [...body.matchAll(/^\s*`?(\w+)`? /gm)].map(([, column]) => column),
        );
      }
      return [...tables].flatMap(([table, columns]) => columns.map((column) => `${table}.${column}`));
    }
    const schema = gunzipSync(
      readFileSync(sharedPath("corpus/cmangos-mangos-classic/sql/base/mangos.sql.gz")),
    );
    const known = new Set(columnsIn(schema.toString())), ours = columnsIn(starterDump());
    assert.ok(ours.includes("creature_template.minlevel"));
    // classic-db and the core's sql/scriptdev2 and sql/updates make these.
    const madeLater =
      /^(broadcast_text|creature_template_classlevelstats|dbscripts_on_relay|spell_scripts)\.|^game_event\.schedule_type$/;
    assert.deepEqual(ours.filter((column) => !known.has(column) && !madeLater.test(column)), []);
  },
});

// One test with steps, since making a cluster takes seconds.
Deno.test("a database of an earlier release takes imported content", async (t) => {
  await using stack = new AsyncDisposableStack();
  const folder = stack.adopt(Deno.makeTempDirSync(), (path) => Deno.remove(path, { recursive: true }));
  const host = "127.0.0.1", password = "secret";
  const database = await startEmbeddedDatabase({ folder, address: { host, port: 0 }, password });
  stack.defer(() => database.close());
  const sql = await connectDatabase(embeddedDatabaseUrl({ host, port: database.port }, password));
  stack.defer(() => sql.end());
  const realms = new PostgresRealms(sql);
  const names = async () => Object.fromEntries((await realms.list(0)).map(({ id, name }) => [id, name]));
  const start = (id, name, content, holderId = "here") =>
    registerRealm(sql, { id, name, port: 1, holderId }, content);

  await t.step("its realms turn out to run the starter valley", async () => {
    await migrate(sql, MIGRATIONS.filter(({ owner }) => owner !== "contents"));
    await realms.registerRealm({ id: 1, name: "Home", port: 1 });
    assert.equal(await countMissingMigrations(sql, MIGRATIONS), 1);
    await migrate(sql, MIGRATIONS);
    assert.deepEqual(await realmContents(sql), [{ id: 1, content: "starter", twinId: null }]);
  });

  await t.step("the content of the starter dump is the valley's", async () => {
    const classicDb = join(folder, "world.sql");
    Deno.writeTextFileSync(classicDb, starterDump());
    await importContent(sql, { classicDb }, { clock, report() {} });
    const { content, leftOut } = await loadImported(sql, starterTables()), expected = starterContent();
    assert.deepEqual([...leftOut], []);
    assert.deepEqual(Object.keys(content).sort(), Object.keys(expected).sort());
    // No table describes these two, so an import has those of the real world.
    const { warEffort: _, invasion: __, ...fromTables } = expected;
    for (const key in fromTables) {
      assert.deepEqual({ [key]: stated(content[key]) }, { [key]: stated(expected[key]) });
    }
  });

  await t.step("either id of a pair finds the realm of each content, under any name", async () => {
    assert.equal(await start(1, "Home", "imported"), 101);
    assert.deepEqual(await names(), { 1: "Home (starter)", 101: "Home" });
    assert.equal(await start(101, "Home", "starter"), 1);
    assert.deepEqual(await names(), { 1: "Home", 101: "Home (imported)" });
    assert.equal(await start(1, "Azeroth", "imported"), 101);
    assert.equal(await start(101, "Azeroth", "imported"), 101);
    assert.deepEqual(await names(), { 1: "Home", 101: "Azeroth" });
  });

  await t.step("a twin's id and name step round those that are taken", async () => {
    const long = "The Realm With The Longest Name";
    assert.equal(await start(156, long, "imported"), 156);
    assert.equal(await start(7, "The Realm With The Lo (imported)", "starter"), 7);
    assert.equal(await start(156, long, "starter"), 2);
    assert.equal((await names())[156], "The Realm With Th (imported 156)");
  });

  await t.step("a twin that runs elsewhere keeps its name and its lease", async () => {
    const elsewhere = { sql, clock, realmId: 1, holderId: "there", onlineCount: () => 0, onLost() {} };
    const lease = await RealmLease.take(elsewhere);
    stack.defer(() => lease.release());
    await assert.rejects(start(1, "Home", "imported"), /Another realm is named "Home"/);
    assert.equal(await start(1, "Azeroth", "imported"), 101);
    assert.equal((await realms.list(0))[0].isOnline, true);
  });
});
