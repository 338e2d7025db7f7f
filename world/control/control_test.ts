import assert from "node:assert/strict";
import { FOREVER } from "../../auth/accounts/store.ts";
import { Level } from "../../lib/access.ts";
import { controlClient, fromResponse, toRequest } from "../../lib/control/client.ts";
import { controlPlane } from "../../lib/control/plane.ts";
import { DUNGEON } from "../../tests/support/characters.ts";
import { startPit } from "../../tests/support/instances.ts";
import { startRealm } from "../../tests/support/realm.ts";
import { stateHash } from "../kernel/state_hash.ts";
import { PHASES } from "../kernel/simulation.ts";
import { TickMeter } from "../net/tick_meter.ts";
import { worldRoutes } from "./handlers.ts";
import * as pluginRoutes from "./plugin_routes.ts";
import * as routes from "./routes.ts";
import { watchStandings } from "./standings.ts";

const SOURCES = {
  belongingsOf: () => ({}),
  brains: () => Promise.resolve({ Bolt: { goal: { what: "rest" } }, Ash: {} }),
};

/** Calls as the operator, or as an account of the level given. */
function callOf(realm, level) {
  const plane = controlPlane({
    routes: worldRoutes(realm.server, 1, SOURCES),
    secrets: ["secret"],
    warn: (_, { error }) => realm.faults.push(error),
    logIn: (name) => Promise.resolve({ name, level }),
  });
  const login = level === undefined ? { secret: "secret" } : { account: "STAFF", password: "x" };
  return controlClient(
    async (request) => fromResponse(await plane(toRequest("http://world", request))),
    login,
  );
}

function watch(realm, orphans = []) {
  const source = {
    standings: (ids, hosts) => realm.accounts.standings(ids, hosts),
    orphans: () => Promise.resolve(orphans),
  };
  watchStandings(realm.server, realm.clock, source);
  return source;
}

const idOf = async (realm, { account }) => (await realm.accounts.lookUp(account, "")).account.id;

Deno.test("every declared route of the world is served", async () => {
  await using realm = await startRealm();
  const declared = Object.values({ ...routes, ...pluginRoutes }).flatMap(({ path }) => path ?? []);
  assert.deepEqual(
    worldRoutes(realm.server, 1, SOURCES).map(({ route }) => route.path).sort(),
    declared.sort(),
  );
});

Deno.test("a ban disconnects its account, in the world or before it, and nobody else", async () => {
  await using realm = await startRealm();
  const playing = await realm.player(), waiting = await realm.lobby(), innocent = await realm.player();
  const source = watch(realm), { standings } = source;
  source.standings = () => Promise.reject(new Error("the database is away"));
  for (const client of [playing, waiting]) {
    await realm.accounts.banAccount(await idOf(realm, client), FOREVER);
  }
  await realm.clock.advance(5000);
  assert.deepEqual([playing.isClosed, waiting.isClosed, innocent.isClosed], [false, false, false]);
  source.standings = standings;
  await realm.clock.advance(2500);
  assert.deepEqual([playing.isClosed, waiting.isClosed, innocent.isClosed], [true, true, false]);
  assert.deepEqual((await callOf(realm)(routes.ONLINE, {})).map(({ name }) => name), [innocent.name]);

  await realm.accounts.banAddress(realm.server.seats()[0].host, FOREVER);
  await realm.clock.advance(2500);
  assert.ok(innocent.isClosed);
});

Deno.test("a deleted account is disconnected, and its character's name is free", async () => {
  await using realm = await startRealm();
  const gone = await realm.player({ name: "Ann" }), accountId = await idOf(realm, gone);
  await realm.accounts.delete(accountId);
  watch(realm, [{ id: Number(gone.guid), accountId }]);
  await realm.clock.advance(2500);
  assert.ok(gone.isClosed);
  assert.equal(realm.world.roster.named("Ann"), undefined);
  assert.equal((await realm.player({ name: "Ann" })).name, "Ann");
});

Deno.test("a new level counts at once, and lasts through a relog", async () => {
  await using realm = await startRealm();
  const client = await realm.player(), id = await idOf(realm, client);
  const levelNow = async () => (await callOf(realm)(routes.ONLINE, {}))[0].accountLevel;
  watch(realm);
  for (const level of [Level.ADMINISTRATOR, Level.MODERATOR]) {
    await realm.accounts.setLevel(id, level);
    await realm.clock.advance(2500);
    assert.equal(await levelNow(), level);
  }
  await client.relog();
  assert.equal(await levelNow(), Level.MODERATOR);
});

