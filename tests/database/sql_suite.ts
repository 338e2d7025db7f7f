/** What must hold on any database, embedded or a server. */
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { PostgresAccounts } from "../../auth/accounts/postgres.ts";
import { createAccount } from "../../auth/accounts/rules.ts";
import { completionInPostgres } from "../../auth/logon/completion.ts";
import { AUTH_MIGRATIONS } from "../../auth/migrations.ts";
import { PostgresRealms } from "../../auth/realms/postgres.ts";
import { connectDatabase, type Sql } from "../../data/db/connect.ts";
import { migrate } from "../../data/db/migrate.ts";
import { VirtualClock } from "../../lib/virtual_clock.ts";
import { type LeaseOptions, RealmLease } from "../../world/store/lease.ts";
import { CHARACTER_MIGRATIONS } from "../../world/store/migrations.ts";
import { PostgresStore } from "../../world/store/postgres.ts";
import { LeaseLostError } from "../../world/store/store.ts";
import { checkMoveLog } from "./move_log_suite.ts";
import { checkPluginQueries } from "./plugin_query_suite.ts";
import { character, checkAccountStore, checkCharacterStore, checkRealmStore, part } from "./store_suite.ts";

const SOURCES = [AUTH_MIGRATIONS, CHARACTER_MIGRATIONS];

/** Runs `use` on a pool of its own. */
export async function withPool<T>(url: string, use: (sql: Sql) => Promise<T>): Promise<T> {
  const sql = await connectDatabase(url);
  try {
    return await use(sql);
  } finally {
    await sql.end({ timeout: 0 });
  }
}

