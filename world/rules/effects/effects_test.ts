import assert from "node:assert/strict";
import {
  AuraType,
  DamageClass,
  Mechanic,
  Power,
  Prevention,
  School,
  SpellAttributeEx,
  SpellEffectType,
  SpellTarget,
} from "../../../data/client/spell_codes.ts";
import { START } from "../../../data/starter/places.ts";
import { AT_ENEMY, AT_SELF, aura, effect, spell, startArena, SURE } from "../../../tests/support/arena.ts";
import { aurasShownOn, PROBE, PROBES } from "../../../tests/support/gauges.ts";
import { ahead } from "../../../tests/support/stage.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { ObjectType, UnitField } from "../../protocol/fields.ts";
import { SMSG_ATTACKERSTATEUPDATE } from "../../protocol/messages/combat.ts";
import { SMSG_MOVE_KNOCK_BACK } from "../../protocol/messages/movement.ts";
import {
  SMSG_PERIODICAURALOG,
  SMSG_SPELL_COOLDOWN,
  SMSG_SPELLDISPELLOG,
  SMSG_SPELLNONMELEEDAMAGELOG,
} from "../../protocol/messages/spells.ts";
import { addThreat, feuds } from "../combat/threat.ts";
import { healthOf, powerOf, setHealth, setPower } from "../vitals.ts";

const A = AuraType, E = SpellEffectType;
const WEAPON = { damageClass: DamageClass.MELEE };
const vitals = ({ player, foe }) =>
  [foe, player].flatMap((unit) => [healthOf(unit), powerOf(unit, Power.MANA)]);
const yardsAhead = ({ x }) => Math.round(x - START.x);

// The changes in the foe's health and mana, and in the player's.
for (
  const [effects, changes, more] of [
    [[["SCHOOL_DAMAGE", 40]], [-40, 0, 0, 0]],
    [[["ENVIRONMENTAL_DAMAGE", 40]], [-40, 0, 0, 0]],
    [[["INSTAKILL"]], [-50_000, -500, 0, 0]],
    [[["HEALTH_LEECH", 40, { multipleValue: 0.5 }]], [-40, 0, 20, 0]],
    [[["POWER_DRAIN", 600]], [0, -500, 0, 500]],
    [[["POWER_BURN", 100, { multipleValue: 0.5 }]], [-50, -100, 0, 0]],
    [[["HEAL", 40]], [40, 0, 0, 0]],
    [[["HEAL_MECHANICAL", 40]], [40, 0, 0, 0]],
    [[["HEAL_MAX_HEALTH"]], [10_000, 0, 0, 0]],
    [[["ENERGIZE", 40]], [0, 40, 0, 0]],
    [[["WEAPON_DAMAGE", 15]], [-115, 0, 0, 0], WEAPON],
    [[["WEAPON_DAMAGE_NOSCHOOL", 15]], [-115, 0, 0, 0], WEAPON],
    // 14 attack power counts for 2.4 s, not for the sword's 2.
    [[["NORMALIZED_WEAPON_DMG", 10], ["WEAPON_PERCENT_DAMAGE", 500]], [-552, 0, 0, 0], WEAPON],
    [[["WEAPON_PERCENT_DAMAGE", 150], ["WEAPON_DAMAGE", 10]], [-160, 0, 0, 0], WEAPON],
    [[["TRIGGER_SPELL", 0, { triggerSpell: PROBE.bolt }]], [-100, 0, 0, 0]],
    [[["TRIGGER_MISSILE", 0, { triggerSpell: PROBE.bolt }]], [-100, 0, 0, 0]],
  ]
) {
  Deno.test(`effect ${effects.map(([name]) => name).join(" with ")}`, async () => {
    await using arena = await startArena([
      ...PROBES,
      spell(1, effects.map(([name, ...rest]) => effect(E[name], ...rest)), { ...SURE, ...more }),
    ]);
    for (const unit of [arena.player, arena.foe]) {
      setHealth(unit, unit === arena.foe ? 50_000 : 5000);
      setPower(unit, Power.MANA, 500);
    }
    const before = vitals(arena);
    await arena.cast(1, arena.foe);
    assert.deepEqual(vitals(arena).map((value, i) => value - before[i]), changes);
  });
}

