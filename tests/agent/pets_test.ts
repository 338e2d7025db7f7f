import assert from "node:assert/strict";
import { AuraType } from "../../data/client/spell_codes.ts";
import { CREATURES } from "../../data/starter/ids.ts";
import { onGround } from "../../data/starter/places.ts";
import { summarise } from "../../mcp/summary/mod.ts";
import { giveExperience } from "../../world/features/progress/api.ts";
import { transfer } from "../../world/rules/inventory/transfer.ts";
import { teleport } from "../../world/rules/motion/orders.ts";
import { agentTest, expectStatus } from "../support/agent.ts";
import { AT_ENEMY, aura, spell, SURE } from "../support/arena.ts";
import { knowing } from "../support/objects.ts";

const pause = ({ sdk }, timeout) => sdk.events.until(() => false, { timeout });

/** Makes it level 10, with money. */
function promote({ realm, state }) {
  const player = realm.playerOf(state.self);
  giveExperience(realm.world, player, 1_000_000);
  transfer(realm.world, player, (plan) => plan.earn(10_000));
}

/** Puts it beside the first spawn of a creature. */
async function visit(agent, entry) {
  const { realm, sdk, state } = agent;
  const { x, y } = realm.content.creatureSpawns.find((spawn) => spawn.entry === entry);
  teleport(realm.world, realm.playerOf(state.self), { ...onGround({ x: x + 2, y }), orientation: 0 });
  await pause(agent, 1000);
  return await sdk.waitForNearby((unit) => unit.entry === entry && unit.alive && !unit.ownerGuid);
}

agentTest("a hunter learns to tame, and keeps, commands and stables a beast", {
  class: "hunter",
  race: "dwarf",
}, async (agent) => {
  const { sdk, state } = agent;
  promote(agent);
  const trainer = await visit(agent, CREATURES.hunterTrainer);
  for (const name of ["Win Over", "Whistle", "Titbit"]) {
    expectStatus(await sdk.buySpell(trainer, name), "learned");
  }
  expectStatus(await sdk.petCommand("stay"), "no_pet");
  expectStatus(await sdk.castSpell("Win Over", await visit(agent, CREATURES.shoat)), "cast");
  expectStatus(await sdk.renamePet("Rexж"), "bad_name");
  expectStatus(await sdk.renamePet("Truffle"), "renamed");
  const prey = await visit(agent, CREATURES.shoat);
  expectStatus(await sdk.castSpell("Win Over", prey), "another_summon_active");
  expectStatus(await sdk.setPetAutocast("Nip", false), "set");
  expectStatus(await sdk.setPetStance("passive"), "set");
  assert.deepEqual(state.self.pet!.spells.map(({ autocast }) => autocast), [false, true]);
  assert.match(
    summarise(state),
    /Pet: Truffle, level \d, health \d+\/\d+, passive, unhappy \(eats meat, fruit\), loyalty 1, \d+ yd. Its spells: Nip, Hackles/,
  );
  expectStatus(await sdk.petCast("Nip", prey), "ordered");
  expectStatus(await sdk.petAttack(prey), "attacking");
  await sdk.waitForNearby(({ guid, alive }) => guid === prey.guid && !alive, { timeout: 60_000 });

  const master = await visit(agent, CREATURES.stableMaster);
  expectStatus(await sdk.petAttack(master), "cant_attack_target");
  expectStatus(await sdk.buyItem(master, "Offcuts"), "bought");
  expectStatus(await sdk.feedPet("Anonymous Offcuts"), "cast");
  await pause(agent, 20_000);
  assert.equal(state.self.pet!.beast!.mood, "content");
  expectStatus(await sdk.resetPetTraining(), "not_reset");
  await sdk.gossipHello(master);
  await sdk.gossipSelect(master, "forget");
  expectStatus(await sdk.resetPetTraining(), "reset");
  expectStatus(await sdk.stablePet(master), "refused");
  expectStatus(await sdk.buyStableSlot(master), "slot_bought");
  expectStatus(await sdk.stablePet(master), "stabled");
  assert.equal(state.self.pet, undefined);
  expectStatus(await sdk.unstablePet(master, "Truffle"), "unstabled");
  expectStatus(await sdk.abandonPet(), "abandoned");
  assert.deepEqual((await sdk.stableList(master)).pets, []);
});

