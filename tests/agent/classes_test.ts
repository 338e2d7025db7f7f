/** What the view, the SDK and the summary show of each class's own mechanics. */
import assert from "node:assert/strict";
import { AuraType, SpellEffectType, SpellTarget } from "../../data/client/spell_codes.ts";
import { CREATURES, ITEMS, SPELLS } from "../../data/starter/ids.ts";
import { flatDistance } from "../../lib/geometry.ts";
import { summarise } from "../../mcp/summary/mod.ts";
import { giveExperience } from "../../world/features/progress/api.ts";
import { TargetFlag } from "../../world/protocol/messages/spells.ts";
import { triggerSpell } from "../../world/rules/spells/cast.ts";
import { agentTest, expectStatus } from "../support/agent.ts";
import { aura, effect, spell, SURE } from "../support/arena.ts";
import { knowing } from "../support/objects.ts";

/** The character knows these from the start, and shoats are all but unkillable. */
function taught(...spells) {
  return (starter) => {
    const shoat = { ...starter.creatures.get(CREATURES.shoat), health: [5000, 5000], meleeDamage: [1, 1] };
    const rows = spells.map((each) =>
      typeof each === "number" ? { ...starter.spells.get(each), attributesEx3: SURE.attributesEx3 } : each
    );
    return {
      ...knowing(starter, ...rows.map((row) => [row.id, row])),
      creatures: new Map(starter.creatures).set(shoat.entry, shoat),
    };
  };
}

async function nearShoat({ sdk, state }, within) {
  const shoat = state.closest({ entry: CREATURES.shoat });
  expectStatus(await sdk.moveTo(shoat, { within }), "arrived");
  return shoat;
}

agentTest(
  "a spell says what it costs and does, at our level and with our talents",
  { class: "rogue" },
  async ({ sdk, state, realm }) => {
    const { cost, powerType, target, traits, effects: [blow] } = state.spell(SPELLS.settleUp);
    assert.deepEqual([cost, powerType, target, traits], [35, "energy", "enemy", ["finisher"]]);
    assert.deepEqual([blow.kind, blow.on, blow.amount, blow.perComboPoint], ["school_damage", "enemy", 4, 8]);
    assert.match(summarise(state), /Cheap Jab \(45\)/);

    giveExperience(realm.world, realm.playerOf(state.self), 30_000);
    await sdk.events.until(() => state.self.talentPoints > 0);
    assert.equal(state.spell(SPELLS.settleUp).effects[0].amount, 4 + 9);
    expectStatus(await sdk.learnTalent("Cheaper Jab"), "learned");
    assert.deepEqual([state.spell(SPELLS.cheapJab).cost, state.spell(SPELLS.settleUp).cost], [40, 35]);
  },
);

agentTest(
  "an item says what its use does, and whether we can use it at all",
  { class: "mage" },
  async ({ sdk, state, realm }) => {
    const trader = realm.content.creatureSpawns.find(({ entry }) => entry === CREATURES.smith);
    assert.ok(state.bag().items.some(({ use }) => use?.effects[0].kind === "mod_regen"));
    await sdk.moveTo({ x: trader.x, y: trader.y }, { within: 3 });
    const { items } = await sdk.vendorList(state.closest({ entry: CREATURES.smith }));
    const isUnusable = (id) => items.find(({ itemId }) => itemId === id).unusable;
    assert.deepEqual([isUnusable(ITEMS.mailShirt), isUnusable(ITEMS.townStaff)], [true, undefined]);
  },
);