Deno.test("effects add threat, cut it, match the highest, and leave the fight", async () => {
  await using arena = await startArena([
    spell(1, [effect(E.THREAT, 80)]),
    spell(2, [effect(E.MODIFY_THREAT_PERCENT, -25)]),
    spell(3, [effect(E.ATTACK_ME)]),
    spell(4, [effect(E.SANCTUARY, 0, AT_SELF)]),
  ], { foesAt: [3, 4] });
  const { world, player, foes: [foe, rival] } = arena, threats = [];
  addThreat(world, foe, rival, 500);
  for (const id of [1, 2, 3, 4]) {
    await arena.cast(id, foe);
    threats.push(feuds.of(foe).threat.get(player));
  }
  assert.deepEqual(threats, [80, 60, 500, undefined]);
  assert.equal(arena.client.field(UnitField.FLAGS) & UnitFlag.IN_COMBAT, 0);
});

Deno.test("one effect starts the swings, and another adds some", async () => {
  await using arena = await startArena([
    spell(1, [effect(E.ATTACK)]),
    spell(2, [effect(E.ADD_EXTRA_ATTACKS, 2)]),
  ]);
  await arena.cast(1, arena.foe);
  await arena.wait(0.5);
  assert.equal(arena.client.takeAll(SMSG_ATTACKERSTATEUPDATE).length, 1);
  await arena.cast(2);
  await arena.wait(0.5);
  assert.equal(arena.client.takeAll(SMSG_ATTACKERSTATEUPDATE).length, 2);
});

Deno.test("combo points build on one target, up to five, and a finishing move spends them", async () => {
  await using arena = await startArena([
    spell(1, [effect(E.ADD_COMBO_POINTS, 2, AT_ENEMY)]),
    spell(2, [effect(E.SCHOOL_DAMAGE, 1, { ...AT_ENEMY, pointsPerComboPoint: 10 })], {
      attributesEx: SpellAttributeEx.FINISHING_MOVE,
    }),
  ], { foesAt: [3, 4] });
  const [foe, other] = arena.foes;
  for (const target of [other, foe, foe, foe]) await arena.cast(1, target);
  assert.deepEqual([await arena.cast(2, other), await arena.cast(2, foe), await arena.cast(2, foe)], [
    "NO_COMBO_POINTS",
    undefined,
    "NO_COMBO_POINTS",
  ]);
  assert.deepEqual(arena.client.takeAll(SMSG_SPELLNONMELEEDAMAGELOG).map(({ damage }) => damage), [51]);
});

Deno.test("an interrupt ends a cast and locks its school alone", async () => {
  const magic = (id, school, more = {}) =>
    spell(id, [effect(E.HEAL, 1)], { school, preventionType: Prevention.SILENCE, ...more });
  await using arena = await startArena([
    magic(1, School.FIRE, { castTimeMs: 3000 }),
    magic(2, School.FIRE),
    magic(3, School.FROST),
    spell(4, [effect(E.INTERRUPT_CAST, 0, AT_ENEMY)], { durationMs: 5000 }),
  ]);
  await arena.cast(1);
  await arena.force(arena.foe, 4, arena.player);
  assert.deepEqual(
    (await arena.client.expect(SMSG_SPELL_COOLDOWN)).cooldowns,
    [1, 2].map((spell) => ({ spell, cooldownMs: 5000 })),
  );
  assert.deepEqual([await arena.cast(2), await arena.cast(3)], ["NOT_READY", undefined]);
  await arena.wait(5);
  assert.equal(await arena.cast(2), undefined);
});

