/** Restarts, crashes and replays. */
import assert from "node:assert/strict";
import { CREATURES } from "../../data/starter/ids.ts";
import { GAME } from "../../world/game.ts";
import { Simulation } from "../../world/kernel/simulation.ts";
import { stateHash } from "../../world/kernel/state_hash.ts";
import { pluginHost } from "../../world/plugins/host/host.ts";
import { Sandbox } from "../../world/plugins/sandbox/sandbox.ts";
import { PlayerField, UnitField } from "../../world/protocol/fields.ts";
import { purseOf } from "../support/belongings.ts";
import { gives, startStaff, typed } from "../support/gm.ts";
import { pluginFile, withPlugins } from "../support/plugins.ts";
import { startRealm } from "../support/realm.ts";

const install = (realm, ...file) => realm.clock.run(realm.server.plugins.install(pluginFile(...file)));

const BANK = `
  command("borrow", { help: "Lends." }, ({ player }) => {
    player.giveMoney(10);
    for (const { storage } of [player, world]) storage.set("lent", (storage.get("lent") ?? 0) + 10);
  });
  command("owed", { help: "Tells." }, ({ player }) =>
    [player.money, player.storage.get("lent") ?? 0, world.storage.get("lent") ?? 0].join(" "));`;

Deno.test("plugins, their creatures and their values outlast a restart, and a time with plugins off", async () => {
  const options = withPlugins({}, []), { plugins } = options;
  await using staff = await startStaff(options);
  const { realm } = staff;
  await install(realm, `${BANK} defineCreature({ key: "teller", name: "Teller", at: world.starts });`);
  await realm.clock.run(realm.server.plugins.enable("hello"));
  await realm.clock.run(realm.server.plugins.disable("hello"));
  await typed(staff.bob, ".borrow");
  const before = realm.server.plugins.list();

  Object.assign(realm.options, { plugins: undefined });
  let bob = await staff.restart(staff.bob);
  assert.doesNotMatch(await typed(bob, ".owed"), /10/);
  Object.assign(realm.options, { plugins });
  bob = await staff.restart(bob);
  await gives(bob, ".owed", /^10 10 10$/);
  assert.deepEqual(realm.server.plugins.list(), before);
  assert.ok(bob.nearest(before.at(-2).owns.creatures[0].entry));
});

/** From now on nothing reaches the store, as when the process has died. */
function crash({ store }) {
  store.save = () => Promise.resolve();
  return () => delete store.save;
}

async function comeBack(realm, client, mend) {
  await realm.stopWorld();
  mend();
  await realm.startWorld();
  const again = await realm.lobby(client.account);
  await again.enter(client.guid);
  return again;
}

Deno.test("a stored value is saved with the change that it belongs to, whenever the world dies", async () => {
  await using realm = await startRealm(withPlugins({}, []));
  await install(realm, BANK);
  let client = await realm.player();
  for (const ms of [0, 1000, 3000, 6000]) {
    await typed(client, ".borrow");
    await realm.clock.advance(ms);
    const mend = crash(realm);
    await typed(client, ".borrow");
    client = await comeBack(realm, client, mend);
    const purse = purseOf(client);
    assert.equal(await typed(client, ".owed"), `${purse} ${purse} ${purse}`);
  }
  assert.equal(purseOf(client), 30, "All that had a second to be saved");
});

Deno.test("a crash undoes neither a vow nor a Hardcore death that was seen", async () => {
  await using staff = await startStaff(withPlugins({}, []));
  const { realm } = staff;
  await realm.clock.run(realm.server.plugins.enable("ruleset"));
  let cat = await realm.player({ name: "Cat" });
  await gives(cat, ".ruleset hardcore", /is Hardcore/);
  cat = await comeBack(realm, cat, crash(realm));
  await gives(cat, ".ruleset normal", /is Hardcore/);

  void realm.server.command("die", { name: "operator", level: 4, on: "Cat" });
  await realm.clock.until(() => cat.field(UnitField.HEALTH) === 0);
  cat = await comeBack(realm, cat, crash(realm));
  assert.ok(cat.field(UnitField.HEALTH) <= 1, "A ghost has 1");
});

Deno.test("a death that a plugin deals is heard of and saved before it is seen", async () => {
  await using realm = await startRealm(withPlugins({}, []));
  await install(
    realm,
    `command("smite", { help: "Kills." }, ({ player }) => player.kill());
    command("deaths", { help: "Counts." }, ({ player }) => "Deaths: " + player.storage.get("deaths"));
    on("death", ({ player }) => { player.storage.set("deaths", 1); player.save(); });`,
  );
  let cat = await realm.player({ name: "Cat" });
  void realm.server.command("smite", { name: "operator", level: 4, on: "Cat" });
  await realm.clock.until(() => cat.field(UnitField.HEALTH) === 0);
  cat = await comeBack(realm, cat, crash(realm));
  await gives(cat, ".deaths", /Deaths: 1/);
});

const DICE = `
  on("experience", (event) => event.amount += Math.floor(Math.random() * 100) + Date.now() % 7);
  command("spin", { help: "Never ends." }, ({ player }) => { for (;;) player.giveMoney(1); });
  command("roll", { help: "Pays." }, ({ player }) => void player.giveMoney(Math.floor(Math.random() * 1000)));`;
const NOWHERE = { write() {}, holdUntilCommitted() {}, departed() {} };

Deno.test("a replay has the same hashes, also where a call overran in real time", async () => {
  const ticks = [], live = [], log = [];
  let slowness = 0, realTime = 0;
  const plugins = { overrunMs: 1000, stopwatch: () => realTime += slowness };
  await using realm = await startRealm(withPlugins({
    plugins,
    onTick: (inputs) => live.push((ticks.push(inputs) - 1) % 20 === 0 ? stateHash(realm.world) : ""),
  }, log));
  await install(realm, DICE);
  const client = await realm.player();
  await client.kill(client.nearest(CREATURES.shoat));
  for (const line of [".roll", ".spin", ".roll"]) await typed(client, line);
  slowness = 1500;
  await typed(client, ".roll");
  const purse = purseOf(client);
  await typed(client, ".roll");
  await realm.clock.advance(2000);
  assert.equal(log.at(-1), "error trial: Disabled. A call held the world up for 1500 ms.");
  assert.ok(purse > 0 && purse === purseOf(client) && client.field(PlayerField.XP) > 50);

  const sandbox = await Sandbox.create();
  const host = pluginHost({ takeSandbox: () => sandbox, stopwatch: Math.random, onCallTimed() {} });
  const { content, clientData: { geography }, world: { settings }, clock } = realm;
  const simulation = new Simulation(
    { content: { ...content }, geography, settings, seed: 1, unixMs: clock.startUnixMs, counters: {} },
    [...GAME, host],
    { save() {}, errand() {}, fault: assert.ifError, stopwatch: Math.random },
  );
  const replayed = ticks.map((inputs, tick) => {
    simulation.tick(inputs.map((input) => input.kind === "enter" ? { ...input, outlet: NOWHERE } : input));
    return tick % 20 === 0 ? stateHash(simulation.world) : "";
  });
  assert.deepEqual(replayed, live);
});
