/** Auras that act: over time, in reaction, or on what their bearer can do. */
import assert from "node:assert/strict";
import {
  AuraInterrupt,
  AuraType,
  DamageClass,
  Mechanic,
  Power,
  Prevention,
  ProcFlag,
  School,
  SpellAttribute,
  SpellAttributeEx,
  SpellEffectType,
} from "../../../data/client/spell_codes.ts";
import { distance, pointOf } from "../../../lib/geometry.ts";
import { AT_ENEMY, AT_SELF, aura, effect, spell, startArena, SURE } from "../../../tests/support/arena.ts";
import { aurasShownOn, damageOf, manySwings, PROBE, PROBES } from "../../../tests/support/gauges.ts";
import { ahead } from "../../../tests/support/stage.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import { CMSG_ATTACKSWING, SMSG_ATTACKERSTATEUPDATE } from "../../protocol/messages/combat.ts";
import {
  SMSG_CLIENT_CONTROL_UPDATE,
  SMSG_FORCE_MOVE_ROOT,
  SMSG_FORCE_MOVE_UNROOT,
  SMSG_MOVE_FEATHER_FALL,
  SMSG_MOVE_LAND_WALK,
  SMSG_MOVE_NORMAL_FALL,
  SMSG_MOVE_SET_HOVER,
  SMSG_MOVE_UNSET_HOVER,
  SMSG_MOVE_WATER_WALK,
} from "../../protocol/messages/movement.ts";
import {
  SMSG_PERIODICAURALOG,
  SMSG_SET_FLAT_SPELL_MODIFIER,
  SMSG_SPELLDAMAGESHIELD,
  SMSG_SPELLLOGMISS,
  SMSG_SPELLNONMELEEDAMAGELOG,
  SMSG_UPDATE_AURA_DURATION,
} from "../../protocol/messages/spells.ts";
import { addThreat, mostHated } from "../combat/threat.ts";
import { dazeChance } from "../control/daze.ts";
import { Form } from "../stats/base.ts";
import { healthOf, powerOf, setHealth, setPower } from "../vitals.ts";

const A = AuraType, E = SpellEffectType;
const FIRE = 1 << School.FIRE;
const EACH_SECOND = { periodMs: 1000 };
const THREE_SECONDS = { durationMs: 3000, school: School.SHADOW };
const vitals = ({ player, foe }) =>
  [foe, player].flatMap((unit) => [healthOf(unit), powerOf(unit, Power.MANA)]);

// The changes in the foe's health and mana, and in the player's, over three ticks on the foe.
for (
  const [name, amount, more, changes] of [
    ["PERIODIC_DAMAGE", 10, {}, [-30, 0, 0, 0]],
    ["PERIODIC_DAMAGE_PERCENT", 2, {}, [-6000, 0, 0, 0]],
    ["PERIODIC_LEECH", 10, { multipleValue: 2 }, [-30, 0, 60, 0]],
    ["PERIODIC_HEALTH_FUNNEL", 10, {}, [-30, 0, 30, 0]],
    ["PERIODIC_HEAL", 10, {}, [30, 0, 0, 0]],
    ["MOD_REGEN", 10, {}, [30, 0, 0, 0]],
    ["OBS_MOD_HEALTH", 1, {}, [3000, 0, 0, 0]],
    ["PERIODIC_ENERGIZE", 10, {}, [0, 30, 0, 0]],
    ["OBS_MOD_MANA", 2, {}, [0, 60, 0, 0]],
    ["PERIODIC_MANA_LEECH", 10, { multipleValue: 1 }, [0, -30, 0, 30]],
    ["POWER_BURN_MANA", 10, { multipleValue: 0.5 }, [-15, -30, 0, 0]],
  ]
) {
  Deno.test(`aura ${name} ticks to its last moment`, async () => {
    const noRegeneration = [aura(A.MOD_POWER_REGEN_PERCENT, -100), aura(A.MOD_HEALTH_REGEN_PERCENT, -100)];
    await using arena = await startArena([
      spell(1, [aura(A[name], amount, { ...EACH_SECOND, ...more })], THREE_SECONDS),
      spell(2, noRegeneration),
    ]);
    await arena.cast(2);
    addThreat(arena.world, arena.foe, arena.player, 1);
    for (const unit of [arena.player, arena.foe]) {
      setHealth(unit, unit === arena.foe ? 50_000 : 5000);
      setPower(unit, Power.MANA, 500);
    }
    const before = vitals(arena);
    await arena.cast(1, arena.foe);
    await arena.wait(4);
    assert.deepEqual(vitals(arena).map((value, i) => value - before[i]), changes);
    assert.deepEqual(aurasShownOn(arena, arena.foe), []);
  });
}

