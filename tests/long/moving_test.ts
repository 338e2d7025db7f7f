/** `import --players` as its operator meets it. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { realmContents, realmFor } from "../../app/content/realms.ts";
import { PostgresAccounts } from "../../auth/accounts/postgres.ts";
import { createAccount } from "../../auth/accounts/rules.ts";
import { importContent } from "../../data/import/importer.ts";
import { systemClock } from "../../lib/clock.ts";
import { INSTANCES } from "../../world/features/instances/state.ts";
import { INVASION } from "../../world/features/scourge_invasion/state.ts";
import { WAR_EFFORT } from "../../world/features/war_effort/state.ts";
import { RUNNING_EVENTS, SKIPPED_EVENTS } from "../../world/features/world_events/state.ts";
import { CAPTURE_POINTS, HONOR_WEEK, SILITHYST } from "../../world/saved_formats.ts";
import { needsMariadb, startMariadb } from "../support/mariadb.ts";
import {
  charactersAt,
  CORPUS_REALM,
  everything,
  move,
  newCharacter,
  newDatabase,
  runWorld,
} from "../support/moving/database.ts";
import { dumpMadeRealm } from "../support/moving/made_realm.ts";
import { needsShared } from "../support/needs.ts";
import { needsPostgres, startPostgres } from "../support/postgres.ts";
import { assertRefused, Site } from "../support/processes.ts";

Deno.test(
  "after the corpus's realm is imported, TEST5 logs in and finds Kidipimade",
  needsShared,
  async () => {
    await using site = new Site();
    assertRefused(await site.run(["import", "--players", CORPUS_REALM[0]]), /takes two files/);
    assertRefused(await site.run(["import", "--dry-run", ...CORPUS_REALM]), /go with --players/);
    const { code, stdout } = await site.run(["import", "--players", ...CORPUS_REALM]);
    assert.equal(code, 0);
    assert.match(stdout, /^Imported into realm 1: 1,013 accounts, 0 bans, 739 characters, 5,171 items/);
    await site.serve();
    const listed = await charactersAt(site, "TEST5", "TEST5");
    assert.deepEqual(listed.map(({ name, level }) => [name, level]), [["Kidipimade", 1]]);
    await assert.rejects(charactersAt(site, "TEST5", "TEST6"), /password/);
    assert.equal(
      (await site.result("import", "--players", ...CORPUS_REALM.toReversed())).outcome,
      "imported before",
    );
  },
);

const needs = { ignore: needsShared.ignore || needsPostgres.ignore || needsMariadb.ignore };

Deno.test("a move is all or nothing, and keeps clear of what is there", needs, async (t) => {
  await using site = new Site();
  await using server = await startPostgres();
  await using mariadb = await startMariadb();
  const dumps = dumpMadeRealm(mariadb, Math.floor(Date.now() / 1000));
  const file = (name, content) => (site.write(name, content), join(site.folder, name));
  const files = [file("realmd.sql", dumps.realmd), file("characters.sql", dumps.characters)];
  const text = new TextDecoder().decode(dumps.characters);
  const namesIn = async (sql, realmId) =>
    (await sql`select name from characters.characters where realm_id = ${realmId} order by id`).map((
      { name },
    ) => name);
  const MOVED = ["Ælfrun", "Bert", "Cora", "Raider", "Flier", "Gone", "Fighter"];

  await t.step("a dry run, a bad dump, a running realm and a late fault change nothing", async () => {
    await using database = await newDatabase(server);
    const { sql } = database;
    await (await runWorld(sql))[Symbol.asyncDispose]();
    const state = () => everything(sql, ["characters.leases"]), before = await state();
    for (
      const [given, cause] of [
        [[files[0], files[0]], /Both files have the table account/],
        [[files[1], file("other.sql", "CREATE TABLE t (a INT);")], /Neither file has the table account/],
        [
          [files[0], file("cut.sql", text.slice(0, text.indexOf("-- Table structure for table `mail`")))],
          /cut off/,
        ],
        [
          [files[0], file("old.sql", text.replace("`itemEntry`", "`data`"))],
          /old.sql has no column itemEntry in item_instance.*sql\/updates/,
        ],
        [[files[0], file("part.sql", `${text}\nDROP TABLE item_instance;`)], /has no table item_instance/],
        [
          [files[0], file("others.sql", `${text}\nUPDATE characters SET account = 500, deleteDate = NULL;`)],
          /Dump both from one realm/,
        ],
        [
          [
            files[0],
            file("huge.sql", `${text}\nUPDATE item_instance SET guid = 4000000000 WHERE guid = 31;`),
          ],
          /item id 4000000000/,
        ],
      ]
    ) await assert.rejects(move(sql, given), cause);
    let rehearsed;
    {
      await using _world = await runWorld(sql);
      await assert.rejects(move(sql, files), /Realm 1 is running\. Stop it/);
      rehearsed = await move(sql, files, { isDryRun: true });
    }
    await sql`alter table characters.imports add constraint fault check (realm_id < 0)`;
    await assert.rejects(move(sql, files), /fault/);
    assert.deepEqual(await state(), before);

    await sql`alter table characters.imports drop constraint fault`;
    assert.deepEqual({ ...await move(sql, files), outcome: "dry run" }, rehearsed);
    const after = await state();
    assert.equal((await move(sql, files.toReversed())).outcome, "imported before");
    const later = [files[0], file("later.sql", `${text}\nUPDATE characters SET totaltime = totaltime + 1;`)];
    await assert.rejects(move(sql, later, { merges: true }), /Ælfrun was imported before/);
    assert.deepEqual(await state(), after);

    // What is made later gets ids of its own.
    await createAccount(new PostgresAccounts(sql), "newcomer", "pw");
    await using world = await runWorld(sql);
    await world.store.create(newCharacter("Newcomer", 8), {}, 10);
    assert.ok((await world.store.list(8, []))[0].id > 7);
    assert.deepEqual((await world.store.realm()).counters, {
      item: 32,
      pet: 43,
      letter: 8,
      lot: 4,
      guild: 5,
      group: 1,
    });
  });

  await t.step("names that are taken stop it, unless it is told to merge", async () => {
    await using database = await newDatabase(server);
    const { sql } = database, accounts = new PostgresAccounts(sql);
    await createAccount(accounts, "bert", "other");
    const { account: bert } = await accounts.lookUp("BERT", "");
    {
      await using world = await runWorld(sql);
      for (const name of ["Cora", "Coraa"]) await world.store.create(newCharacter(name, bert.id), {}, 10);
      const guild = { kind: "guild", id: 1, version: 1, json: '{"name":"KNIGHTS OF NI"}' };
      await world.store.save({ characters: [], records: [guild], counters: { guild: 1 } });
    }
    await assert.rejects(
      move(sql, files),
      /\(BERT\)[^]*\(Cora to Corab\)[^]*\(Knights of Ni to Knights of Ni 2\)[^]*--merge/,
    );
    assert.deepEqual(await namesIn(sql, 1), ["Cora", "Coraa"]);
    assert.equal((await move(sql, files, { merges: true })).accounts, 6);
    assert.deepEqual((await accounts.lookUp("BERT", "")).account, bert);
    await using world = await runWorld(sql);
    const ownedBy = async (name) =>
      (await world.store.list((await accounts.lookUp(name, "")).account.id, [])).map(({ name }) => name);
    assert.deepEqual([await ownedBy("BERT"), await ownedBy("CORA")], [[
      "Cora",
      "Coraa",
      "Bert",
      "Flier",
      "Fighter",
    ], ["Corab"]]);
  });

  await t.step("in whichever order, the characters end up in the real world", async () => {
    const world = file(
      "world.sql",
      "CREATE TABLE item_template (entry INT); INSERT INTO item_template VALUES (1), (2);",
    );
    const setUp = (sql) => importContent(sql, { files: [world] }, { clock: systemClock, report() {} });
    const serve = async (sql, content) => (await realmFor(sql, 1, content)).id;
    for (
      const steps of [
        "setup move",
        "move setup",
        "move valley setup",
        "valley setup move",
        "valley move setup",
      ]
    ) {
      await using database = await newDatabase(server);
      for (const step of steps.split(" ")) {
        await ({ setup: setUp, move: (sql) => move(sql, files), valley: (sql) => serve(sql, "starter") })
          [step](database.sql);
      }
      const id = await serve(database.sql, "imported");
      assert.deepEqual([id, await namesIn(database.sql, id)], [
        steps === "valley setup move" ? 101 : 1,
        MOVED,
      ], steps);
    }
  });

  await t.step("the valley's events, campaigns and dungeons do not follow them", async () => {
    await using database = await newDatabase(server);
    const { sql } = database;
    await move(sql, files);
    const moved = (await everything(sql))["characters.records"];
    for (
      const { name } of [
        RUNNING_EVENTS,
        SKIPPED_EVENTS,
        WAR_EFFORT,
        INVASION,
        INSTANCES,
        CAPTURE_POINTS,
        SILITHYST,
      ]
    ) {
      await sql`insert into characters.records (realm_id, kind, id, version, json) values (1, ${name}, 1, 1, '{}')`;
    }
    assert.equal((await realmFor(sql, 1, "imported")).id, 1);
    assert.deepEqual((await everything(sql))["characters.records"], moved);
  });

  await t.step("and those that were made in the valley stay there", async () => {
    await using database = await newDatabase(server);
    const { sql } = database,
      recordsIn = (id) =>
        sql`select kind, id, json from characters.records where realm_id = ${id} order by 1, 2`;
    await move(sql, files);
    // What a login in the valley adds, for the first of the imported characters and for its account.
    const [{ id: first }] = await sql`select min(id) as id from characters.characters`;
    for (const kind of ["guise", "character account data", "account data", HONOR_WEEK.name]) {
      await sql`insert into characters.records (realm_id, kind, id, version, json) values (1, ${kind}, ${first}, 1, '{}')`;
    }
    const moved = [...await recordsIn(1)], parts = (await everything(sql))["characters.parts"];
    {
      await using world = await runWorld(sql);
      await world.store.create(newCharacter("Native", 1), {}, 10);
      const { id } = (await world.store.list(1, [])).at(-1);
      const records = [
        { kind: "letter", id: 99, version: 2, json: JSON.stringify({ to: id }) },
        { kind: "guild member", id, version: 1, json: JSON.stringify({ id, guild: 5, rank: 2 }) },
      ];
      await world.store.save({ characters: [], records, counters: {} });
      await assert.rejects(realmFor(sql, 1, "imported"), /Realm 1 is running/);
    }
    await realmFor(sql, 1, "imported");
    assert.deepEqual(await realmContents(sql), [{ id: 1, content: "starter", twinId: 101 }, {
      id: 101,
      content: "imported",
      twinId: 1,
    }]);
    assert.deepEqual([await namesIn(sql, 1), await namesIn(sql, 101)], [["Native"], MOVED]);
    assert.deepEqual([...await recordsIn(101)], moved);
    assert.deepEqual([...await sql`select realm_id from realm.tickets`], [{ realm_id: 101 }]);
    assert.deepEqual((await recordsIn(1)).map(({ kind }) => kind), [
      "account data",
      "honor week",
      "letter",
      "mute",
    ]);
    assert.deepEqual(
      (await everything(sql))["characters.parts"],
      parts.map((row) => row.replace('"realm_id":1,', '"realm_id":101,')),
    );
    await using world = await runWorld(sql, 101);
    assert.equal((await world.store.realm()).counters.item, 32);
    assert.equal(await world.store.create(newCharacter("Another", 1), {}, 10), "created");
  });
});
