import assert from "node:assert/strict";
import { CREATURES } from "../../data/starter/ids.ts";
import { PLACES } from "../../data/starter/places.ts";
import { flatDistance } from "../../lib/geometry.ts";
import { agentTest, expectStatus } from "../support/agent.ts";

agentTest("a fight and its loot end in a status, whatever happens", {}, async ({ sdk, state }) => {
  expectStatus(await sdk.killTarget("Osric"), "not_attackable");
  const { candidates } = expectStatus(await sdk.killTarget("Bristly Shoat"), "ambiguous");
  const { guid } = candidates[0];
  expectStatus(await sdk.moveTo(guid), "arrived");
  expectStatus(await sdk.lootCorpse(guid), "not_dead");
  await sdk.face(
    Math.atan2(state.self.position.y - state.unit(guid).y, state.self.position.x - state.unit(guid).x),
  );
  assert.equal(expectStatus(await sdk.killTarget(guid, { timeout: 3000 }), "timeout").attacking, true);
  expectStatus(await sdk.logout(), "in_combat");
  assert.equal(
    expectStatus(await sdk.killTarget(guid, { abortBelowHealthPct: 101 }), "aborted_low_health").attacking,
    false,
  );

  const kill = expectStatus(await sdk.killTarget(guid, { timeout: 60_000 }), "killed");
  assert.deepEqual([kill.xp, state.xp, kill.attacking, kill.swings > 0], [50, 50, false, true]);
  expectStatus(await sdk.killTarget(guid), "already_dead");
  assert.equal(expectStatus(await sdk.lootCorpse("Shoat"), "looted").items[0].name, "Scuffed Hide");
  expectStatus(await sdk.lootCorpse(guid), "empty");
});

agentTest("a mage buffs, burns and heals", { class: "mage" }, async ({ sdk, state }) => {
  const { stats: { armor }, guid } = state.self, foe = state.closest({ entry: CREATURES.shoat });
  expectStatus(await sdk.castSpell("Hewing Blow"), "not_known");
  expectStatus(await sdk.castSpell("Cinder Dart"), "bad_implicit_targets");
  expectStatus(await sdk.castSpell("Cinder Dart", foe), "out_of_range");
  expectStatus(await sdk.castSpell("rime ward"), "cast");
  assert.equal(state.self.stats.armor, armor + 40);
  assert.equal(Math.round((state.aurasOf(guid)[0].expiresAt - state.now()) / 60_000), 10);
  expectStatus(await sdk.cancelAura("Rime Ward"), "cancelled");
  assert.equal(state.self.stats.armor, armor);

  await sdk.moveTo(foe, { within: 15 });
  const dart = expectStatus(await sdk.castSpell("Cinder Dart", foe), "cast");
  assert.ok(dart.missed || (dart.damage >= 15 && dart.damage <= 1.5 * 23), JSON.stringify(dart));
  expectStatus(await sdk.castSpell("Spark Snap", foe), "cast");
  assert.deepEqual(state.cooldowns().map(({ cooldownMs }) => cooldownMs), [8000]);
  expectStatus(await sdk.castSpell("Spark Snap", foe), "not_ready");
  if (state.unit(foe.guid).alive) expectStatus(await sdk.killTarget(foe), "killed");

  await sdk.events.until(() => state.self.power === state.self.maxPower, { timeout: 120_000 });
  const broken = sdk.castSpell("Knit Flesh");
  await sdk.events.until(() => state.self.casting);
  await sdk.moveToAsync(PLACES.start);
  assert.match((await broken).status, /^(interrupted|moving)$/);
  await sdk.stop();
  assert.ok(expectStatus(await sdk.castSpell("Knit Flesh"), "cast").healed >= 28);
  let last;
  do last = await sdk.castSpell("Knit Flesh"); while (last.ok);
  expectStatus(last, "no_power");
});

async function dieToTheBear({ sdk, state }) {
  await sdk.moveTo(PLACES.den, { within: 40 });
  const { hint } = expectStatus(await sdk.killTarget("Old Gnarlpaw", { timeout: 60_000 }), "player_died");
  assert.match(hint, /sdk\.repop\(\)/);
  const { position } = state.self;
  expectStatus(await sdk.moveTo(PLACES.start), "died");
  expectStatus(await sdk.reclaimCorpse(), "not_released");
  assert.ok(flatDistance(expectStatus(await sdk.repop(), "released").corpse, position) < 1);
  assert.ok(state.self.ghost && flatDistance(state.self.position, PLACES.graveyard) < 5);
}

const LIFE_AND_DEATH = ["WB_DIED", "WB_RELEASED", "WB_RESURRECTED"];
const fateOf = ({ events }) =>
  events.since(0).map(({ opcode }) => opcode).filter((name) => LIFE_AND_DEATH.includes(name));

agentTest("the dead release, run to their corpse and rise", {}, async (agent) => {
  const { sdk, state } = agent;
  expectStatus(await sdk.repop(), "not_dead");
  await dieToTheBear(agent);
  assert.equal(expectStatus(await sdk.reclaimCorpse(), "not_reclaimed").reason, "too_far");
  expectStatus(await sdk.moveTo(state.self.corpse, { within: 35 }), "arrived");
  expectStatus(await sdk.reclaimCorpse(), "reclaimed");
  assert.deepEqual([state.self.alive, state.self.ghost, state.self.corpse], [true, false, undefined]);
  assert.deepEqual(fateOf(sdk), LIFE_AND_DEATH);
});

agentTest("a spirit healer raises a ghost", {}, async (agent) => {
  const { sdk, state } = agent;
  await dieToTheBear(agent);
  await sdk.deleteSession();
  await sdk.createSession();
  expectStatus(await sdk.spiritHealerActivate("Tess"), "not_a_spirit_healer");
  const healer = state.closest({ role: "spiritHealer" });
  expectStatus(await sdk.moveTo(healer), "arrived");
  expectStatus(await sdk.spiritHealerActivate(healer), "resurrected");
  assert.ok(state.self.alive && state.self.health > 1);
  assert.deepEqual(fateOf(sdk), LIFE_AND_DEATH);
});