/** Polls for what a heartbeat does in the background. */
async function eventually(test: () => boolean | Promise<boolean>) {
  for (let tries = 0; !await test(); tries++) {
    assert.ok(tries < 1000, `Still waiting for ${test}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

async function openStore(sql: Sql, realmId: number, options: Partial<LeaseOptions> = {}) {
  const usual = {
    sql,
    realmId,
    clock: new VirtualClock(),
    holderId: "here",
    onlineCount: () => 0,
    onLost: () => {},
  };
  return new PostgresStore(sql, await RealmLease.take({ ...usual, ...options }));
}

/** `url` names an empty database. */
export function checkDatabase(t: Deno.TestContext, url: string) {
  return withPool(url, async (sql) => {
    const clock = new VirtualClock();
    let realmId = 10;
    await checkMigrations(t, url, sql);
    await checkCharacterStore(t, () => openStore(sql, ++realmId));
    await checkMoveLog(t, sql, (id) => openStore(sql, id));
    await checkAccountStore(t, new PostgresAccounts(sql, clock), clock);
    await checkRealmStore(t, new PostgresRealms(sql));
    await checkPluginQueries(t, sql);
    await checkLease(t, sql);
    await checkRealmEdits(t, new PostgresRealms(sql));
  });
}

async function checkMigrations(t: Deno.TestContext, url: string, sql: Sql) {
  await t.step("of four processes that start at once, one migrates", async () => {
    const counts = await Promise.all([1, 2, 3, 4].map(() => withPool(url, (own) => migrate(own, SOURCES))));
    assert.equal(counts.filter((count) => count > 0).length, 1);
    assert.equal(await migrate(sql, SOURCES), 0);
  });

  await t.step(
    "an older database is migrated, wholly or not at all; a newer or edited one is refused",
    async () => {
      const path = await Deno.makeTempDir(),
        write = (name: string, text: string) => Deno.writeTextFile(`${path}/${name}`, text);
      const sources = [...SOURCES, { owner: "pets", folder: pathToFileURL(`${path}/`) }];
      await write("0001_pets.sql", "create table pets (id integer);\n");
      assert.equal(await migrate(sql, sources), 1);
      await write("0002_names.sql", "alter table pets add name text;");
      await write("0003_broken.sql", "alter table nothing add name text;");
      await assert.rejects(migrate(sql, sources), /"nothing" does not exist/);
      await assert.rejects(sql`select name from pets`, /"name" does not exist/);
      await Deno.remove(`${path}/0003_broken.sql`);
      await write("0001_pets.sql", "create table pets (id integer);\r\n");
      assert.equal(await migrate(sql, sources), 1);
      await Deno.remove(`${path}/0002_names.sql`);
      await assert.rejects(migrate(sql, sources), /newer than this program: it has migration 2 of pets/);
      await assert.rejects(migrate(sql, SOURCES), /newer than this program/);
      await write("0001_pets.sql", "create table pets (id bigint);");
      await assert.rejects(migrate(sql, sources), /migration 1 of pets has changed/);
      await Deno.remove(path, { recursive: true });
    },
  );
}

async function checkLease(t: Deno.TestContext, sql: Sql) {
  const status = async (accountId = 1) => {
    const [{ isOnline, onlineCount, characterCount }] = await new PostgresRealms(sql).list(accountId);
    return [isOnline, onlineCount, characterCount];
  };
  const expire = () =>
    sql`update characters.leases set expires_at = now() - interval '1 s' where realm_id = 1`;

  await t.step("the realm list follows the lease, its heartbeat and the account's characters", async () => {
    assert.deepEqual(await status(), [false, 0, 0]);
    const clock = new VirtualClock(), store = await openStore(sql, 1, { clock, onlineCount: () => 42 });
    for (const name of ["Ann", "Gone"]) await store.create(character(name), { bags: part(1) }, 10);
    await store.delete(1, 2);
    assert.deepEqual([await status(), await status(2)], [[true, 0, 1], [true, 0, 0]]);
    await expire();
    assert.deepEqual(await status(), [false, 0, 1]);
    await clock.advance(5000);
    await eventually(async () => (await status()).join() === "true,42,1");
    await store.lease.release();
    assert.deepEqual(await status(), [false, 0, 1]);
  });

  await t.step("completing a logon saves its key and gives the realm list", async () => {
    const accounts = new PostgresAccounts(sql),
      find = async () => (await accounts.lookUp("KEYED", "")).account!;
    await createAccount(accounts, "KEYED", "x");
    for (const key of [new Uint8Array(40).fill(1), new Uint8Array(40).fill(2)]) {
      const [{ id, characterCount }] = await completionInPostgres(sql)((await find()).id, key);
      assert.deepEqual([id, characterCount, (await find()).sessionKey], [1, 0, key]);
    }
    await sql`delete from realm.accounts where name = 'KEYED'`;
  });

  await t.step(
    "a second world is kept off, a restart takes over, and the fenced one writes nothing",
    async () => {
      let losses = 0;
      const clock = new VirtualClock(),
        old = await openStore(sql, 1, { clock, holderId: "one", onLost: () => losses++ });
      await assert.rejects(
        openStore(sql, 1, { holderId: "two" }),
        /Realm 1 is being served by another world process/,
      );
      const restarted = await openStore(sql, 1, { holderId: "one" });
      const batch = { characters: [{ id: 1, parts: { bags: part(2) } }], counters: { item: 5 } };
      await assert.rejects(old.save(batch), LeaseLostError);
      await assert.rejects(old.create(character("Late"), {}, 10), LeaseLostError);
      await assert.rejects(old.delete(1, 1), LeaseLostError);
      assert.deepEqual((await restarted.list(1, ["bags"])).map(({ parts }) => parts), [{ bags: part(1) }]);
      assert.deepEqual((await restarted.realm()).counters, {});
      await clock.advance(5000);
      await eventually(() => losses === 1);
      await old.lease.release();
      await restarted.save(batch);
      await expire();
      await openStore(sql, 1, { holderId: "two" });
      await assert.rejects(restarted.save(batch), LeaseLostError);
    },
  );

  await t.step("a save that fails in one place commits nothing", async () => {
    const store = await openStore(sql, 1, { holderId: "two" });
    await assert.rejects(
      store.save({ characters: [{ id: 1, parts: { bags: part(3) } }], counters: { item: 0.5 } }),
    );
    assert.deepEqual((await store.load(1, 1))?.parts, { bags: part(2) });
  });
}

async function checkRealmEdits(t: Deno.TestContext, realms: PostgresRealms) {
  await t.step("an edit of a realm outlasts a start, until its setting changes", async () => {
    const settings = { id: 200, name: "Set", address: "", port: 8085 };
    const shown = (
      { name, address, port, type }: Record<"name" | "address" | "port" | "type", unknown>,
    ) => [name, address, port, type];
    await realms.add({ id: 200, name: "Added", address: "a.example", type: 1 });
    assert.deepEqual(shown(await realms.declare({ ...settings, name: "Mangosaur" })), [
      "Added",
      "a.example",
      8085,
      1,
    ]);
    await realms.edit({ id: 200, port: 9 });
    assert.deepEqual(shown(await realms.declare(settings)), ["Set", "a.example", 9, 1]);
    assert.deepEqual(shown(await realms.declare({ ...settings, port: 10 })), ["Set", "a.example", 10, 1]);
    await realms.declare({ id: 199, name: "Older", port: 1 });
    await realms.edit({ id: 199, type: 6 });
    const declared = async (type: number) => (await realms.declare({ id: 199, name: "Older", type })).type;
    assert.deepEqual([await declared(0), await declared(1), await declared(0)], [6, 1, 0]);
    await assert.rejects(realms.add({ name: "Set" }), /Another realm is named "Set"/);
    await assert.rejects(realms.add({ id: 200, name: "Other" }), /realm 200 already/);
    await assert.rejects(realms.edit({ id: 200, address: "a.example:1" }), /with no port/);
    await assert.rejects(realms.edit({ id: 201, port: 1 }), /no realm 201/);
  });
}
