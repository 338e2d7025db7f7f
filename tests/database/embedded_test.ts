import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { connectDatabase, embeddedDatabaseUrl } from "../../data/db/connect.ts";
import { startEmbeddedDatabase } from "../../data/db/embedded/server.ts";
import { int32, message, SYNC } from "../../data/db/embedded/wire.ts";
import { concatBytes, utf8 } from "../../lib/bytes.ts";
import { tcp } from "../../lib/net/tcp.ts";
import { VirtualClock } from "../../lib/virtual_clock.ts";
import { checkDatabase, withPool } from "./sql_suite.ts";

const host = "127.0.0.1", password = "p@ss/word?";
const STARTUP = concatBytes(int32(9), int32(3 << 16), Uint8Array.of(0)), PASSWORD = message("p", password);
const query = (text: string) => message("Q", text);
const parse = (name: string, text: string) => message("P", name, text, new Uint8Array(2));
const execute = (name: string) =>
  concatBytes(message("B", "", name, new Uint8Array(6)), message("E", "", int32(0)));

/** A client that can stop anywhere, as a driver will not. */
async function rawClient(port: number) {
  let heard = "", isClosed = false, wake = () => {};
  const link = await tcp.connect({ host, port }, () => ({
    received: (bytes) => (heard += new TextDecoder().decode(bytes), wake()),
    closed: () => (isClosed = true, wake()),
  }));
  /** Resolves with what was heard, once that holds `awaited` or the connection is closed. */
  async function send(awaited: string, ...parts: Uint8Array[]) {
    heard = "";
    link.write(concatBytes(...parts));
    while (!heard.includes(awaited) && !isClosed) await new Promise<void>((resolve) => wake = resolve);
    return heard;
  }
  return { send, close: () => (link.close(), send("the end")) };
}

async function admittedClient(port: number) {
  const client = await rawClient(port);
  await client.send("Z\0\0\0\x05I", STARTUP, PASSWORD);
  return client;
}