agentTest("a rogue sees its stealth and its combo points", {
  class: "rogue",
  content: taught(SPELLS.skulk, SPELLS.unkindHello),
}, async (agent) => {
  const { sdk, state } = agent, shoat = await nearShoat(agent, 1);
  assert.match(expectStatus(await sdk.castSpell("Unkind Hello", shoat), "only_stealthed").hint, /stealthed/);
  expectStatus(await sdk.castSpell("Settle Up", shoat), "no_combo_points");
  expectStatus(await sdk.castSpell("Skulk"), "cast");
  assert.ok(state.self.stealthed && summarise(state).includes("In stealth."));
  await sdk.moveTo(shoat, { within: 1 });
  expectStatus(await sdk.castSpell("Unkind Hello", shoat), "cast");
  assert.deepEqual([state.self.stealthed, state.self.combo], [undefined, {
    points: 2,
    targetGuid: shoat.guid,
  }]);
  assert.match(summarise(state), /Combo points: 2 on Bristly Shoat/);
});

agentTest("a druid sees its form, and what needs one", {
  class: "druid",
  race: "tauren",
  content: taught(SPELLS.bearShape, SPELLS.cuff),
}, async ({ sdk, state, realm }) => {
  giveExperience(realm.world, realm.playerOf(state.self), 2000);
  expectStatus(await sdk.castSpell("Bear Shape"), "cast");
  const BEAR = 5;
  assert.deepEqual([state.self.form.id, state.self.powerType, state.spell(SPELLS.cuff).formIds], [
    BEAR,
    "rage",
    [BEAR],
  ]);
  assert.match(summarise(state), /Form: Bear/);
  expectStatus(await sdk.castSpell("Green Touch"), "not_shapeshift");
  expectStatus(await sdk.cancelAura("Bear Shape"), "cancelled");
  assert.equal(state.self.form, undefined);
});

agentTest("a hunter shoots until told to stop, or out of arrows", {
  class: "hunter",
  race: "dwarf",
  content: taught(),
}, async (agent) => {
  const { sdk, state } = agent, shoat = await nearShoat(agent, 30);
  const arrows = () => state.bag().items.find(({ itemId }) => itemId === ITEMS.arrow);
  expectStatus(await sdk.setAmmo(state.bag().equipment[0]), "item_not_found");
  expectStatus(await sdk.setAmmo(arrows()), "loaded");
  expectStatus(await sdk.castSpell("Auto Shot", shoat), "shooting");
  assert.match(summarise(state), /Shooting\.[^]*Ammunition: .* x200/);
  await sdk.stopShooting();
  assert.equal(await sdk.events.until(() => arrows().count < 200, { timeout: 5000 }), undefined);
  assert.equal(state.self.shootingGuid, undefined);

  await sdk.destroyItem(arrows(), 199);
  expectStatus(await sdk.castSpell("Auto Shot", shoat), "shooting");
  await sdk.events.waitForOpcode("SMSG_CANCEL_AUTO_REPEAT");
  assert.deepEqual([arrows(), state.self.shootingGuid], [undefined, undefined]);
  assert.match(summarise(state), /Ammunition: none left/);
});

const hail = spell(1, [effect(SpellEffectType.PERSISTENT_AREA_AURA, 7, {
  aura: AuraType.PERIODIC_DAMAGE,
  periodMs: 1000,
  radius: 10,
  targetA: SpellTarget.ENEMIES_ON_GROUND,
})], { ...SURE, name: "Hail", school: 4, targets: TargetFlag.DESTINATION, durationMs: 3000 });

agentTest("a spell for the ground takes a point or a unit, and its ticks are events", {
  class: "mage",
  content: taught(hail),
}, async (agent) => {
  const { sdk, state } = agent, shoat = await nearShoat(agent, 20), { x, y } = state.self.position;
  assert.deepEqual([state.spell(1).target, state.spell(1).effects[0].amount], ["ground", 21]);
  expectStatus(await sdk.castSpell("Hail", { x: x + 100, y }), "out_of_range");
  expectStatus(await sdk.castSpell("Hail", { x, y: y + 15 }), "cast");
  const area = await sdk.waitForNearby({ type: "spellArea" });
  assert.deepEqual([area.name, area.radius, area.ownerGuid], ["Hail", 10, state.self.guid]);
  assert.ok(flatDistance(area, { x, y: y + 15 }) < 0.1);
  expectStatus(await sdk.castSpell("Hail", shoat), "cast");
  const { data } = await sdk.events.waitFor(({ opcode, data }) =>
    opcode === "SMSG_PERIODICAURALOG" && data.targetGuid === shoat.guid
  );
  assert.deepEqual([data.name, data.kind, data.amount], ["Hail", "periodic_damage", 7]);
});

