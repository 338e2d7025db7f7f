import assert from "node:assert/strict";
import { CREATURES, ITEMS } from "../../data/starter/ids.ts";
import { countOf, expectStatus } from "../support/agent.ts";
import { allHeard, commanded, lastHeard, pluginTest, relog } from "../support/plugins.ts";

const QUARTERMASTER = "Quartermaster Gratis", ENCHANTER = "Glimmer Vane";

pluginTest(
  "the bundled plugins are listed, and change nothing until enabled",
  {},
  async ({ realm, enter, wait }) => {
    assert.deepEqual(
      realm.server.plugins.list().map(({ name, isEnabled }) => [name, isEnabled]),
      [["enchanter", false], ["hello", false], ["ruleset", false], ["vendor", false]],
    );
    const tess = await enter();
    await wait(2);
    assert.equal(allHeard(tess), "Welcome.");
    assert.doesNotMatch(tess.state.units().map(({ name }) => name).join(), /Gratis|Glimmer|Marrow/);
  },
);

pluginTest("hello counts a character's visits", {}, async ({ realm, enter, wait }) => {
  await realm.server.plugins.enable("hello");
  const tess = await enter();
  await wait(1);
  assert.equal(lastHeard(tess), "Hello, Tess! This is visit number 1.");
  await relog(tess);
  assert.equal(lastHeard(tess), "Hello, Tess! This is visit number 2.");
  await enter({ name: "Otto" });
  assert.equal(await commanded(tess, ".hello"), "In the world now: 2.");
});

pluginTest(
  "vendor gives wares that nobody buys back, and buffs",
  {},
  async ({ realm, enter, wait, order }) => {
    await realm.server.plugins.enable("vendor");
    const tess = await enter(), { sdk, state } = tess, money = state.money;
    await sdk.waitForNearby({ name: QUARTERMASTER });
    assert.equal(
      expectStatus(await sdk.buyItem(QUARTERMASTER, "Bluebell Cordial", { count: 2 }), "bought").cost,
      0,
    );
    expectStatus(await sdk.buyItem(QUARTERMASTER, "Pinch of Goose Down"), "bought");
    assert.equal(countOf(state, "Bluebell Cordial"), 2);

    await sdk.gossipHello(QUARTERMASTER);
    expectStatus(await sdk.gossipSelect(QUARTERMASTER, "blessings"), "selected");
    await wait(1);
    assert.ok(state.self.auras.some(({ spellId }) => spellId === 40502));

    const trader = await sdk.waitForNearby({ entry: CREATURES.trader });
    await sdk.moveTo(trader);
    await sdk.sellItem(trader, "Bluebell Cordial");
    assert.equal(state.money, money);
    await order(`additem ${ITEMS.hide}`, tess);
    expectStatus(await sdk.sellItem(trader, realm.content.items.get(ITEMS.hide).name), "sold");
  },
);

pluginTest("enchanter enchants what is worn, for good", {}, async ({ realm, enter, wait, order }) => {
  await realm.server.plugins.enable("enchanter");
  const tess = await enter(), { sdk, state } = tess;
  await sdk.waitForNearby({ name: ENCHANTER });
  assert.deepEqual((await sdk.gossipHello(ENCHANTER)).options, []);
  await order("levelup 9", tess);
  await order(`additem ${ITEMS.foundBracers}`, tess);
  expectStatus(await sdk.equipItem("Bracers"), "equipped");
  const { options: [piece] } = expectStatus(await sdk.gossipHello(ENCHANTER), "opened");
  const { menu: { options: [recipe] } } = await sdk.gossipSelect(ENCHANTER, piece.text);
  expectStatus(await sdk.gossipSelect(ENCHANTER, recipe.text), "selected");
  await wait(1);
  assert.match(lastHeard(tess), new RegExp(`now has ${recipe.text}`));
  await realm.server.plugins.uninstall("enchanter");
  await relog(tess);
  const enchanted = state.bag().equipment.filter(({ enchantments }) => enchantments?.length);
  assert.deepEqual(enchanted.map(({ name }) => name), [piece.text.replace(/ \(.*/, "")]);
});