Deno.test("a tick has the spell power that its caster had, and is logged", async () => {
  await using arena = await startArena([
    spell(1, [aura(A.PERIODIC_DAMAGE, 10, { ...EACH_SECOND, ...AT_ENEMY })], {
      ...THREE_SECONDS,
      ...SURE,
      damageClass: DamageClass.MAGIC,
    }),
    spell(2, [aura(A.MOD_DAMAGE_DONE, 150, { miscValue: 1 << School.SHADOW })], { durationMs: 500 }),
  ]);
  await arena.cast(2);
  await arena.cast(1, arena.foe);
  await arena.wait(4);
  assert.deepEqual(arena.client.takeAll(SMSG_PERIODICAURALOG).map(({ ticks }) => ticks[0].amount), [
    20,
    20,
    20,
  ]);
});

Deno.test("an aura casts its spell each period, and one of no known kind is counted", async () => {
  await using arena = await startArena([
    spell(
      1,
      [aura(A.PERIODIC_TRIGGER_SPELL, 0, { ...EACH_SECOND, triggerSpell: 2 }), aura(250)],
      THREE_SECONDS,
    ),
    spell(2, [effect(E.SCHOOL_DAMAGE, 7, AT_SELF)], { school: School.HOLY }),
  ]);
  await arena.cast(1);
  await arena.wait(4);
  assert.deepEqual(arena.client.takeAll(SMSG_SPELLNONMELEEDAMAGELOG).map(({ damage }) => damage), [7, 7, 7]);
  assert.deepEqual(arena.reported(), ["aura type 250"]);
});

Deno.test("stacks add up to their limit, and a lower rank bounces off a higher", async () => {
  const armor = (id, amount, more = {}) =>
    spell(id, [aura(A.MOD_RESISTANCE, amount, { miscValue: 1 })], more);
  await using arena = await startArena([
    armor(1, 10, { maxStacks: 3 }),
    armor(2, 100),
    armor(3, 200),
    armor(4, 1000),
  ], {
    content: () => ({
      spellRanks: new Map([[2, { rank: 1, first: 2, previous: 0, required: 0 }], [3, {
        rank: 2,
        first: 2,
        previous: 2,
        required: 0,
      }]]),
      spellRules: new Map([2, 4].map((id) => [id, { groups: [{ id: 1, isPerCaster: false }] }])),
    }),
  });
  const outcomes = [];
  for (const id of [1, 1, 1, 1, 2, 3, 2, 4]) {
    outcomes.push(await arena.cast(id) ?? arena.field(arena.player, UnitField.RESISTANCES) - 48);
  }
  assert.deepEqual(outcomes, [10, 20, 30, 30, 130, 230, "AURA_BOUNCED", 1030]);
});

Deno.test("stacks, charges and the time left outlast a relog", async () => {
  await using arena = await startArena([
    spell(1, [aura(A.MOD_RESISTANCE, 10, { miscValue: 1 })], { maxStacks: 5, durationMs: 60_000 }),
  ]);
  await arena.cast(1);
  await arena.cast(1);
  await arena.client.relog();
  const { remainingMs } = await arena.client.expect(SMSG_UPDATE_AURA_DURATION);
  assert.equal(Math.round(remainingMs / 1000), 40);
  assert.equal(arena.client.field(UnitField.RESISTANCES), 68);
});