agentTest(
  "a channel is waited out, or broken off",
  { class: "warlock", content: taught(SPELLS.borrowLife) },
  async (agent) => {
    const { sdk, state } = agent, shoat = await nearShoat(agent, 15), begunAt = state.now();
    const drain = expectStatus(await sdk.castSpell("Borrow Life", shoat), "cast");
    assert.ok(state.now() - begunAt >= 5000 && drain.damage >= 36, JSON.stringify(drain));

    await sdk.events.until(() => state.self.power >= 45, { timeout: 60_000 });
    const second = sdk.castSpell("Borrow Life", shoat);
    await sdk.events.until(() => state.self.casting?.channelled);
    assert.match(summarise(state), /Channelling Borrow Life/);
    await sdk.cancelCast("Borrow Life");
    assert.deepEqual([(await second).damage, state.self.casting], [undefined, undefined]);
  },
);

const [fear, stun, shove, rash] = [
  spell(1, [aura(AuraType.MOD_FEAR)], { ...SURE, durationMs: 3000 }),
  spell(2, [aura(AuraType.MOD_STUN)], { ...SURE, durationMs: 3000 }),
  spell(3, [effect(SpellEffectType.KNOCK_BACK, 50, { miscValue: 100 })], SURE),
  spell(4, [aura(AuraType.MOD_RESISTANCE, 1, { miscValue: 1 })], {
    name: "Rash",
    maxStacks: 5,
    durationMs: 30_000,
  }),
];

agentTest("fear, a stun and a knock-back each end a walk, and show", {
  content: taught(fear, stun, shove, rash),
}, async ({ sdk, state, realm }) => {
  const player = realm.playerOf(state.self), { x, y } = state.self.position, away = { x: x + 60, y };
  const suffer = ({ id }) => triggerSpell(realm.world, id, { caster: player, target: player });
  async function walkInto(harm) {
    const walk = sdk.moveTo(away);
    await sdk.events.waitForOpcode("WB_MOVE_PROGRESS");
    suffer(harm);
    return (await walk).status;
  }
  assert.equal(await walkInto(fear), "interrupted");
  assert.deepEqual([state.self.impairments, (await sdk.moveTo(away)).status], [["feared"], "interrupted"]);
  assert.match(summarise(state), /FEARED/);
  await sdk.events.waitFor(({ opcode, data }) => opcode === "SMSG_CLIENT_CONTROL_UPDATE" && data.mayMove);
  assert.equal(await walkInto(stun), "rooted");
  assert.deepEqual(state.self.impairments, ["stunned"]);
  await sdk.events.until(() => !state.self.impairments);
  assert.equal(await walkInto(shove), "knocked_back");
  assert.equal(sdk.events.recent().find(({ opcode }) => opcode === "SMSG_MOVE_KNOCK_BACK").data.speed, 10);
  expectStatus(await sdk.moveTo(away), "arrived");

  for (let stack = 0; stack < 3; stack++) await sdk.castSpell("Rash");
  assert.match(summarise(state), /Rash x3 \(30 s\)/);
});

agentTest("another's cast shows for as long as it lasts", {}, async ({ sdk, state, addAgent }) => {
  const mage = await addAgent({ name: "Mira", class: "mage" }), mira = () => state.unit(mage.state.self.guid);
  const cast = mage.sdk.castSpell("Knit Flesh");
  assert.equal((await sdk.events.until(() => mira()?.casting)).name, "Knit Flesh");
  await cast;
  assert.equal(mira().casting, undefined);
});
