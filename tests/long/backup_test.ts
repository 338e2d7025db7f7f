import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { backUp } from "../../app/backup/back_up.ts";
import { readBackup } from "../../app/backup/file.ts";
import { restore } from "../../app/backup/restore.ts";
import { MIGRATIONS } from "../../app/migrations.ts";
import { PostgresAccounts } from "../../auth/accounts/postgres.ts";
import { createAccount } from "../../auth/accounts/rules.ts";
import { connectDatabase, embeddedDatabaseUrl } from "../../data/db/connect.ts";
import { startEmbeddedDatabase } from "../../data/db/embedded/server.ts";
import { countMissingMigrations, migrate } from "../../data/db/migrate.ts";
import { importContent } from "../../data/import/importer.ts";
import { systemClock } from "../../lib/clock.ts";
import { LeaseLostError } from "../../world/store/store.ts";
import {
  atScreen,
  charactersAt,
  everything,
  newCharacter,
  newDatabase,
  runWorld,
} from "../support/moving/database.ts";
import { needsPostgres, startPostgres } from "../support/postgres.ts";
import { assertRefused, Site } from "../support/processes.ts";

/** A restore adds to the one, and frees the other. */
const CHANGED_BY_A_RESTORE = ["realm.audit", "characters.leases"];
const AWKWARD = "a \"b\", (c) \\ 'd'\n\t\u{1F996} NULL";

/** As a later release might add them. */
const LATER_TABLES = `
  create schema later;
  create table later.a_notes (
    id bigint generated always as identity primary key, parent bigint references later.a_notes,
    words text, length int generated always as (length(words)) stored, tags text[], doc jsonb, raw json, bytes bytea,
    share float8, exact numeric(30, 10), at timestamptz, span interval, "Odd ""name" int
  );
  create table later.seeded (name text primary key);
  insert into later.seeded values ('by the migration');
  create unlogged table later.scratch (secret text);`;

function withMigration(site, owner, text) {
  mkdirSync(join(site.folder, owner));
  site.write(join(owner, "0001_first.sql"), text);
  return [...MIGRATIONS, { owner, folder: pathToFileURL(`${join(site.folder, owner)}/`) }];
}

async function fill(site, sql) {
  await createAccount(new PostgresAccounts(sql), "ann", "pw");
  await new PostgresAccounts(sql).banAddress("203.0.113.9", Infinity);
  await using world = await runWorld(sql);
  for (const name of ["Ælfrun", "Bert"]) {
    await world.store.create(
      newCharacter(name, 1),
      { odd: { version: 1, json: JSON.stringify(AWKWARD) } },
      10,
    );
  }
  await world.store.save({
    characters: [],
    records: [{ kind: "letter", id: 2 ** 40, version: 1, json: "{ }" }],
    counters: { item: 2 ** 40 },
  });
  site.write(
    "world.sql",
    "CREATE TABLE spot (id INT PRIMARY KEY, x FLOAT, `order` TEXT); INSERT INTO spot VALUES (1, -8949.95, ''), (2, NULL, NULL);",
  );
  await importContent(sql, { files: [join(site.folder, "world.sql")] }, { clock: systemClock, report() {} });
}

/** Moves coins between two parts and a record without pause, and finds each backup's sum as it began. */
async function assertConsistent(sql, sources, file) {
  await using world = await runWorld(sql);
  const save = (moved) =>
    world.store.save({
      characters: [{ id: 1, parts: { coins: { version: 1, json: String(-2 * moved) } } }],
      records: [{ kind: "coins", id: 1, version: 1, json: String(moved) }],
      counters: { coins: moved },
    });
  let moved = 0, isOver = false;
  await save(moved);
  const play = (async () => {
    while (!isOver) await save(++moved);
  })();
  const seen = new Set();
  try {
    while (seen.size < 3) {
      await backUp(sql, sources, file, Date.now());
      const sums = [];
      await readBackup(
        file,
        ({ rows }) =>
          sums.push(...rows.flatMap((row) => /coins.*,(-?\d+)\)$/.exec(row)?.[1] ?? []).map(Number)),
      );
      assert.deepEqual([sums.length, sums.reduce((sum, each) => sum + each)], [3, 0]);
      seen.add(Math.max(...sums));
    }
  } finally {
    isOver = true;
    await play;
  }
}