Deno.test("shields take what they can and end; a mana shield costs mana", async () => {
  await using arena = await startArena([
    ...PROBES,
    spell(1, [aura(A.SCHOOL_ABSORB, 150, { miscValue: FIRE })]),
    spell(2, [aura(A.MANA_SHIELD, 120, { miscValue: FIRE, multipleValue: 2 })]),
  ]);
  const burn = () => damageOf(arena, PROBE.bolt, arena.foe, arena.player);
  await arena.cast(1);
  assert.deepEqual([await burn(), await burn(), await burn()], [0, 50, 100]);
  await arena.cast(2);
  assert.deepEqual([await burn(), await burn()], [0, 80]);
  assert.equal(arena.client.field(UnitField.POWER), 760);
  assert.deepEqual(aurasShownOn(arena, arena.player), []);
});

Deno.test("procs follow their flags, use charges, and keep their cooldown", async () => {
  const onBeingStruck = { procFlags: ProcFlag.MELEE_ABILITY << 1, procChance: 100, school: School.HOLY };
  await using arena = await startArena([
    ...PROBES,
    spell(1, [aura(A.PROC_TRIGGER_DAMAGE, 9)], { ...onBeingStruck, procCharges: 2 }),
    spell(2, [aura(A.PROC_TRIGGER_SPELL, 0, { triggerSpell: 3 })], onBeingStruck),
    spell(3, [effect(E.SCHOOL_DAMAGE, 4, AT_ENEMY)], { school: School.HOLY }),
    spell(4, [aura(A.DAMAGE_SHIELD, 5)], { school: School.HOLY }),
  ], {
    content: () => ({
      spellRules: new Map([[2, {
        proc: {
          flags: 0,
          outcomes: 0,
          schoolMask: 0,
          family: 0,
          familyMask: [0, 0],
          perMinute: 0,
          chance: 0,
          cooldownMs: 1000,
        },
      }]]),
    }),
  });
  for (const id of [1, 2, 4]) await arena.cast(id);
  const lost = [];
  for (const [id, seconds] of [[PROBE.bolt, 0], [PROBE.strike, 0], [PROBE.strike, 1], [PROBE.strike, 0]]) {
    const before = healthOf(arena.foe);
    await arena.force(arena.foe, id, arena.player);
    lost.push(before - healthOf(arena.foe));
    await arena.wait(seconds);
  }
  assert.deepEqual(lost, [0, 9 + 4 + 5, 9 + 5, 4 + 5]);
  assert.equal(arena.client.takeAll(SMSG_SPELLDAMAGESHIELD).length, 3);
  assert.deepEqual(aurasShownOn(arena, arena.player), [2, 4]);
});

Deno.test("a talent adds a spell to those of its family, and a charged modifier serves once", async () => {
  await using arena = await startArena([
    ...PROBES,
    spell(1, [aura(A.ADD_TARGET_TRIGGER, 100, { itemType: 1, triggerSpell: 2 })], { family: 3 }),
    spell(2, [aura(A.MOD_DECREASE_SPEED, -10, AT_ENEMY)]),
    spell(3, [aura(A.ADD_FLAT_MODIFIER, 50, { itemType: 1 })], { family: 3, procCharges: 1 }),
  ]);
  await arena.cast(1);
  await arena.cast(PROBE.strike, arena.foe);
  assert.deepEqual(aurasShownOn(arena, arena.foe), []);
  await arena.cast(3);
  await arena.cast(PROBE.bolt, arena.foe);
  await arena.cast(PROBE.bolt, arena.foe);
  assert.deepEqual(aurasShownOn(arena, arena.foe), [2]);
  assert.deepEqual(arena.client.takeAll(SMSG_SPELLNONMELEEDAMAGELOG).map(({ damage }) => damage), [
    100,
    150,
    100,
  ]);
  assert.deepEqual(arena.client.takeAll(SMSG_SET_FLAT_SPELL_MODIFIER).map(({ amount }) => amount), [50, 0]);
});

