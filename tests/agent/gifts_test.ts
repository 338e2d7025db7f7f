import assert from "node:assert/strict";
import { RED_PAPER } from "../../data/content/items.ts";
import { ITEMS } from "../../data/starter/ids.ts";
import { transfer } from "../../world/rules/inventory/transfer.ts";
import { agentTest, countOf, expectStatus } from "../support/agent.ts";

agentTest("an agent wraps a gift and opens it", {}, async ({ realm, sdk, state }) => {
  const goods = [{ item: RED_PAPER, count: 1 }, { item: ITEMS.guildTabard, count: 1 }];
  transfer(realm.world, realm.playerOf(state.self), (plan) => plan.give(goods, "npc"));
  await sdk.contacts();
  expectStatus(await sdk.wrapItem("Fellowship Tabard", "Red Paper"), "done");
  assert.deepEqual([countOf(state, "Red Parcel"), countOf(state, "Fellowship Tabard")], [1, 0]);
  expectStatus(await sdk.unwrapItem("Red Parcel"), "done");
  assert.deepEqual([countOf(state, "Red Parcel"), countOf(state, "Fellowship Tabard")], [0, 1]);
});
