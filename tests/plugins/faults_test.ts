import assert from "node:assert/strict";
import { CREATURES } from "../../data/starter/ids.ts";
import { invitationConsidered } from "../../world/features/groups/api.ts";
import { expectStatus, hunt } from "../support/agent.ts";
import { allHeard, commanded, lastHeard, pluginFile, pluginTest } from "../support/plugins.ts";

/** QuickJS has no line for a loop's own jump, and gives that of the call before it. */
const LOOP_LINES = "[67]";
/** Each is put on line 7, after the call has asked for several things. */
const FAULTS = {
  "throws": ['throw new TypeError("no luck");', /TypeError: no luck/],
  "throws what is no error": ["throw null;", /no error/, 3],
  "loops": ["while (true) String(1);", /out of fuel/, LOOP_LINES],
  "loops, and catches its own end": [
    "while (true) try { while (true) String(1); } catch { /* Again. */ }",
    /out of fuel/,
    LOOP_LINES,
  ],
  "loops within a regular expression": ['/(a+)+$/.test("a".repeat(50) + "b");', /out of fuel/],
  "loops within a builtin": ['"a".repeat(400_000).indexOf("a".repeat(200_000) + "b");', /out of fuel/],
  "recurses": ["(function deeper(): number { return deeper() + 1; })();", /stack overflow|too deeply/],
  "recurses within a builtin": ['JSON.parse("[".repeat(90_000));', /stack overflow|too deeply/],
  "hoards memory": [
    "globalThis.hoard = [1, 2, 3].map(() => new ArrayBuffer(12_000_000));",
    /32 MB of memory/,
  ],
  "gives a count that is no number": ["player.giveMoney(NaN);", /giveMoney: copper/],
  "names an item that is not there": ['player.giveItem("Nothing Much");', /no item "Nothing Much"/],
  "sends a player off the map": ["player.teleport({ map: 0, x: 1e9, y: 0 });", /teleport: to\.x/],
  "says too much": ['player.tell("x".repeat(100_000));', /longer than 100000/],
  "floods a chat box": ['for (let i = 0; i < 10; i++) player.tell("\\n".repeat(1000));', /out of fuel/],
  "hides its fault behind one who has left": [
    'try { new player.constructor(999).name; } catch { /* Gone. */ } throw new Error("own");',
    /: own\./,
  ],
  "summons an army": [
    `for (let n = 0; n < 150; n++) world.summon(${CREATURES.wolf}, player);`,
    /out of fuel/,
    LOOP_LINES,
  ],
  "is async": ["return Promise.resolve();", /cannot be async/, 3],
};

for (const [name, [code, cause, line = 7]] of Object.entries(FAULTS)) {
  pluginTest(`a plugin that ${name} loses the call whole, and is disabled in the end`, {}, async (bench) => {
    await bench.install(`
      command("try", { help: "Tries." }, ({ player }) => {
        player.giveMoney(100);
        player.storage.set("tried", true);
        world.announce("Too early."); player.kill();
        ${code}
      });
      command("look", { help: "Looks." }, ({ player }) => "Tried: " + player.storage.get("tried"));`);
    await bench.realm.server.plugins.enable("hello");
    const tess = await bench.enter(), otto = await bench.enter({ name: "Otto" });
    const hunting = hunt(otto.sdk, CREATURES.shoat).then(() => "done", String);

    assert.match(await commanded(tess, ".try"), /The plugin trial failed, and nothing was changed/);
    assert.match(bench.log[0], new RegExp(`^warn trial: Lost a call\\. trial\\.ts:${line}: `));
    assert.match(bench.log[0], cause);
    assert.equal(await commanded(tess, ".look"), "Tried: undefined");
    for (let more = 0; more < 4; more++) await commanded(tess, ".try");
    assert.match(
      bench.log.at(-1),
      new RegExp(`^error trial: Disabled\\. It had 5 faults.* trial\\.ts:${line}: `),
    );
    assert.match(bench.realm.server.plugins.list().at(-2).cause, cause);
    assert.doesNotMatch(await commanded(tess, ".look"), /Tried/);
    assert.deepEqual([tess.state.money, tess.state.self.health > 0], [0, true]);

    assert.equal(await hunting, "done");
    assert.equal(allHeard(otto), "Welcome.\nHello, Otto! This is visit number 1.");
    assert.equal(await commanded(otto, ".hello"), "In the world now: 2.");
  });
}

pluginTest("a veto or a change is lost with its call", {}, async ({ install, enter }) => {
  await install(`
    on("chat", (event) => {
      if (event.text === "veto") event.veto(); else event.text = "changed";
      throw new Error("late");
    });`);
  const tess = await enter(), otto = await enter({ name: "Otto" });
  for (const text of ["veto", "change"]) {
    await commanded(tess, text);
    assert.equal(lastHeard(otto), text);
  }
});