for (
  const [name, spellFailure, abilityFailure, swings] of [
    ["MOD_STUN", "STUNNED", "STUNNED", false],
    ["MOD_FEAR", "FLEEING", "FLEEING", false],
    ["MOD_CONFUSE", "CONFUSED", "CONFUSED", false],
    ["MOD_SILENCE", "SILENCED", undefined, true],
    ["MOD_PACIFY", undefined, "PACIFIED", false],
    ["MOD_PACIFY_SILENCE", "SILENCED", "PACIFIED", false],
    ["MOD_ROOT", undefined, undefined, true],
  ]
) {
  Deno.test(`what ${name} lets a player do`, async () => {
    await using arena = await startArena([
      spell(1, [aura(A[name], 0, AT_ENEMY)]),
      spell(2, [effect(E.HEAL, 1)], { preventionType: Prevention.SILENCE }),
      spell(3, [effect(E.HEAL, 1)], { preventionType: Prevention.PACIFY }),
    ]);
    await arena.force(arena.foe, 1, arena.player);
    arena.client.send(CMSG_ATTACKSWING, { target: arena.foe.guid });
    assert.deepEqual([await arena.cast(2), await arena.cast(3)], [spellFailure, abilityFailure]);
    assert.equal(arena.client.takeAll(SMSG_ATTACKERSTATEUPDATE).length > 0, swings);
  });
}

for (
  const [name, on, off] of [
    ["MOD_ROOT", SMSG_FORCE_MOVE_ROOT, SMSG_FORCE_MOVE_UNROOT],
    ["WATER_WALK", SMSG_MOVE_WATER_WALK, SMSG_MOVE_LAND_WALK],
    ["FEATHER_FALL", SMSG_MOVE_FEATHER_FALL, SMSG_MOVE_NORMAL_FALL],
    ["HOVER", SMSG_MOVE_SET_HOVER, SMSG_MOVE_UNSET_HOVER],
  ]
) {
  Deno.test(`${name} is an order to the client, given and taken back`, async () => {
    await using arena = await startArena([spell(1, [aura(A[name])], THREE_SECONDS)]);
    const orders = () => [on, off].map((message) => arena.client.takeAll(message).length);
    await arena.cast(1);
    assert.deepEqual(orders(), [1, 0]);
    await arena.wait(3);
    assert.deepEqual(orders(), [0, 1]);
  });
}

Deno.test("the frightened run away, unless something keeps them", async () => {
  await using arena = await startArena([
    spell(1, [aura(A.MOD_FEAR, 0, AT_ENEMY)], THREE_SECONDS),
    spell(2, [aura(A.PREVENTS_FLEEING)]),
  ]);
  const run = async () => {
    const from = pointOf(arena.player);
    await arena.force(arena.foe, 1, arena.player);
    await arena.wait(3.5);
    return distance(from, arena.player);
  };
  assert.ok(await run() > 10);
  assert.deepEqual(arena.client.takeAll(SMSG_CLIENT_CONTROL_UPDATE).map(({ mayMove }) => mayMove), [
    false,
    true,
  ]);
  await arena.cast(2);
  assert.equal(await run(), 0);
});

Deno.test("damage wakes a sleeper, and an immunity that purges frees its caster", async () => {
  await using arena = await startArena([
    ...PROBES,
    spell(1, [aura(A.MOD_STUN, 0, AT_ENEMY)], {
      mechanic: Mechanic.SLEEP,
      auraInterruptFlags: AuraInterrupt.DAMAGE,
    }),
    spell(2, [aura(A.MECHANIC_IMMUNITY, 0, { miscValue: Mechanic.SLEEP })], {
      attributesEx: SpellAttributeEx.IMMUNITY_PURGES,
    }),
  ]);
  await arena.cast(1, arena.foe);
  assert.ok(arena.field(arena.foe, UnitField.FLAGS) & UnitFlag.STUNNED);
  await arena.cast(PROBE.bolt, arena.foe);
  assert.deepEqual(aurasShownOn(arena, arena.foe), []);
  await arena.force(arena.foe, 1, arena.player);
  assert.equal(await arena.cast(2), undefined);
  assert.deepEqual(aurasShownOn(arena, arena.player), [2]);
});

Deno.test("stuns diminish to a half, a quarter and nothing, and are forgotten after 15 s", async () => {
  await using arena = await startArena([
    spell(1, [aura(A.MOD_STUN, 0, AT_ENEMY)], { mechanic: Mechanic.STUN, durationMs: 4000 }),
  ]);
  for (const seconds of [0, 0, 0, 17, 0]) {
    await arena.force(arena.foe, 1, arena.player);
    await arena.wait(seconds);
  }
  assert.deepEqual(arena.client.takeAll(SMSG_UPDATE_AURA_DURATION).map(({ remainingMs }) => remainingMs), [
    4000,
    2000,
    1000,
    4000,
  ]);
  assert.equal(arena.client.takeAll(SMSG_SPELLLOGMISS).length, 1);
});