Deno.test("a dispel takes harm of its kind off a friend, and help off an enemy", async () => {
  const MAGIC = 1, CURSE = 2, harm = (id, more) => spell(id, [aura(A.MOD_STAT, -1, AT_ENEMY)], more);
  await using arena = await startArena([
    spell(1, [aura(A.MOD_STAT, 1)], { dispel: MAGIC }),
    harm(2, { dispel: MAGIC }),
    harm(3, { dispel: CURSE }),
    harm(4, { mechanic: Mechanic.SNARE }),
    spell(5, [effect(E.DISPEL, 2, { miscValue: MAGIC })]),
    spell(6, [effect(E.DISPEL_MECHANIC, 1, { miscValue: Mechanic.SNARE })]),
  ]);
  const { player, foe } = arena;
  for (const id of [1, 2, 3, 4]) {
    await arena.force(foe, id, player);
    await arena.force(player, id, foe);
  }
  for (const unit of [player, foe]) await arena.cast(5, unit);
  await arena.cast(6);
  assert.deepEqual([aurasShownOn(arena, player), aurasShownOn(arena, foe)], [[1, 3], [2, 3, 4]]);
  assert.deepEqual(arena.client.takeAll(SMSG_SPELLDISPELLOG).map(({ spells }) => spells), [[2], [1]]);
});

Deno.test("leaps, charges and teleports put units where they say", async () => {
  await using arena = await startArena([
    spell(1, [effect(E.LEAP, 0, { ...AT_SELF, radius: 5 })]),
    spell(2, [effect(E.CHARGE, 0, AT_ENEMY)]),
    spell(3, [effect(E.TELEPORT_UNITS, 0, { ...AT_SELF, targetB: SpellTarget.STORED_PLACE })]),
    spell(4, [effect(E.TELEPORT_UNITS_FACE_CASTER, 0, { radius: 2 })]),
  ], {
    foesAt: [20],
    content: () => ({ spellRules: new Map([[3, { destination: { map: 0, ...ahead(-4) } }]]) }),
  });
  const places = [],
    reach = arena.float(arena.player, UnitField.COMBAT_REACH) +
      arena.float(arena.foe, UnitField.COMBAT_REACH);
  for (const id of [1, 2, 3]) {
    await arena.cast(id, arena.foe);
    places.push(yardsAhead(arena.client.me.position));
  }
  await arena.cast(4, arena.foe);
  assert.deepEqual([...places, yardsAhead(arena.seen().position)], [5, Math.round(20 - reach), -4, -2]);
});

Deno.test("a knock-back sends a player away from its caster", async () => {
  await using arena = await startArena([
    spell(1, [effect(E.KNOCK_BACK, 75, { ...AT_ENEMY, miscValue: 100 })]),
  ]);
  await arena.force(arena.foe, 1, arena.player);
  const { cos, xySpeed, zSpeed } = await arena.client.expect(SMSG_MOVE_KNOCK_BACK);
  assert.deepEqual([Math.round(cos), xySpeed, zSpeed], [-1, 10, -7.5]);
});

Deno.test("a spell on the ground hurts those within it while it lies there", async () => {
  const burning = aura(A.PERIODIC_DAMAGE, 10, {
    type: E.PERSISTENT_AREA_AURA,
    targetA: SpellTarget.ENEMIES_ON_GROUND,
    radius: 5,
    periodMs: 1000,
  });
  await using arena = await startArena([spell(1, [burning], { school: School.FIRE, durationMs: 3000 })], {
    foesAt: [3, 12, 19],
  });
  const markers = () =>
    [...arena.client.objects.values()].filter(({ type }) => type === ObjectType.DYNAMIC_OBJECT).length;
  assert.equal(await arena.castAhead(1, 40), "OUT_OF_RANGE");
  await arena.castAhead(1, 15);
  assert.equal(markers(), 1);
  await arena.wait(5);
  assert.equal(markers(), 0);
  assert.equal(arena.client.takeAll(SMSG_PERIODICAURALOG).length, 6);
  assert.deepEqual(arena.foes.map((foe) => 100_000 - healthOf(foe)), [0, 30, 30]);
});

Deno.test("a pull throws a player in an arc that ends at its caster", async () => {
  await using arena = await startArena([
    spell(1, [effect(E.PLAYER_PULL, 0, { ...AT_ENEMY, miscValue: 100 })]),
  ], { foesAt: [20] });
  await arena.force(arena.foe, 1, arena.player);
  const { cos, xySpeed, zSpeed } = await arena.client.expect(SMSG_MOVE_KNOCK_BACK);
  const rise = 2 * -zSpeed - 19.2911 / 2 * 2 * 2;
  assert.deepEqual([Math.round(cos), xySpeed], [1, 10]);
  assert.ok(Math.abs(rise - (arena.foe.z - arena.player.z)) < 0.01);
});
