/** Databases for the tests of moving and of backups, and a realm on the virtual clock with what one holds. */
import { MIGRATIONS } from "../../../app/migrations.ts";
import { movePlayers, type MoveRequest } from "../../../app/moving/mod.ts";
import { PostgresAccounts } from "../../../auth/accounts/postgres.ts";
import { type CharacterScreen, withCharacterScreen } from "../../../bridge/client/login/character_screen.ts";
import type { ClientOptions } from "../../../bridge/client/options.ts";
import { connectDatabase, type Sql } from "../../../data/db/connect.ts";
import { migrate } from "../../../data/db/migrate.ts";
import { starterTables } from "../../../data/starter/client_tables.ts";
import { type Clock, systemClock } from "../../../lib/clock.ts";
import { randomSecret } from "../../../lib/crypto.ts";
import { tcp } from "../../../lib/net/tcp.ts";
import { RealmLease } from "../../../world/store/lease.ts";
import { PostgresStore } from "../../../world/store/postgres.ts";
import type { NewCharacter } from "../../../world/store/store.ts";
import { corpusPath } from "../corpus.ts";
import type { TestPostgres } from "../postgres.ts";
import type { Site } from "../processes.ts";
import { type RealmOptions, startRealm, type TestRealm } from "../realm.ts";

export const CORPUS_REALM = ["classicrealmd", "classiccharacters"].map((name) =>
  corpusPath(`cmangos-realm/${name}.sql.gz`)
);

export interface TestDatabase extends AsyncDisposable {
  readonly sql: Sql;
  readonly url: string;
}

export async function newDatabase(server: TestPostgres, { isMigrated = true } = {}): Promise<TestDatabase> {
  const name = `test_${randomSecret().slice(0, 12)}`, admin = await connectDatabase(server.url);
  await admin.unsafe(`create database ${name}`).finally(() => admin.end());
  const url = server.url.replace(/\w+$/, name), sql = await connectDatabase(url);
  if (isMigrated) await migrate(sql, MIGRATIONS);
  return { sql, url, [Symbol.asyncDispose]: () => sql.end() };
}

export function move(
  sql: Sql,
  files: readonly string[],
  more: Partial<MoveRequest> = {},
  clock: Clock = systemClock,
) {
  return movePlayers(sql, { files, realmId: 1, content: "auto", ...more }, () => {}, clock);
}

export async function runWorld(sql: Sql, realmId: number = 1, holderId: string = "test") {
  const lease = await RealmLease.take({
    sql,
    clock: systemClock,
    realmId,
    holderId,
    onlineCount: () => 0,
    onLost() {},
  });
  return { store: new PostgresStore(sql, lease), [Symbol.asyncDispose]: () => lease.release() };
}

/** Every row of every table, as text. */
export async function everything(sql: Sql, but: readonly string[] = []): Promise<Record<string, string[]>> {
  const tables = await sql<{ name: string }[]>`
    select schemaname || '.' || tablename as name from pg_tables where schemaname !~ '^(pg_|information_schema)' order by 1`;
  const all: Record<string, string[]> = {};
  await sql.begin(async (sql) => {
    await sql`select set_config('timezone', 'UTC', true), set_config('datestyle', 'ISO', true)`;
    for (const { name } of tables.filter(({ name }) => !but.includes(name))) {
      all[name] = (await sql.unsafe(`select row_to_json(each.*)::text as row from ${name} each`)).map((
        { row },
      ) => row).sort();
    }
  });
  return all;
}

/** It reads through the real stores, and gives their twins the same ids. */
export async function realmFrom(sql: Sql, realmId: number, options: RealmOptions = {}): Promise<TestRealm> {
  const realm = await startRealm({ ...options, settings: { logoutSeconds: 0, ...options.settings } });
  await realm.stopWorld();
  const names = new Map((await sql`select id, name from realm.accounts`).map(({ id, name }) => [id, name]));
  for (let id = 1; id <= Math.max(...names.keys()); id++) {
    const { account } = await new PostgresAccounts(sql).lookUp(names.get(id) ?? "", "");
    await realm.accounts.add([
      account ?? { name: `#${id}`, salt: new Uint8Array(), verifier: new Uint8Array() },
    ]);
  }
  await using world = await runWorld(sql, realmId);
  const { characters, records, counters } = await world.store.realm();
  let lastId = 0;
  for (const { id, ...character } of characters) {
    while (++lastId < id) {
      await realm.store.create({ ...character, name: "", accountId: 0 }, {}, 1);
      await realm.store.delete(0, lastId);
    }
    await realm.store.create(character, (await world.store.load(character.accountId, id))!.parts, Infinity);
  }
  await realm.store.save({ characters: [], records, counters });
  await realm.startWorld();
  return realm;
}

export function newCharacter(name: string, accountId: number): NewCharacter {
  const appearance = { skin: 0, face: 0, hairStyle: 0, hairColour: 0, facialHair: 0 };
  return { name, accountId, race: 1, class: 1, gender: 0, appearance };
}

/** At the character screen of a realm that the site serves. */
export function atScreen<T>(
  site: Site,
  account: string,
  password: string,
  work: (screen: CharacterScreen) => Promise<T>,
): Promise<T> {
  const auth = { host: "127.0.0.1", port: site.ports.auth };
  const options = {
    network: tcp,
    clock: systemClock,
    auth,
    clientData: { tables: starterTables() },
  } as unknown as ClientOptions;
  return withCharacterScreen(options, { account, password }, work);
}

export function charactersAt(site: Site, account: string, password: string) {
  return atScreen(site, account, password, (screen) => screen.list());
}