agentTest("a warlock summons a demon, and wins a duel with it", { class: "warlock" }, async (agent) => {
  const { sdk, state } = agent, rival = await agent.addAgent({ name: "Brom" });
  promote(agent);
  expectStatus(await sdk.buySpell(await visit(agent, CREATURES.warlockTrainer), "Engage Clerk"), "learned");
  expectStatus(await sdk.castSpell("Engage Clerk"), "cast");
  await visit(rival, CREATURES.warlockTrainer);
  expectStatus(await rival.sdk.acceptDuel(), "not_challenged");
  expectStatus(await sdk.challengeToDuel("Brom"), "challenged");
  assert.match(summarise(rival.state), /Duel with Tess: you are challenged/);
  expectStatus(await rival.sdk.leaveDuel(), "left");
  expectStatus(await sdk.challengeToDuel("Brom"), "challenged");
  const isFoe = () =>
    [state.self.guid, state.self.pet!.guid].map((guid) => rival.state.unit(guid)!.attackable);
  assert.deepEqual(isFoe(), [false, false]);
  expectStatus(await rival.sdk.acceptDuel(), "fighting");
  assert.deepEqual(isFoe(), [true, true]);
  expectStatus(await sdk.petAttack("Brom"), "attacking");
  await pause(agent, 30_000);
  const [{ data }] = sdk.events.since(0).filter(({ opcode }) => opcode === "SMSG_DUEL_WINNER");
  assert.deepEqual([data, isFoe(), rival.state.self.alive], [{ winner: "Tess", loser: "Brom", fled: false }, [
    false,
    false,
  ], true]);
  expectStatus(await sdk.petCommand("dismiss"), "obeyed");
  assert.equal(state.self.pet, undefined);
});

agentTest("a flight takes a duellist's demon away, loses the duel, and gives the demon back", {
  class: "warlock",
}, async (agent) => {
  const { sdk, state } = agent, rival = await agent.addAgent({ name: "Brom" });
  promote(agent);
  await sdk.buySpell(await visit(agent, CREATURES.warlockTrainer), "Engage Clerk");
  await sdk.castSpell("Engage Clerk");
  const { name } = state.self.pet!;
  await sdk.flightDestinations(await visit(agent, CREATURES.townFlier));
  const master = await visit(agent, CREATURES.tansyFlier);
  await visit(rival, CREATURES.tansyFlier);
  await sdk.challengeToDuel("Brom");
  expectStatus(await rival.sdk.acceptDuel(), "fighting");
  expectStatus(await sdk.activateTaxi(master, "Middling", { wait: false }), "flying");
  await pause(agent, 1000);
  assert.equal(state.self.pet, undefined);
  await pause(agent, 30_000);
  const [{ data }] = sdk.events.since(0).filter(({ opcode }) => opcode === "SMSG_DUEL_WINNER");
  assert.deepEqual([data, state.self.pet!.name], [{ winner: "Brom", loser: "Tess", fled: true }, name]);
});

const seizing = spell(1, [aura(AuraType.MOD_POSSESS, 10, AT_ENEMY)], { ...SURE, durationMs: 10_000 });

agentTest("an agent moves what it possesses, and then itself again", {
  content: (starter) => knowing(starter, [1, seizing]),
}, async (agent) => {
  const { sdk, state, realm } = agent,
    shoat = await visit(agent, CREATURES.shoat),
    { x, y } = state.self.position;
  expectStatus(await sdk.castSpell(1, shoat), "cast");
  expectStatus(await sdk.movePossessed({ x: x + 15, y }), "arrived");
  assert.deepEqual(
    [realm.world.entities.get(BigInt(shoat.guid))!.x, realm.playerOf(state.self).x].map(Math.round),
    [x + 15, x].map(Math.round),
  );
  await pause(agent, 10_000);
  expectStatus(await sdk.moveTo({ x: x - 5, y }), "arrived");
});
