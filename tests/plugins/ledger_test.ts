import assert from "node:assert/strict";
import { CREATURES, ITEMS } from "../../data/starter/ids.ts";
import { expectStatus } from "../support/agent.ts";
import { commanded, pluginTest, relog } from "../support/plugins.ts";

const shop = (name, item) => `
  defineCreature({ key: "${name}", name: "${name}", sells: [{ item: ${ITEMS.bread} }], at: [world.starts[0]] });
  addWares(${CREATURES.trader}, [{ item: ${item}, price: 7 }]);
  command("call${name.toLowerCase()}", { help: "Summons." }, ({ player }) => world.summon("${name}", player));`;

pluginTest(
  "an upgrade replaces what a plugin has added, and an uninstall removes exactly it",
  {},
  async (bench) => {
    const { realm, install, wait } = bench, tess = await bench.enter(), { sdk, state } = tess;
    const trader = await sdk.waitForNearby({ entry: CREATURES.trader });
    await sdk.moveTo(trader);
    const seen = async () => {
      await wait(1);
      return {
        wares: (await sdk.vendorList(trader)).items.map(({ itemId }) => itemId),
        names: state.units().map(({ name }) => name).filter((name) => /^(Abe|Bea|Cid)$/.test(name)).sort(),
        templates: realm.world.content.creatures.size,
      };
    };
    const { wares, templates } = await seen();

    const { owns } = await install(shop("Abe", ITEMS.rewardSword));
    assert.deepEqual(owns.wares.map(({ items }) => items), [[ITEMS.rewardSword], [ITEMS.bread]]);
    await install(shop("Cid", ITEMS.rewardBoots), "other");
    await commanded(tess, ".callabe");
    assert.deepEqual(await seen(), {
      wares: [ITEMS.rewardBoots, ITEMS.rewardSword, ...wares],
      names: ["Abe", "Abe", "Cid"],
      templates: templates + 2,
    });

    await install(shop("Bea", ITEMS.rewardStaff));
    assert.deepEqual(await seen(), {
      wares: [ITEMS.rewardStaff, ITEMS.rewardBoots, ...wares],
      names: ["Bea", "Cid"],
      templates: templates + 2,
    });

    await realm.server.plugins.uninstall("trial");
    assert.deepEqual(await seen(), {
      wares: [ITEMS.rewardBoots, ...wares],
      names: ["Cid"],
      templates: templates + 1,
    });
    await realm.server.plugins.disable("other");
    assert.deepEqual(await seen(), { wares, names: [], templates });
  },
);

pluginTest("a plugin's foe is fought, comes back, and can be removed in the fight", {}, async (bench) => {
  await bench.install(`
    defineCreature({
      key: "foe", name: "Sparring Boar", like: ${CREATURES.shoat}, isFriendly: false, respawnSeconds: 20,
      at: [world.starts[0]],
    });
    on("kill", ({ player, creature }) => creature.key === "foe" && player.giveMoney(3));`);
  const { sdk, state } = await bench.enter();
  const foe = () => sdk.waitForNearby({ name: "Sparring Boar", alive: true }, { timeout: 21_000 });
  expectStatus(await sdk.killTarget(await foe(), { timeout: 90_000 }), "killed");
  const fight = sdk.killTarget(await foe());
  await bench.wait(3);
  await bench.realm.server.plugins.uninstall("trial");
  await fight;
  await bench.wait(30);
  assert.deepEqual([state.money, state.self.inCombat, state.units({ name: "Sparring Boar" })], [
    3,
    false,
    [],
  ]);
});

pluginTest(
  "stored values outlast an uninstall, but not a purge, and are one plugin's own",
  {},
  async (bench) => {
    const counter = (word) => `
    command("${word}", { help: "Counts." }, ({ player }) => [player, world].map(({ storage }) => {
      storage.set("count", (storage.get("count") ?? 0) + 1);
      return storage.get("count");
    }).join(" "));`;
    const { plugins } = bench.realm.server,
      tess = await bench.enter(),
      otto = await bench.enter({ name: "Otto" });
    await bench.install(counter("one"));
    await bench.install(counter("two"), "other");
    assert.deepEqual(
      [await commanded(tess, ".one"), await commanded(otto, ".one"), await commanded(tess, ".two")],
      ["1 1", "1 2", "1 1"],
    );
    await plugins.uninstall("trial");
    await relog(tess);
    await bench.install(counter("one"));
    assert.equal(await commanded(tess, ".one"), "2 3");

    await otto.sdk.logout();
    await plugins.uninstall("trial", true);
    await bench.install(counter("one"));
    await otto.sdk.createSession({ character: "Otto" });
    assert.deepEqual(
      [await commanded(tess, ".one"), await commanded(otto, ".one"), await commanded(tess, ".two")],
      ["1 1", "1 2", "2 2"],
    );
  },
);
