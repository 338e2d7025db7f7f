/** The smallest input of each kind of fault that fuzzing has shown. */
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { readBackup } from "../../app/backup/file.ts";
import { formatRecord, readRecord } from "../../app/lab/record.ts";
import { IN_PROCESS_URL } from "../../bridge/server/in_process.ts";
import { MAPS } from "../../data/client/dbc/places.ts";
import { readDbc } from "../../data/client/dbc/file.ts";
import { collisionOn } from "../../data/client/collision.ts";
import { FolderFiles } from "../../data/client/files.ts";
import { NAV_FORMAT } from "../../data/client/nav/format.ts";
import { checkedPatch } from "../../data/client/nav/patch.ts";
import { unpackSpells } from "../../data/client/packed_spells.ts";
import { AuraType } from "../../data/client/spell_codes.ts";
import { Solids } from "../../data/client/solids.ts";
import { readTile } from "../../data/client/tile_file.ts";
import { Binary } from "../../data/extract/binary.ts";
import { readAdt } from "../../data/extract/formats/adt.ts";
import { readWmoRoot } from "../../data/extract/formats/wmo.ts";
import { noGaps } from "../../data/extract/job.ts";
import { explode } from "../../data/extract/mpq/explode.ts";
import { BlockFlag, unpack } from "../../data/extract/mpq/sectors.ts";
import { Scenery } from "../../data/extract/scenery.ts";
import { applySql } from "../../data/import/apply.ts";
import { Database } from "../../data/import/engine/database.ts";
import { prepareStarterData } from "../../data/starter/prepare.ts";
import { Level } from "../../lib/access.ts";
import { concatBytes, utf8 } from "../../lib/bytes.ts";
import { parseJson } from "../../lib/json.ts";
import { hasRight } from "../../world/features/guilds/state.ts";
import { Grid } from "../../world/kernel/grid.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import { sendTo } from "../../world/rules/motion/transit.ts";
import { OPERATOR_SECRET, startStage } from "../support/agent.ts";
import { chunk, f32, u32, zeros } from "../support/made_client/bytes.ts";
import { buildingFiles } from "../support/made_client/models.ts";
import { DATA_FOLDER, startRealm } from "../support/realm.ts";
import { imploded } from "./inputs/archives.ts";
import { CLIENT_FILES } from "./inputs/maps.ts";
import { asFile } from "./inputs/scratch.ts";

const TILE = { row: 31, column: 31 };
const refusal = (message) => ({ name: "UserError", message });

Deno.test("PKWARE's streams are read, and none gives more than its sector holds", () => {
  const text = (hex) => new TextDecoder().decode(explode(Uint8Array.fromHex(hex), 99));
  // The example of zlib's blast.c, and one with coded literals that node-pkware packed.
  assert.equal(text("00048224258f807f"), "AIAIAIAIAIAIA");
  assert.equal(
    text("0105202a5b20f54002c087e6158aed198e82df234a1e31378517f00f"),
    "Quiz é: the cat, the hat, the bat.",
  );
  assert.throws(() => text("00041f000000"), /copies from before its start/);
  assert.throws(() => text("00048224"), /ends early/);
  assert.throws(() => explode(imploded(zeros(5200), 4), 4096), /more than 4096 bytes/);
});

Deno.test("the size that an archive claims for a file asks for no buffer", () => {
  const block = {
    offset: 0,
    storedSize: 4,
    size: 2 ** 40,
    flags: BlockFlag.COMPRESSED | BlockFlag.SINGLE_UNIT,
  };
  assert.throws(() => unpack(new Binary(u32(8), "a.mpq"), block, "b", 512), refusal(/b cannot be unpacked/));
});

Deno.test("a table's records cannot each hold a copy of one long text", () => {
  const records = new Uint8Array(new Uint32Array(100 * MAPS.fields).fill(1).buffer);
  const strings = utf8(`\0${"x".repeat(100_000)}\0`);
  const file = concatBytes(
    utf8("WDBC"),
    u32(100, MAPS.fields, MAPS.recordBytes, strings.length),
    records,
    strings,
  );
  assert.throws(() => readDbc(MAPS, file, "Map.dbc"), refusal(/Map\.dbc .* far more text/));
});

