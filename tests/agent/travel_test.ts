import { offset, SITES } from "../../data/starter/land/sites.ts";
import { onGround } from "../../data/starter/places.ts";
import assert from "node:assert/strict";
import { ASHFOOT_ROOST, TANSY_ROOST, TOWN_ROOST } from "../../data/starter/tables/flights.ts";
import { distance } from "../../lib/geometry.ts";
import { summarise } from "../../mcp/summary/mod.ts";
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

agentTest(
  "an agent swims at the surface, dives for what lies beneath, and comes up again",
  { content: () => ({ creatureSpawns: [] }) },
  async ({ sdk, state, realm, clock }) => {
    const player = realm.playerOf(state.self), deep = offset(SITES.island, 30, 0);
    teleport(realm.world, player, { ...onGround(offset(SITES.island, 80, 0)), orientation: 0 });
    await sdk.waitForNearby({ name: "Shoal of Perch" });
    expectStatus(await sdk.moveTo(offset(SITES.island, 50, 0)), "arrived");
    const startedAt = clock.now();
    expectStatus(await sdk.moveTo(deep), "arrived");
    // Twenty yards take 2.9 s on foot, and 4.2 s in the water, whose surface is at 35.
    assert.ok(clock.now() - startedAt > 4200);
    assert.deepEqual([player.z, state.self.swimming, state.self.drownsAt], [33.5, true, undefined]);
    assert.ok(player.motion.info.flags & 0x20_0000);

    await sdk.moveTo(onGround(offset(deep, 0, 4)));
    assert.ok(player.z < 30 && state.self.drownsAt);
    await sdk.moveTo(offset(deep, 0, 4));
    await new Promise((resolve) => clock.after(1000, resolve));
    assert.deepEqual([player.z, state.self.drownsAt], [33.5, undefined]);
    await sdk.moveTo(SITES.island);
    assert.deepEqual([state.self.swimming, player.motion.info.flags], [undefined, 0]);
  },
);