Deno.test("a taunt holds a creature while it lasts, and fading lowers threat for a while", async () => {
  await using arena = await startArena([
    spell(1, [aura(A.MOD_TAUNT, 0, AT_ENEMY)], THREE_SECONDS),
    spell(2, [aura(A.MOD_TOTAL_THREAT, -95)], THREE_SECONDS),
  ], { foesAt: [3, 4] });
  const { world, player, foes: [foe, rival] } = arena,
    hatesPlayerMost = () => mostHated(foe, undefined) === player;
  addThreat(world, foe, rival, 50);
  await arena.cast(1, foe);
  assert.ok(hatesPlayerMost());
  await arena.wait(3);
  assert.ok(!hatesPlayerMost());
  addThreat(world, foe, player, 100);
  await arena.cast(2);
  assert.ok(!hatesPlayerMost());
  await arena.wait(3);
  assert.ok(hatesPlayerMost());
});

Deno.test("a form changes looks, power and what can be cast", async () => {
  const BEAR = 1 << Form.BEAR - 1;
  await using arena = await startArena([
    spell(1, [aura(A.MOD_SHAPESHIFT, 0, { miscValue: Form.BEAR })], { durationMs: 20_000 }),
    spell(2, [aura(A.INTERRUPT_REGEN), effect(E.ENERGIZE, 200, { miscValue: Power.RAGE })], {
      stances: BEAR,
      durationMs: 6000,
    }),
    spell(3, [effect(E.HEAL, 1)], { attributes: SpellAttribute.NOT_SHAPESHIFTED }),
  ], { content: () => ({ shapeshiftForms: new Map([[Form.BEAR, { id: Form.BEAR, flags: 0 }]]) }) });
  const { client } = arena,
    state = () =>
      [UnitField.DISPLAY_ID, UnitField.ATTACK_TIME, UnitField.POWER + Power.RAGE].map((index) =>
        client.field(index)
      );
  assert.equal(await arena.cast(2), "ONLY_SHAPESHIFT");
  await arena.cast(1);
  assert.deepEqual([await arena.cast(2), await arena.cast(3)], [undefined, "NOT_SHAPESHIFT"]);
  await arena.wait(5);
  assert.deepEqual(state(), [2281, 2500, 200]);
  await arena.wait(5);
  assert.equal(state()[2], 150);
  await arena.wait(10);
  assert.deepEqual(state(), [49, 2000, 0]);
});

Deno.test("stealth is seen through from in front, the nearer the better it is", async () => {
  await using arena = await startArena([
    spell(1, [aura(A.MOD_STEALTH, 5)]),
    spell(2, [aura(A.MOD_STEALTH_LEVEL, 10)]),
    spell(3, [aura(A.MOD_STEALTH_DETECT, 10)]),
  ], { foesAt: [7] });
  const seen = [],
    look = async () => {
      await arena.wait(0.6);
      seen.push(arena.client.objects.has(arena.foe.guid));
    };
  // 0.3 yards for each point by which 30 beats the stealth: 7.5 yards, then 4.5, then 7.5.
  for (const [unit, id] of [[arena.foe, 1], [arena.foe, 2], [arena.player, 3]]) {
    await arena.force(unit, id);
    await look();
  }
  arena.client.face(ahead(-1));
  await look();
  assert.deepEqual(seen, [true, false, true, false]);
});

Deno.test("the invisible are seen only by a detection of their kind that is strong enough", async () => {
  const detection = (id, amount, miscValue) =>
    spell(id, [aura(A.MOD_INVISIBILITY_DETECTION, amount, { miscValue })]);
  await using arena = await startArena([
    spell(1, [aura(A.MOD_INVISIBILITY, 200)]),
    detection(2, 100, 0),
    detection(3, 300, 1),
    detection(4, 200, 0),
  ]);
  await arena.force(arena.foe, 1);
  const seen = [];
  for (const id of [2, 3, 4]) {
    await arena.cast(id);
    await arena.wait(0.6);
    seen.push(arena.client.objects.has(arena.foe.guid));
  }
  assert.deepEqual(seen, [false, false, true]);
});