Deno.test("staff command with their own level, and neither see nor kick those above it", async () => {
  await using realm = await startRealm();
  const boss = await realm.player({ name: "Boss" }), ann = await realm.player({ name: "Ann" });
  await realm.accounts.setLevel(await idOf(realm, boss), Level.ADMINISTRATOR);
  watch(realm);
  await realm.clock.advance(2500);
  const gm = callOf(realm, Level.GAME_MASTER),
    run = (line, on) => realm.clock.run(gm(routes.RUN_COMMAND, { line, on }));
  assert.deepEqual((await gm(routes.ONLINE, {})).map(({ name, address }) => [name, Boolean(address)]), [[
    "Ann",
    true,
  ], ["Boss", false]]);
  assert.ok((await gm(routes.LIST_COMMANDS, {})).every(({ level }) => level <= Level.GAME_MASTER));
  assert.match((await run("server shutdown 0")).lines[0], /too low/);
  assert.match((await run("kick", "Boss")).lines[0], /higher level/);
  assert.match((await run("announce stay", "target")).lines[0], /no character named "target".*quotes/);
  assert.ok((await run("kick", "ann")).ok);
  await realm.clock.advance(2000);
  assert.deepEqual([boss.isClosed, ann.isClosed], [false, true]);
});

Deno.test("inspection shows what a client sees, and changes nothing", async () => {
  await using realm = await startRealm();
  const client = await realm.player({ name: "Ann" }), call = callOf(realm);
  await realm.clock.advance(1000);
  const before = stateHash(realm.world), here = client.me.position;

  const [map] = await call(routes.INSPECT_MAPS, {});
  assert.equal(map.counts.player, 1);
  assert.equal((await call(routes.INSPECT_ENTITIES, { kind: "creature" })).total, map.counts.creature);

  const { rows } = await call(routes.INSPECT_ENTITIES, { near: "ann", radius: 40, limit: 200 });
  assert.ok(rows.length > 3 && rows[0].name === "Ann");
  assert.deepEqual(
    rows.map(({ distance }) => distance),
    rows.map(({ distance }) => distance).sort((a, b) => a - b),
  );
  for (const { x, y, distance } of rows) {
    assert.ok(Math.abs(Math.hypot(x - here.x, y - here.y) - distance) < 0.2 && distance <= 40);
  }
  const seen = rows.filter(({ kind, guid }) => kind === "creature" && client.objects.has(BigInt(guid)));
  assert.deepEqual((await call(routes.INSPECT_ENTITY, { guid: seen[0].guid })).viewers, ["Ann"]);
  const place = { map: map.id, x: here.x, y: here.y, radius: 40, offset: 1, limit: 2 };
  assert.deepEqual((await call(routes.INSPECT_ENTITIES, place)).rows, rows.slice(1, 3));

  const ann = await call(routes.INSPECT_PLAYER, { name: "ANN" });
  assert.deepEqual([ann.race, ann.class, ann.level, ann.account], ["human", "warrior", 1, client.account]);
  assert.equal((await call(routes.INSPECT_PLAYERS, { name: "zz" })).total, 0);
  assert.equal((await call(routes.INSPECT_TICK, { seconds: 1 })).ticks, 20);
  assert.deepEqual(await call(routes.INSPECT_BRAINS, { name: "bo" }), {
    total: 1,
    rows: [{ name: "Bolt", goal: { what: "rest" } }],
  });

  await assert.rejects(call(routes.INSPECT_ENTITIES, { x: 1 }), /either near, or map, x and y/);
  await assert.rejects(call(routes.INSPECT_ENTITY, { guid: "999" }), /Nothing in the world/);
  await assert.rejects(call(routes.INSPECT_PLAYER, { name: "Bob" }), /no character named "Bob"/);
  assert.equal(stateHash(realm.world), before);
});

Deno.test("the tick's profile is of the last minute", () => {
  const phaseMs = Object.fromEntries(PHASES.map((phase) => [phase, 0])), meter = new TickMeter(phaseMs);
  const tick = (ms) => {
    phaseMs.sight += ms;
    phaseMs.flush += 1;
    meter.note(0);
  };
  assert.deepEqual(meter.spread(60), { meanMs: 0, medianMs: 0, p99Ms: 0, maxMs: 0 });
  tick(5000);
  for (let n = 0; n < 1200; n++) tick(n % 100);
  const { ticks, overBudget, tick: whole, phases } = meter.profile(60);
  assert.deepEqual([ticks, overBudget, phases.flush.maxMs], [1200, 600, 1]);
  assert.deepEqual(whole, { meanMs: 50.5, medianMs: 50, p99Ms: 99, maxMs: 100 });
  assert.equal(meter.spread(1).meanMs, 90.5);
});

Deno.test("inspection tells the copies of a dungeon apart", async () => {
  await using pit = await startPit();
  const call = callOf(pit.realm);
  await pit.goIn(pit.ann, pit.bob);
  const found = async (route, query) =>
    (await call(route, query)).rows.map(({ name, copy }) => `${name} ${copy}`);
  assert.deepEqual(await found(routes.INSPECT_ENTITIES, { near: "Bob", kind: "player" }), ["Bob 2"]);
  assert.deepEqual(await found(routes.INSPECT_PLAYERS, { map: DUNGEON }), ["Ann 1", "Bob 2"]);
  assert.deepEqual(await found(routes.INSPECT_PLAYERS, { copy: 1 }), ["Ann 1"]);
  assert.deepEqual((await call(routes.INSPECT_MAPS, {})).map(({ id, copies }) => [id, copies]), [[DUNGEON, [
    1,
    2,
  ]]]);
});