Deno.test("a client's small files cannot ask for endless scenery or heights", () => {
  const root = (...more) =>
    new Binary(concatBytes(chunk("MVER", u32(17)), chunk("MOHD", zeros(64)), ...more), "a");
  assert.throws(() => readWmoRoot(root(chunk("MODS", zeros(32 * 257)))), refusal(/more than 256 sets/));
  assert.throws(
    () => readWmoRoot(root(chunk("MODN", zeros(2000).fill(65)), chunk("MODD", zeros(40)))),
    refusal(/a name is longer than 1024 bytes/),
  );

  const transform = { position: { x: 9, y: 9, z: 0 }, rotation: [0, 0, 0, 1], scale: 1 };
  const [[, hall]] = buildingFiles("a", 1, [], [Array(500).fill({ file: "b", ...transform })]);
  function faultsOf(read, buildings, props) {
    const gaps = noGaps();
    assert.equal(new Scenery({ read }, []).collisionOn(TILE, buildings, props, gaps), undefined);
    return [...gaps.faults].join();
  }
  const halls = Array(500).fill({ file: "a.wmo", transform, propSet: 0 });
  assert.match(
    faultsOf((name) => name === "a.wmo" && new Binary(hall, name), halls, []),
    /row 31 and column 31, with a\.wmo, is left bare: it has more than 200,000 models/,
  );
  const giant = { file: "bench.m2", transform: { ...transform, scale: 3e38 } };
  assert.match(faultsOf((name) => new Binary(CLIENT_FILES.get(name), name), [], [giant]), /has no end/);

  const land = CLIENT_FILES.get("land.adt").slice(), first = new Binary(land, "").u32(92);
  for (const at of [120, 144]) land.set(f32(3e38), first + at);
  assert.throws(() => readAdt(new Binary(land, "a.adt")), refusal(/a number is too large/));
});

Deno.test("our own files are checked beneath their checksums", async () => {
  await prepareStarterData(DATA_FOLDER);
  const sound = new Uint8Array(readTile(new FolderFiles(DATA_FOLDER), NAV_FORMAT, 0, TILE)[0]);
  const firstPolygon = 100 + 12 * new Binary(sound, "").u32(28);
  for (
    const [at, bytes, message] of [
      [firstPolygon + 4, [255, 255], /points outside itself/],
      [firstPolygon + 16, [255, 127], /points outside itself/],
      [firstPolygon + 30, [7], /points outside itself/],
      [sound.length - 4, u32(2 ** 31), /points outside itself/],
      [100, f32(1e30), /lies far from it/],
    ]
  ) {
    const patch = sound.slice();
    patch.set(bytes, at);
    assert.throws(() => checkedPatch(patch), { name: "WireError", message });
  }
  const wide = [{ x: 0, y: 0, z: 0 }, { x: 533, y: 0, z: 0 }, { x: 0, y: 533, z: 0 }];
  assert.throws(
    () => new Solids(TILE, collisionOn(Array(2000).fill(wide), TILE)),
    /too many large triangles/,
  );
  for (const fields of [[{ toString: 0 }], ["__proto__"], ["id", "name"]]) {
    assert.equal(unpackSpells({ fields, effectFields: [], rows: [[[1]]] }), undefined);
  }
});

Deno.test("SQL that uses an operand twice at each of many levels is refused, or worked out once", async () => {
  async function run(sql) {
    const notes = [];
    await applySql(new Database(), "a.sql", [utf8(`${sql};`)], (note) => notes.push(note));
    return notes.join();
  }
  const nested = (before, after) => `${before.repeat(30)}1${after.repeat(30)}`;
  for (
    const sql of [
      `SELECT ${nested("(", " BETWEEN 0 AND 2)")}`,
      `SELECT 1 HAVING ${nested("CASE ", " WHEN 0 THEN 0 WHEN 1 THEN 1 END")}`,
      `SELECT ${nested("(SELECT ", " GROUP BY 1)")}`,
    ]
  ) await assert.rejects(run(sql), refusal(/line 1: The limit of [\d,]+ parts/));
  assert.match(await run(`SELECT ${nested("NULLIF(NULLIF(", ", 0), 0)")}`), /gives 1$/);
  // A default is one part, however many rows get it.
  const doubling = "INSERT INTO t SELECT a FROM t;".repeat(16);
  const table = `CREATE TABLE t (a int DEFAULT -2); INSERT INTO t VALUES (1); ${doubling}`;
  assert.match(await run(`${table} UPDATE t SET a = DEFAULT; SELECT SUM(a) FROM t`), /gives -131072$/);
});

