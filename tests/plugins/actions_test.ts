import assert from "node:assert/strict";
import { CREATURES, ITEMS, QUESTS, SPELLS } from "../../data/starter/ids.ts";
import { countOf } from "../support/agent.ts";
import { marketContent, WARES } from "../support/market.ts";
import { allHeard, commanded, pluginTest } from "../support/plugins.ts";

/** `run` has a plugin work out an expression, with `player` at hand, and gives its value. */
function actionTest(name, options, play) {
  pluginTest(name, options, async (bench) => {
    const tess = await bench.enter();
    await play(tess, async (code) => {
      await bench.install(
        `command("run", { help: "Runs." }, ({ player }) => JSON.stringify(${code}) ?? "null");`,
      );
      await commanded(tess, ".run");
      assert.deepEqual(bench.log, []);
      return JSON.parse(allHeard(tess).split("\n").findLast((line) => /^(\[|null)/.test(line)));
    }, bench);
  });
}

actionTest("a plugin reads a character", {}, async (_, run) => {
  const fields = "name, level, race, class, team, accountLevel, isAlive, isInCombat, money".split(", ");
  assert.deepEqual(
    await run(`[${fields.map((each) => `player.${each}`)}, player.health === player.maxHealth]`),
    ["Tess", 1, "human", "warrior", "alliance", 0, true, false, 0, true],
  );
  assert.deepEqual(
    await run(`[player.hasDoneQuest(${QUESTS.kill}), player.group.map(({ name }) => name),
      world.player("tESS") === player, isPlayer(player), world.player("Nobody") ?? "none"]`),
    [false, ["Tess"], true, true, "none"],
  );
});

actionTest(
  "goods are given and taken, and what does not fit goes by mail",
  { content: marketContent },
  async ({ sdk, state }, run) => {
    assert.deepEqual(
      await run(`[player.giveMoney(70), player.takeMoney(71), player.takeMoney(20), player.money,
      player.giveItem("gem", 25), player.takeItem("Gem", 26), player.takeItem(${WARES.gem}, 3), player.countItem("Gem"),
      player.giveItem("Crown"), player.giveItem("Crown")]`),
      [true, false, true, 50, true, false, true, 22, true, false],
    );
    assert.deepEqual([state.money, countOf(state, "Gem"), countOf(state, "Crown")], [50, 22, 1]);

    await run(`[Array.from({ length: 16 }, () => player.giveItem("Blade")),
    world.mail("tess", { subject: "Wages", money: 9 })]`);
    const { mails } = await sdk.mailList();
    assert.equal(countOf(state, "Blade") + mails.filter(({ item }) => item?.name === "Blade").length, 16);
    await sdk.takeMail(mails.find(({ subject }) => subject === "Wages").mailId);
    assert.equal(state.money, 59);
  },
);

actionTest(
  "a character is taught, buffed, moved, killed and revived",
  {},
  async ({ state }, run, { wait }) => {
    const { x } = state.self.position, ward = SPELLS.rimeWard;
    await run(`void [player.learnSpell(${ward}), player.addAura(${ward}, 5), player.giveExperience(400),
    player.teleport({ map: player.place.map, x: player.place.x + 20, y: player.place.y })]`);
    assert.deepEqual(await run(`[player.knowsSpell(${ward}), player.hasAura(${ward})]`), [true, true]);
    assert.deepEqual([state.self.level, Math.round(state.self.position.x - x)], [2, 20]);
    await wait(5);
    assert.deepEqual(await run(`[player.hasAura(${ward}), player.cast(${ward})]`), [false, null]);
    assert.deepEqual(await run(`[player.hasAura(${ward}), player.removeAura(${ward})]`), [true, null]);
    assert.deepEqual(await run(`[player.hasAura(${ward}), player.kill()]`), [false, null]);
    assert.equal(state.self.health, 0);
    await run("void [player.revive(), player.heal()]");
    assert.equal(state.self.health, state.self.maxHealth);
  },
);

actionTest("a creature is summoned, speaks, attacks and goes", {}, async (tess, run, { wait }) => {
  const { sdk, state } = tess, wolves = () => state.units({ entry: CREATURES.wolf, maxDistance: 5 });
  await run(`world.summon(${CREATURES.wolf}, player, 10)`);
  assert.equal(wolves().length, 1);
  await run("null");
  assert.equal(wolves().length, 0, "A reload takes a plugin's summons away");

  await sdk.setTarget(await sdk.waitForNearby({ entry: CREATURES.shoat }));
  await run('void [player.target.yell("Oink!"), player.target.attack(player)]');
  await wait(1);
  assert.match(allHeard(tess), /Oink!/);
  assert.equal(state.self.inCombat, true);
  const { guid } = state.target;
  await run("player.target.despawn()");
  assert.equal(state.unit(guid), undefined);
});

pluginTest(
  "a long menu has pages, and an option meets what holds when it is chosen",
  {},
  async ({ install, enter, order, wait }) => {
    await install(`
    defineCreature({ key: "clerk", name: "Clerk", at: [world.starts[0]] });
    on("gossip", ({ player, creature, menu }) => {
      if (creature.key !== "clerk") return;
      menu.text = "Pick one, $N.";
      if (player.level === 1) menu.option("For the new", () => player.giveItem(${ITEMS.hide}));
      for (let n = 1; n <= 40; n++) menu.option("Coin " + n + ".", () => player.giveMoney(n));
    });`);
    const tess = await enter(), { sdk, state } = tess, carried = state.bag().items.length;
    await sdk.waitForNearby({ name: "Clerk" });
    let menu = await sdk.gossipHello("Clerk");
    assert.match(menu.text, /^Pick one, /);
    await order("levelup", tess);
    await sdk.gossipSelect("Clerk", "For the new");
    menu = await sdk.gossipHello("Clerk");
    while (!menu.options.some(({ text }) => text === "Coin 40.")) {
      ({ menu } = await sdk.gossipSelect("Clerk", menu.options.at(-1).text));
    }
    await sdk.gossipSelect("Clerk", "Coin 40.");
    await wait(1);
    assert.deepEqual([state.money, state.bag().items.length], [40, carried]);
  },
);

actionTest("a mailbox holds 200 letters, also where one call sends them all", {}, async (_, run) => {
  const sent = 'Array.from({ length: 205 }, () => world.mail("Tess", { subject: "More" }))';
  assert.deepEqual(await run(`[${sent}.filter(Boolean).length]`), [200]);
});

const ELSEWHERE = 1;

actionTest(
  "what a call does to a player after sending it to another map is not lost",
  { content: ({ maps }) => ({ maps: new Map(maps).set(ELSEWHERE, { ...maps.get(0), id: ELSEWHERE }) }) },
  async (_, run) => {
    const ward = SPELLS.rimeWard;
    await run(`void [player.teleport({ ...player.place, map: ${ELSEWHERE} }), player.addAura(${ward})]`);
    assert.deepEqual(await run(`[player.place.map, player.hasAura(${ward})]`), [ELSEWHERE, true]);
  },
);