Deno.test("stealth ends with an attack, and cools down from then", async () => {
  await using arena = await startArena([
    ...PROBES,
    spell(1, [aura(A.MOD_STEALTH, 5)], {
      attributes: SpellAttribute.COOLS_DOWN_WHEN_IT_ENDS,
      auraInterruptFlags: AuraInterrupt.ATTACKING,
      cooldownMs: 5000,
    }),
    { ...PROBES[0], id: 2, attributes: SpellAttribute.ONLY_STEALTHED },
  ]);
  await arena.cast(1);
  await arena.wait(10);
  assert.deepEqual([await arena.cast(2, arena.foe), await arena.cast(2, arena.foe), await arena.cast(1)], [
    undefined,
    "ONLY_STEALTHED",
    "NOT_READY",
  ]);
  await arena.wait(5);
  assert.equal(await arena.cast(1), undefined);
});

Deno.test("a link passes part of each blow to whoever cast it, while that one lives", async () => {
  await using arena = await startArena([
    ...PROBES,
    spell(1, [
      aura(A.SPLIT_DAMAGE_FLAT, 20, { miscValue: FIRE }),
      aura(A.SPLIT_DAMAGE_PCT, 25, { miscValue: FIRE }),
    ]),
  ], { foesAt: [3, 4] });
  const [foe, sharer] = arena.foes;
  await arena.force(sharer, 1, foe);
  assert.deepEqual([await damageOf(arena, PROBE.bolt, arena.player, foe), healthOf(sharer)], [60, 99_960]);
  arena.hurt(100_000, 2);
  assert.equal(await damageOf(arena, PROBE.bolt, arena.player, foe), 100);
});

Deno.test("a magnet draws one spell aside, and no blow", async () => {
  await using arena = await startArena([...PROBES, spell(1, [aura(A.SPELL_MAGNET)], { procCharges: 1 })], {
    foesAt: [3, 4],
  });
  const [foe, magnet] = arena.foes;
  await arena.force(magnet, 1, foe);
  for (const id of [PROBE.strike, PROBE.bolt, PROBE.bolt]) await arena.cast(id, foe);
  assert.deepEqual(arena.foes.map(healthOf), [99_800, 99_900]);
});

Deno.test("a caster keeps one enemy at a time in fear", async () => {
  await using arena = await startArena([
    spell(1, [aura(A.MOD_STUN, 0, AT_ENEMY)], { mechanic: Mechanic.FEAR }),
  ], { foesAt: [3, 4] });
  for (const foe of arena.foes) await arena.cast(1, foe);
  assert.deepEqual(arena.foes.map((foe) => aurasShownOn(arena, foe)), [[], [1]]);
});

Deno.test("combo points that an aura holds go when it runs out", async () => {
  await using arena = await startArena([
    spell(1, [effect(E.ADD_COMBO_POINTS, 1, AT_ENEMY)]),
    spell(
      2,
      [effect(E.ADD_COMBO_POINTS, 2, AT_ENEMY), aura(A.RETAIN_COMBO_POINTS, 2, AT_SELF)],
      THREE_SECONDS,
    ),
  ]);
  const points = () => arena.client.field(PlayerField.BYTES) >> 8 & 0xff;
  for (const id of [1, 2]) await arena.cast(id, arena.foe);
  assert.equal(points(), 3);
  await arena.wait(3);
  assert.equal(points(), 1);
});

Deno.test("a creature's blows daze only from behind", async () => {
  await using arena = await startArena([spell(1604, [aura(A.MOD_DECREASE_SPEED, -50, AT_ENEMY)])], {
    foe: { level: [50, 50], meleeDamage: [5, 5] },
  });
  await manySwings(arena, arena.foe, arena.player);
  assert.deepEqual(aurasShownOn(arena, arena.player), []);
  arena.client.face(ahead(-1));
  await manySwings(arena, arena.foe, arena.player);
  assert.deepEqual(aurasShownOn(arena, arena.player), [1604]);
  const chances = [[10, 50], [60, 315], [60, 900]].map(([level, weaponSkill]) =>
    dazeChance({ weaponSkill }, { level, defence: 5 * level })
  );
  assert.deepEqual(chances, [7, 22.4, 40]);
});