pluginTest("actions that set each other off are cut short", {}, async ({ install, enter, log, wait }) => {
  await install(`
    on("experience", ({ player }) => player.giveExperience(1));
    command("chain", { help: "Goes." }, ({ player }) => player.giveExperience(1));`);
  const tess = await enter(), before = tess.state.self.xp;
  await commanded(tess, ".chain");
  await wait(1);
  assert.match(log.join("\n"), /set each other off/);
  assert.equal(tess.state.self.xp - before, 8);
});

pluginTest("naming one who has left loses the call, and is no fault", {}, async (bench) => {
  await bench.install(`
    on("login", ({ player }) => after(30, () => { world.announce("Too early."); player.tell("Hi"); }));`);
  const tess = await bench.enter();
  await tess.sdk.logout();
  await bench.wait(20);
  const otto = await bench.enter({ name: "Otto" });
  await bench.wait(15);
  assert.deepEqual([bench.log, allHeard(otto)], [[], "Welcome."]);
});

pluginTest("a player who asks without end cannot wear a veto down", {}, async (bench) => {
  await bench.install(`
    on("groupInvite", ({ veto }) => { for (let i = 0; i < 20_000; i++); veto(); });`);
  for (const name of ["Tess", "Otto"]) await bench.enter({ name });
  const { world } = bench.realm.server.simulation, [host, guest] = world.players.values();
  let granted = 0;
  for (let tick = 0; tick < 40; tick++) {
    for (let i = 0; i < 50; i++) granted += Number(!invitationConsidered.isRefusedIn(world, host, { guest }));
    await bench.wait(0.05);
  }
  assert.deepEqual([bench.log, granted], [[], 0]);
});

pluginTest("a capability that the manifest lacks is named", {}, async ({ install, enter, log }) => {
  await install('command("pay", { help: "Pays." }, ({ player }) => player.giveMoney(5));', "trial", [
    "commands",
  ]);
  const tess = await enter();
  await commanded(tess, ".pay");
  assert.deepEqual([log, tess.state.money], [
    [`warn trial: Lost a call. trial.ts:3: This needs "items" among the manifest's capabilities.`],
    0,
  ]);
  await assert.rejects(install('on("chat", () => {});', "spy", []), /spy\.ts:3: This needs "chat"/);
});

pluginTest("a plugin's code reaches nothing of the host's", {}, async ({ install, log }) => {
  await install(`
    const names = ["Deno", "process", "fetch", "require", "WebAssembly", "setTimeout", "eval", "Function", "send"];
    console.log(names.filter((name) => name in globalThis), (() => {}).constructor === Object);`);
  assert.deepEqual(log, ["info trial: [] true"]);
});

const REFUSED = {
  "let a = ;": /trial\.ts:3: /,
  "enum Colour { Red }": /no enum/,
  'import fs from "node:fs";': /trial\.ts:3: .*can import only "mangosaur"/,
  'import { Player } from "mangosaur";': /trial\.ts:3: .*import it as `type Player`/,
  'throw new Error("early");': /trial\.ts:3: early/,
  "for (;;);": /trial\.ts:\d: It ran out of fuel/,
  'on("logon", () => {});': /trial\.ts:3: on: event: .*"login"/,
  'world.announce("Hi");': /top level only declares/,
  'command("tele", { help: "Mine." }, () => {});': /\.tele is the game's/,
  'defineCreature({ key: "a", name: "A", like: 7 });': /no creature 7/,
  [`// ${"x".repeat(300_000)}`]: /longer than a plugin may be/,
};

pluginTest(
  "a failed install or reload leaves the old version running",
  {},
  async ({ realm, install, enter }) => {
    await install(`
    let count = 0;
    command("count", { help: "Counts." }, () => String(++count));
    defineCreature({ key: "old", name: "Old Faithful", at: world.starts });`);
    const tess = await enter(), { plugins } = realm.server;
    let count = 0;
    for (const [code, cause] of Object.entries(REFUSED)) {
      await assert.rejects(install(code), cause);
      await assert.rejects(async () => await plugins.reload("trial", pluginFile(code)), cause);
      assert.equal(await commanded(tess, ".count"), String(++count));
    }
    await assert.rejects(plugins.reload("trial", pluginFile("", "other")), /now names itself other/);
    // The first would end a process that stripped its types, and the second hang it.
    for (const code of ["(".repeat(50_000) + "1" + ")".repeat(50_000), "a?(b):c=>".repeat(40) + "1"]) {
      await assert.rejects(plugins.install({ path: "deep.ts", code }), /deep\.ts/);
    }
    await assert.rejects(plugins.install({ path: "bare.ts", code: "let a;" }), /bare\.ts has no manifest/);
    await assert.rejects(plugins.enable("nothing"), /no plugin "nothing"\. There are: enchanter, hello/);
    assert.equal(tess.state.units({ name: "Old Faithful" }).length, 1);
    expectStatus(await tess.sdk.say("Still here"), "said");
  },
);
