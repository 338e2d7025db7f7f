import assert from "node:assert/strict";
import { ASHFOOT_ROOST, TANSY_ROOST, TOWN_ROOST } from "../../data/starter/tables/flights.ts";
import { distance } from "../../lib/geometry.ts";
import { summarise } from "../../mcp/summary.ts";
import { transfer } from "../../world/rules/inventory/transfer.ts";
import { teleport } from "../../world/rules/motion/orders.ts";
import { agentTest, expectStatus } from "../support/agent.ts";

agentTest("an agent finds the flight masters, and flies two hops", {}, async ({ sdk, state, realm }) => {
  const player = realm.playerOf(state.self);
  async function visit(roost, name) {
    teleport(realm.world, player, { ...roost, orientation: 0 });
    return expectStatus(await sdk.flightDestinations(await sdk.waitForNearby({ name })), "listed");
  }
  assert.deepEqual((await visit(ASHFOOT_ROOST, "Grub Tailwind")).destinations, []);
  await visit(TOWN_ROOST, "Petra Layover");
  const { here, destinations } = await visit(TANSY_ROOST, "Wilf Updraught");
  assert.equal(here, "Tansy Camp");
  assert.deepEqual(destinations.map(({ name, cost, hops }) => [name, cost, hops]), [["Middling", 10, 1], [
    "Ashfoot Camp",
    20,
    2,
  ]]);
  expectStatus(await sdk.activateTaxi("Wilf", "Atlantis"), "no_route");
  expectStatus(await sdk.activateTaxi("Wilf", "Ashfoot"), "not_enough_money");

  transfer(realm.world, player, (plan) => plan.earn(30));
  expectStatus(await sdk.activateTaxi("Wilf", "Ashfoot"), "arrived");
  assert.ok(distance(state.self.position, ASHFOOT_ROOST) < 0.5);
  expectStatus(await sdk.activateTaxi("Grub", "Middling", { wait: false }), "flying");
  assert.match(summarise(state), /Flying\./);
  await sdk.waitForNearby({ name: "Petra Layover" }, { timeout: 20_000 });
  assert.ok(state.self.flying && distance(state.self.position, player) < 16);
  assert.equal(state.money, 0);
});
