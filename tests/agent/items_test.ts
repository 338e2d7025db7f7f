import assert from "node:assert/strict";
import { CREATURES } from "../../data/starter/ids.ts";
import { agentTest, countOf, expectStatus, hunt } from "../support/agent.ts";

agentTest("hides are sold, and the money buys bread", {}, async ({ sdk, state }) => {
  await sdk.moveTo("Osric");
  expectStatus(await sdk.vendorList("Osric"), "not_a_vendor");
  await sdk.moveTo("Bram");
  const { items } = expectStatus(await sdk.vendorList("Bram"), "listed");
  assert.deepEqual([items[0].name, items[0].price, items[0].buyCount], ["Barley Bannock", 20, 5]);
  expectStatus(await sdk.buyItem("Bram", "Bannock"), "not_enough_money");
  expectStatus(await sdk.buyItem("Bram", "Dragon"), "not_sold_here");
  assert.match((await sdk.buyItem("Bram")).hint, /^Name one of the wares: Barley Bannock/);
  expectStatus(await sdk.sellItem("Bram", "Dragon"), "item_not_found");

  while (countOf(state, "Scuffed Hide") < 2) await hunt(sdk, CREATURES.shoat);
  await sdk.moveTo({ x: -18, y: 27 });
  assert.equal(expectStatus(await sdk.sellItem("Bram", "Hide", 1), "sold").money, 5);
  assert.equal(expectStatus(await sdk.sellItem("Bram", "Hide"), "sold").money, 5);
  for (const gear of ["Sword", "Buckler"]) {
    expectStatus(await sdk.unequipItem(gear), "unequipped");
    expectStatus(await sdk.sellItem("Bram", gear), "sold");
  }
  assert.equal(expectStatus(await sdk.sellItem("Bram", "Brook Water", { count: 3 }), "sold").item.count, 3);
  assert.equal(expectStatus(await sdk.sellItem("Bram", "Brook Water", {}), "sold").item.count, 1);
  assert.equal(state.money, 5 + 5 + 6 + 2 + 4);
  assert.equal(expectStatus(await sdk.buyItem("Bram", "Bannock", { count: 1 }), "bought").cost, 20);
  assert.deepEqual([state.money, countOf(state, "Barley Bannock")], [2, 9]);
});

agentTest("what was sold by mistake is bought back", {}, async ({ sdk, state }) => {
  await sdk.moveTo("Bram");
  expectStatus(await sdk.buyBack("Bram", "Sword"), "not_sold");
  assert.equal((await sdk.sellItem("Bram", "Bannock", 99)).hint, "That stack holds only 4.");
  await sdk.unequipItem("Sword");
  await sdk.sellItem("Bram", "Sword");
  await sdk.sellItem("Bram", "Brook Water", 3);
  assert.deepEqual(state.bag().buyback.map(({ count, price }) => [count, price]), [[1, 6], [3, 3]]);
  assert.equal(expectStatus(await sdk.buyBack("Bram", "Sword"), "bought").cost, 6);
  expectStatus(await sdk.buyBack("Bram", "Brook Water"), "bought");
  assert.deepEqual([state.money, countOf(state, "Flask of Brook Water"), state.bag().buyback], [0, 4, []]);
  expectStatus(await sdk.equipItem("Sword"), "equipped");
});

agentTest("items are worn, moved, split, used and destroyed", {}, async ({ sdk, state }) => {
  const { bag, slot } = expectStatus(await sdk.unequipItem("Notched Camp Sword"), "unequipped");
  expectStatus(await sdk.unequipItem(bag, slot), "not_worn");
  assert.equal(expectStatus(await sdk.equipItem(bag, slot), "equipped").slot, 15);
  expectStatus(await sdk.equipItem(bag, slot), "no_item_at_slot");
  assert.ok(expectStatus(await sdk.equipItem("Bannock"), "not_equipped").reason);

  assert.equal(expectStatus(await sdk.moveItem("Bannock", 255, 30), "moved").slot, 30);
  expectStatus(await sdk.moveItem(255, 30, 255, 31, 1), "moved");
  const stacks = state.bag().items.filter(({ name }) => name === "Barley Bannock");
  assert.deepEqual(stacks.map(({ slot, count }) => [slot, count]), [[30, 3], [31, 1]]);
  expectStatus(await sdk.destroyItem(stacks[1]), "destroyed");
  expectStatus(await sdk.destroyItem("Bannock", { count: 1 }), "destroyed");

  expectStatus(await sdk.useItem("Sword"), "item_not_usable");
  expectStatus(await sdk.useItem("Bannock"), "cast");
  assert.deepEqual(state.self.auras.map(({ name }) => name), ["Eating"]);
  assert.equal(countOf(state, "Barley Bannock"), 1);
});