// One test with steps, since making a cluster takes seconds.
Deno.test("the embedded database", async (t) => {
  const folder = await Deno.makeTempDir(), clock = new VirtualClock();
  const start = (at = folder, port = 0) =>
    startEmbeddedDatabase({ folder: at, address: { host, port }, password, clock });
  // What a first start leaves when it is killed half-way.
  fs.mkdirSync(join(folder, "cluster"));
  fs.writeFileSync(join(folder, "cluster", "PG_VERSION"), "19\n");
  fs.writeFileSync(join(folder, "unfinished"), "");
  const database = await start(), { port } = database, url = embeddedDatabaseUrl({ host, port }, password);
  const sql = await connectDatabase(url),
    notes = async () => (await sql`select text from notes`).map(({ text }) => text);

  await checkDatabase(t, url);
  await sql`create table notes (text text)`;

  await t.step("a second start on its folder or port is refused", async () => {
    await assert.rejects(start(), (error: Error) => error.message.includes(`${folder} is in use`));
    await assert.rejects(start(join(folder, "other"), port), Deno.errors.AddrInUse);
  });

  await t.step("nothing runs without the password", async () => {
    await assert.rejects(
      connectDatabase(embeddedDatabaseUrl({ host, port }, "guess")),
      /authentication failed/,
    );
    const insert = query("insert into notes values ('intruder')");
    for (
      const opening of [[insert], [STARTUP, insert], [STARTUP, message("p", ""), insert], [
        utf8("GET / HTTP/1.1"),
      ]]
    ) {
      assert.doesNotMatch(await (await rawClient(port)).send("INSERT", ...opening), /INSERT/);
    }
    assert.deepEqual(await notes(), []);
  });

  await t.step("clients at once each get their own answers, prepared or not, between errors", async () => {
    const urls = [url, url, url.replace("prepare=true", "prepare=false")];
    await Promise.all(
      urls.map((each, client) =>
        withPool(each, (own) =>
          Promise.all(Array.from({ length: 150 }, async (_, i) => {
            const n = 1000 * client + i;
            if (i % 10 === 0) return assert.rejects(own`select 1 / (${n}::integer * 0)`, /division by zero/);
            const rows = await (i % 3
              ? own`select ${n}::integer as n`
              : own.begin((tx) =>
                tx`select ${n}::integer as n`
              ));
            assert.equal(rows[0].n, n);
          })))
      ),
    );
  });

  await t.step("two clients may give different statements one name, and leave none behind", async () => {
    const clients = [await admittedClient(port), await admittedClient(port)];
    for (const [i, { send }] of clients.entries()) {
      await send("Z", parse("same", `select 'raw client ${i}'`), SYNC);
    }
    for (const [i, { send }] of clients.entries()) {
      assert.match(await send("Z", execute("same"), SYNC), RegExp(`raw client ${i}`));
    }
    for (const { close } of clients) await close();
    let left = 1;
    for (let tries = 0; left > 0 && tries < 100; tries++) {
      left = (await sql`select from pg_prepared_statements where name like '%same'`).count;
    }
    assert.equal(left, 0);
  });

  await t.step("what a client leaves unfinished is rolled back", async () => {
    const insert = "insert into notes values ('unfinished')", flush = message("H");
    const endings: [string, ...Uint8Array[]][] = [
      ["INSERT", query(`begin; ${insert}`)],
      ["INSERT", parse("", insert), execute(""), flush],
      ["syntax error", query(`begin; ${insert}`), parse("", "nonsense"), flush],
    ];
    for (const ending of endings) {
      const client = await admittedClient(port);
      assert.match(await client.send(...ending), RegExp(ending[0]));
      await client.close();
      assert.deepEqual(await notes(), []);
    }
  });

  await t.step("a client that stalls in a transaction is cut off, and the others go on", async () => {
    const client = await admittedClient(port);
    await client.send("INSERT", query("begin; insert into notes values ('stalled')"));
    const waiting = notes(), farewell = client.send("the end");
    await clock.advance(10_000);
    assert.deepEqual(await waiting, []);
    assert.match(await farewell, /25P03/);
  });

  await t.step("a commit reaches the disk before it is acknowledged", async () => {
    const { fsyncSync } = fs, wal = join(folder, "cluster", "pg_wal"), synced: number[] = [];
    fs.fsyncSync = (descriptor) => (synced.push(fs.fstatSync(descriptor).ino), fsyncSync(descriptor));
    await sql`insert into notes values ('kept')`.finally(() => fs.fsyncSync = fsyncSync);
    assert.ok(fs.readdirSync(wal).some((name) => synced.includes(fs.statSync(join(wal, name)).ino)));
  });

  await t.step("it vacuums and checkpoints by itself", async () => {
    await sql`create table churn as select generate_series(1, 5000) as n`;
    await sql`delete from churn`;
    const [{ before }] = await sql`select pg_current_wal_lsn()::text as before`;
    await clock.advance(60_000);
    const [after] = await sql`
      select pg_relation_size('churn')::integer as size, redo_lsn >= ${before}::pg_lsn as moved from pg_control_checkpoint()`;
    assert.deepEqual(after, { size: 0, moved: true });
  });

  await sql.end();
  await database.close();

  await t.step("the next start finds the data, and refuses a cluster of another version", async () => {
    const again = await start();
    const rows = await withPool(
      embeddedDatabaseUrl({ host, port: again.port }, password),
      (own) => own`select text from notes`,
    );
    await again.close();
    assert.deepEqual([...rows], [{ text: "kept" }]);
    fs.writeFileSync(join(folder, "cluster", "PG_VERSION"), "99\n");
    await assert.rejects(start(), /made by Postgres 99/);
  });

  await t.step("a database that cannot be reached is named, and its password is not", async () => {
    for (const secret of ["hunter2", "hunter2/x", "hunter2?x", "x@hunter2", "hunter2#x"]) {
      await assert.rejects(
        connectDatabase(`postgres://me:${secret}@${host}:${port}/game`),
        (error: Error) => {
          assert.match(
            error.message,
            /"game" at 127.0.0.1:\d+ as "me": nothing is listening|not of the form/,
          );
          return error.name === "UserError" && !error.message.includes("hunter2");
        },
      );
    }
  });

  await Deno.remove(folder, { recursive: true });
});