Deno.test("an object that cannot become a text or a number is refused wherever JSON is read", async () => {
  assert.throws(() => parseJson('[{"t\\u006fString":0}]'), SyntaxError);
  assert.deepEqual(parseJson('{"text":"toString"}'), { text: "toString" });
  const odd = '{"toString":0}';
  await assert.rejects(
    readBackup(asFile(gzipSync(`{"format":"mangosaur backup","version":${odd}}\n`))),
    refusal(/damaged/),
  );
  await assert.rejects(
    readRecord(asFile(`{"format":"mangosaur-record","version":${odd}}`)),
    refusal(/no record/),
  );
  await using stage = await startStage();
  const response = await stage.bridge.fetch(`${IN_PROCESS_URL}/lease`, {
    method: "DELETE",
    headers: { authorization: `Bearer ${OPERATOR_SECRET}` },
    body: `{"token":{"length":${odd}}}`,
  });
  assert.equal((await response.json()).error, "invalid_json");
});

Deno.test("a lab's record with a sound checksum and a broken input names the line", async () => {
  const broken = [null, { kind: "packet" }, { kind: "packet", packet: { opcode: 1, body: "%" } }, {
    kind: "enter",
  }];
  for (const input of broken) {
    const text = formatRecord({ format: "mangosaur-record", version: 1 }, [{ tick: 1, inputs: [input] }], {
      ticks: 1,
    });
    await assert.rejects(readRecord(asFile(text)), refusal(/line 2 is no part of a record/));
  }
});

Deno.test("a damaged part is named, refuses the login, is kept, and leaves the character list open", async () => {
  await using realm = await startRealm({ settings: { logoutSeconds: 0 } });
  const client = await realm.player({ name: "Ann" }), id = Number(client.guid);
  await client.logOut();
  const { accountId } = realm.world.roster.get(id), sound = (await realm.store.load(accountId, id)).parts;
  for (
    const [name, json, message] of [
      [
        "spells",
        '{"known":[],"cooldowns":{}}',
        /^Its spells cannot be read.*: cooldowns is missing, or of the wrong/,
      ],
      ["flight", "[1]", /^Its flight cannot be read.*: all of it is missing/],
      ["listing", '{"level":', /^Its listing cannot be read/],
      ["pets", '{"pets":[{"number":"1"}]}', /: pets\.0\.number is missing/],
    ]
  ) {
    const parts = { ...sound, [name]: { ...sound[name], json } };
    await realm.store.save({ characters: [{ id, parts }], counters: {} });
    const again = await realm.lobby(client.account);
    assert.equal((await again.ask(m.CMSG_CHAR_ENUM, {}, m.SMSG_CHAR_ENUM)).characters[0].name, "Ann");
    await again.ask(m.CMSG_PLAYER_LOGIN, { guid: client.guid }, m.SMSG_CHARACTER_LOGIN_FAILED);
    assert.match(realm.faults.pop().message, message);
    assert.deepEqual((await realm.store.load(accountId, id)).parts, parts);
  }
});

Deno.test("a damaged record is named, and stops the start", async () => {
  await using realm = await startRealm();
  await realm.store.save({
    characters: [],
    records: [{ kind: "guild", id: 7, version: 1, json: "{}" }],
    counters: {},
  });
  await assert.rejects(realm.startWorld(), refusal(/^The realm's guild 7 cannot be read.*: id is missing/));
});

Deno.test("what stands at a place far off the map is found once, and nowhere on it", () => {
  const grid = new Grid();
  grid.add("far", 0, 1e21);
  assert.deepEqual([grid.cellsNear(0, 1e21, 100), grid.cellsNear(0, 17_000, 100)], [[["far"]], []]);
});

Deno.test("a member saved with a rank that its guild lacks has the rights of the lowest", () => {
  const guild = { ranks: [{ rights: 3 }, { rights: 1 }] };
  assert.deepEqual([1, 2].map((right) => hasRight(guild, { rank: 99 }, right)), [true, false]);
});

Deno.test("a frightened player stands still while its client loads another map", async () => {
  await using realm = await startRealm();
  const client = await realm.player({ name: "Ann" }), { spells, creatureSpawns } = realm.content;
  const fear = spells.values().find(({ effects }) => effects.some(({ aura }) => aura === AuraType.MOD_FEAR));
  void realm.server.command(`aura ${fear.id}`, { name: "operator", level: Level.CONSOLE, on: "Ann" });
  await client.expect(m.SMSG_MONSTER_MOVE, ({ guid }) => guid === client.guid);
  const player = realm.playerOf(client), place = creatureSpawns.find(({ map }) => map !== 0);
  client.loadsAtOnce = false;
  sendTo(realm.world, player, place, realm.world.map(place.map));
  await realm.clock.advance(1500);
  assert.deepEqual([player.map.id, player.x, player.y], [place.map, place.x, place.y]);
});