Deno.test("a backup goes from the embedded database to a server and back", needsPostgres, async (t) => {
  await using site = new Site();
  await using server = await startPostgres();
  const host = "127.0.0.1", password = "secret", file = join(site.folder, "realm.gz");
  const database = await startEmbeddedDatabase({
    folder: join(site.folder, "db"),
    address: { host, port: 0 },
    password,
  });
  site.cleanUp.defer(() => database.close());
  const embedded = await connectDatabase(embeddedDatabaseUrl({ host, port: database.port }, password));
  site.cleanUp.defer(() => embedded.end());
  const sources = withMigration(site, "later", LATER_TABLES);

  await assert.rejects(backUp(embedded, sources, file, 0), /nothing to back up/);
  await migrate(embedded, sources);
  await fill(site, embedded);
  await embedded`
    insert into later.a_notes (words, tags, doc, raw, bytes, share, exact, at, span)
    values (${AWKWARD}, array[${AWKWARD}, null], 'null', '{"b":  1, "b": 2}', '\\x00ff', 0.1::float8 + 0.2::float8,
      12345678901234567890.0123456789, '2026-02-03 04:05:06.789012+01', '-1 mon 2 days'),
      ('', '{}', null, null, '', 'NaN', null, '-infinity', null)`;
  await embedded`update later.a_notes set parent = 3 - id`;
  await embedded`update later.seeded set name = 'edited since'`;
  await embedded`create table realm.operators_own as select 1 as one`;
  const held = await everything(embedded, CHANGED_BY_A_RESTORE);
  await embedded`insert into later.scratch values ('a session key')`;

  await t.step("whole, with tables that it was never told of", async () => {
    const { accounts, characters, hasContent } = await backUp(embedded, sources, file, Date.now());
    assert.deepEqual([accounts, characters, hasContent], [1, 2, true]);
    assert.doesNotMatch(gunzipSync(Deno.readFileSync(file)).toString(), /session key/);
    await using target = await newDatabase(server, { isMigrated: false });
    await target.sql.unsafe(`alter database ${target.sql.options.database} set datestyle = 'SQL, DMY'`);
    const sql = await connectDatabase(target.url);
    site.cleanUp.defer(() => sql.end());
    await restore(sql, sources, file, {});
    assert.deepEqual(await everything(sql, CHANGED_BY_A_RESTORE), held);

    await backUp(sql, sources, file, Date.now());
    await createAccount(new PostgresAccounts(embedded), "later", "pw");
    await assert.rejects(
      restore(embedded, sources, file, {}),
      /holds 2 accounts and 2 characters.*--replace/,
    );
    await restore(embedded, sources, file, { replaces: true });
    assert.deepEqual(await everything(embedded, CHANGED_BY_A_RESTORE), held);

    for (const each of [sql, embedded]) {
      assert.equal((await each`insert into later.a_notes default values returning id`)[0].id, "3");
      await assert.rejects(each`update later.a_notes set parent = 99`, /foreign key/);
      await assert.rejects(each`insert into content.spot (id) values (1)`, /duplicate key/);
      await using world = await runWorld(each, 1, "another");
      assert.equal(await world.store.create(newCharacter("Cora", 1), {}, 10), "created");
    }
  });

  await t.step("of one moment, while play goes on", async () => {
    await using busy = await newDatabase(server);
    await fill(site, busy.sql);
    await assertConsistent(busy.sql, MIGRATIONS, join(site.folder, "busy.gz"));
    await assertConsistent(embedded, sources, join(site.folder, "busy.gz"));
    assert.equal((await embedded`select from pg_class where relpersistence = 't'`).length, 0);
  });

  await t.step("what is refused, or fails at its end, changes nothing", async () => {
    await using target = await newDatabase(server);
    const { sql } = target, other = join(site.folder, "other.gz");
    await fill(site, sql);
    const before = await everything(sql, ["characters.leases"]);
    await assert.rejects(
      restore(sql, MIGRATIONS, file, { replaces: true }),
      /backup .* is newer than this program/,
    );
    const text = gunzipSync(Deno.readFileSync(file)).toString();
    site.write("other.gz", gzipSync(text.replace("(1,2,odd,", "(1,77,odd,")));
    await assert.rejects(
      restore(sql, sources, other, { replaces: true }),
      /refused the backup.*foreign key.*Nothing was changed/,
    );
    site.write("other.gz", gzipSync(text.replace('"schema":"later"', '"schema":"public"')));
    await assert.rejects(restore(sql, sources, other, { replaces: true }), /no part of Mangosaur/);
    await using world = await runWorld(sql, 7, "here");
    await assert.rejects(restore(sql, sources, file, { replaces: true }), /Realm 7 is running/);
    assert.deepEqual(await everything(sql, ["characters.leases"]), before);

    await using cutOff = await runWorld(sql, 1, "here");
    await restore(sql, sources, file, { replaces: true, holderId: "here" });
    for (const { store } of [world, cutOff]) {
      await assert.rejects(store.save({ characters: [], counters: {} }), LeaseLostError);
    }
  });

  await t.step("one of the last release is migrated, and a backup leaves its database as it is", async () => {
    // That release had the first migration of accounts and of contents, and two of characters.
    const released = Object.entries({ auth: 1, characters: 2, contents: 1 }).map(([owner, count], index) => {
      const source = MIGRATIONS[index], folder = join(site.folder, `old-${owner}`);
      for (const name of readdirSync(source.folder).sort().slice(0, count)) {
        cpSync(new URL(name, source.folder), join(folder, name));
      }
      return { owner: source.owner, folder: pathToFileURL(`${folder}/`) };
    });
    await using old = await newDatabase(server, { isMigrated: false });
    await migrate(old.sql, released);
    await old.sql`insert into realm.accounts (name, salt, verifier) values ('OLD', ${new Uint8Array(
      32,
    )}, ${new Uint8Array(32)})`;
    await old.sql`insert into realm.account_bans values (1, 'infinity')`;
    const due = await countMissingMigrations(old.sql, MIGRATIONS);
    await backUp(old.sql, MIGRATIONS, file, Date.now());
    assert.equal(await countMissingMigrations(old.sql, MIGRATIONS), due);

    await using target = await newDatabase(server);
    assert.deepEqual([due > 0, (await restore(target.sql, MIGRATIONS, file, {})).migrated], [true, due]);
    assert.equal(await countMissingMigrations(target.sql, MIGRATIONS), 0);
    assert.equal((await new PostgresAccounts(target.sql).lookUp("old", "")).account.bannedUntil, Infinity);
  });
});

Deno.test("an operator backs a running realm up, and moves it to a server", needsPostgres, async () => {
  await using site = new Site();
  await using server = await startPostgres();
  const { task } = await site.serve([
    "--only",
    "auth,world",
    "--set",
    "backup.every_hours=0.001",
    "--set",
    "backup.keep=1",
  ]);
  await site.admin("account", "create", "ann", "pw");
  await atScreen(
    site,
    "ann",
    "pw",
    (screen) => screen.findOrCreate({ character: "Tess", race: 1, class: 1 }),
  );
  assert.equal((await site.admin("backup", "my realm.gz")).characters, 1);
  assertRefused(await site.run(["admin", "backup", "settings.toml"]), /is not a backup/);
  assertRefused(await site.run(["admin", "backup", "none/a.gz"]), /no such file or folder/);
  assertRefused(await site.run(["admin", "restore", "my realm.gz", "--replace"]), /A realm is running/);
  await task.printed(/Backed up to [^]*Backed up to /);
  assert.equal((await task.stop()).code, 0);
  const scheduled = () => readdirSync(join(site.stateDir, "backups")).filter((name) => name.endsWith(".gz"));
  // A stop may come between the newest being whole and the one before it going.
  assert.ok([1, 2].includes(scheduled().length));
  await readBackup(join(site.stateDir, "backups", scheduled()[0]));

  const onServer = { DATABASE_URL: server.url };
  assert.match(
    (await site.run(["admin", "restore", "my realm.gz"], onServer)).stdout,
    /^Restored 1 account and 1 character/,
  );
  await site.serve(["--only", "auth,world"], onServer);
  assert.deepEqual((await charactersAt(site, "ann", "pw")).map(({ name }) => name), ["Tess"]);
});
