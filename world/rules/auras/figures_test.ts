/** Each kind of aura that changes a figure: the figure without it, with it, and without it again. */
import assert from "node:assert/strict";
import {
  AuraType,
  DamageClass,
  Mechanic,
  Modifier,
  Power,
  School,
  SpellEffectType,
  SpellTarget,
  Stat,
} from "../../../data/client/spell_codes.ts";
import { CreatureType } from "../../../data/content/creatures.ts";
import {
  ARENA_ITEMS,
  AT_ENEMY,
  aura,
  effect,
  spell,
  startArena,
  SURE,
} from "../../../tests/support/arena.ts";
import { putOn } from "../../../tests/support/belongings.ts";
import {
  aurasShownOn,
  damageOf,
  healingOf,
  manySwings,
  PROBE,
  PROBES,
  usualCast,
  usualSwing,
} from "../../../tests/support/gauges.ts";
import { EXTRA, EXTRA_DISPLAY } from "../../../tests/support/stage.ts";
import { DynamicFlag, UnitFlag } from "../../protocol/codes/units.ts";
import { ObjectField, PlayerField, UnitField } from "../../protocol/fields.ts";
import { SMSG_FORCE_RUN_SPEED_CHANGE } from "../../protocol/messages/movement.ts";
import { CMSG_SET_AMMO } from "../../protocol/messages/spells.ts";
import { addThreat, feuds, leaveCombat } from "../combat/threat.ts";
import { setHealth, setPower } from "../vitals.ts";
import { removeAuras } from "./auras.ts";

// The figures follow from the arena's round ones and the formulas in CMaNGOS's Unit.cpp and StatSystem.cpp.

const A = AuraType, E = SpellEffectType;
const TESTED = 1, SETUP = 2, STUN = 3, NOVA = 4, COSTLY = 5, PARRY = 6;
const PHYSICAL = 1 << School.PHYSICAL, HOLY = 1 << School.HOLY, FIRE = 1 << School.FIRE;
const HUMANOIDS = 1 << CreatureType.HUMANOID - 1;
const MAGIC_DISPEL = 1, SWORDS = 43, DEFENCE = 95;

const OTHER_SPELLS = [
  ...PROBES,
  spell(STUN, [aura(A.MOD_STUN, 0, AT_ENEMY)], {
    damageClass: DamageClass.MAGIC,
    mechanic: Mechanic.FREEZE,
    dispel: MAGIC_DISPEL,
    durationMs: 200,
  }),
  spell(NOVA, [effect(E.SCHOOL_DAMAGE, 1, { targetA: SpellTarget.ENEMIES_AROUND, radius: 10 })], {
    damageClass: DamageClass.MAGIC,
  }),
  spell(COSTLY, [effect(E.HEAL, 1)], {
    school: School.FIRE,
    powerCost: 100,
    family: 3,
    familyFlagsLow: 1,
    ...SURE,
  }),
  spell(PARRY, [effect(E.PARRY)], { attributes: 0x40 }),
];

const field = (index) => (arena, unit) => arena.field(unit, index);
const float = (index) => (arena, unit) => arena.float(unit, index);
const flag = (index, bit) => (arena, unit) => (arena.field(unit, index) & bit) !== 0;
const other = (arena, unit) => unit === arena.player ? arena.foe : arena.player;
const deals = (id) => (arena, unit) => damageOf(arena, id, unit, other(arena, unit));
const takes = (id) => (arena, unit) => damageOf(arena, id, other(arena, unit), unit);
const swings = (arena, unit) => usualSwing(arena, unit, other(arena, unit));
const isSwungAt = (arena, unit) => usualSwing(arena, other(arena, unit), unit);
const casts = (id) => (arena, unit) => usualCast(arena, id, unit, other(arena, unit));
const isCastAt = (id) => (arena, unit) => usualCast(arena, id, other(arena, unit), unit);
const heals = (arena, unit) => healingOf(arena, unit, other(arena, unit));
const isHealed = (arena, unit) => healingOf(arena, other(arena, unit), unit);
const armor = field(UnitField.RESISTANCES), fireResistance = field(UnitField.RESISTANCES + School.FIRE);
const strength = field(UnitField.STATS + Stat.STRENGTH), maxMana = field(UnitField.MAX_POWER);

function speed({ client }) {
  const last = client.inbox.findLast(({ message }) => message === SMSG_FORCE_RUN_SPEED_CHANGE);
  return Number((last?.body.speed ?? 7).toFixed(2));
}

async function isStunned(arena, unit) {
  await arena.force(other(arena, unit), STUN, unit);
  for (let tries = 0; tries < 5 && !aurasShownOn(arena, unit).includes(STUN); tries++) {
    await arena.force(other(arena, unit), STUN, unit);
  }
  const isOn = aurasShownOn(arena, unit).includes(STUN);
  await arena.wait(0.3);
  return isOn;
}

async function blocked(arena, unit) {
  return Math.max(...(await manySwings(arena, other(arena, unit), unit)).map(({ blocked }) => blocked));
}

async function cost(arena) {
  setPower(arena.player, Power.MANA, 1000);
  await arena.cast(COSTLY);
  return 1000 - arena.field(arena.player, UnitField.POWER);
}

async function threat(arena) {
  leaveCombat(arena.player);
  await arena.force(arena.player, PROBE.bolt, arena.foe);
  return feuds.of(arena.foe).threat.get(arena.player);
}

/** What one pulse of regeneration gives. */
const regains = (index, prepare = (_arena) => {}) => async (arena) => {
  await prepare(arena);
  setHealth(arena.player, 1);
  setPower(arena.player, Power.MANA, 0);
  await arena.wait(2);
  return arena.field(arena.player, index) - (index === UnitField.HEALTH ? 1 : 0);
};
const fighting = ({ world, foe, player }) => addThreat(world, foe, player, 1);
const MOUNT = aura(A.MOUNTED, 0, { miscValue: EXTRA });

/** The kind, its amount and its misc value; a gauge; what that reads without and with; and what else is needed. */
const ROWS = [
  ["MOD_STAT", 5, Stat.STRENGTH, strength, 24, 29],
  ["MOD_PERCENT_STAT", 50, Stat.STRENGTH, strength, 34, 46, { setup: aura(A.MOD_STAT, 10) }],
  ["MOD_TOTAL_STAT_PERCENTAGE", 50, -1, strength, 34, 51, { setup: aura(A.MOD_STAT, 10) }],
  ["MOD_INCREASE_HEALTH", 500, 0, field(UnitField.MAX_HEALTH), 10_000, 10_500],
  ["MOD_INCREASE_HEALTH_PERCENT", 10, 0, field(UnitField.MAX_HEALTH), 10_000, 11_000],
  ["MOD_INCREASE_ENERGY", 50, Power.MANA, maxMana, 1000, 1050],
  ["MOD_INCREASE_ENERGY_PERCENT", 50, Power.MANA, maxMana, 1000, 1500],
  ["MOD_RESISTANCE", 100, PHYSICAL, armor, 48, 148],
  ["MOD_BASE_RESISTANCE", 100, PHYSICAL, armor, 48, 148],
  ["MOD_BASE_RESISTANCE_PCT", 50, PHYSICAL, armor, 148, 198, {
    setup: aura(A.MOD_BASE_RESISTANCE, 100, { miscValue: PHYSICAL }),
  }],
  ["MOD_RESISTANCE_PCT", 50, PHYSICAL, armor, 48, 72],
  ["MOD_RESISTANCE_EXCLUSIVE", 60, FIRE, fireResistance, 40, 60, {
    setup: aura(A.MOD_RESISTANCE_EXCLUSIVE, 40, { miscValue: FIRE }),
  }],
  ["MOD_RESISTANCE_OF_STAT_PERCENT", 50, PHYSICAL, armor, 48, 58],
  [
    "MOD_TARGET_RESISTANCE",
    -485,
    PHYSICAL,
    async (arena) => await damageOf(arena, 7, arena.player, arena.foe),
    50,
    100,
    {
      foe: { armor: 485 },
      spells: [spell(7, [effect(E.SCHOOL_DAMAGE, 100, AT_ENEMY)])],
    },
  ],

  ["MOD_ATTACK_POWER", 70, 0, deals(PROBE.strike), 100, 110],
  ["MOD_ATTACK_POWER_PCT", 100, 0, deals(PROBE.strike), 100, 102],
  ["MOD_RANGED_ATTACK_POWER", 70, 0, deals(PROBE.shot), 100, 110],
  ["MOD_RANGED_ATTACK_POWER_PCT", 100, 0, deals(PROBE.shot), 100, 102],
  ["MOD_MELEE_ATTACK_POWER_VERSUS", 70, HUMANOIDS, deals(PROBE.strike), 100, 110],
  ["MOD_RANGED_ATTACK_POWER_VERSUS", 70, HUMANOIDS, deals(PROBE.shot), 100, 110],
  ["MELEE_ATTACK_POWER_ATTACKER_BONUS", 70, 0, takes(PROBE.strike), 100, 110, { onFoe: true }],
  ["RANGED_ATTACK_POWER_ATTACKER_BONUS", 70, 0, takes(PROBE.shot), 100, 110, { onFoe: true }],
  ["MOD_DAMAGE_DONE", 15, PHYSICAL, deals(PROBE.strike), 100, 115],
  ["MOD_DAMAGE_DONE", 15, FIRE, deals(PROBE.bolt), 100, 115],
  ["MOD_DAMAGE_PERCENT_DONE", 20, FIRE, deals(PROBE.bolt), 100, 120],
  ["MOD_DAMAGE_DONE_CREATURE", 7, HUMANOIDS, deals(PROBE.strike), 100, 107],
  ["MOD_DAMAGE_DONE_VERSUS", 5, HUMANOIDS, deals(PROBE.bolt), 100, 105],
  ["MOD_FLAT_SPELL_DAMAGE_VERSUS", 30, HUMANOIDS, deals(PROBE.bolt), 100, 130],
  ["MOD_SPELL_DAMAGE_OF_STAT_PERCENT", 25, FIRE, deals(PROBE.bolt), 100, 105],
  ["MOD_CRIT_PERCENT_VERSUS", 10, HUMANOIDS, deals(7), 150, 165, {
    setup: aura(A.MOD_SPELL_CRIT_CHANCE, 100),
    spells: [{ ...PROBES[2], id: 7, attributesEx2: 0 }],
  }],
  ["MOD_OFFHAND_DAMAGE_PCT", 50, 0, float(UnitField.MIN_OFF_HAND_DAMAGE), 50, 75, {
    spells: [spell(7, [effect(E.DUAL_WIELD)], { attributes: 0x40 })],
    prepare: ({ client }) => putOn(client, ARENA_ITEMS.dirk),
  }],
  ["MOD_DISARM", 0, 0, deals(PROBE.strike), 100, (damage) => damage === 3 || damage === 4],

  ["MOD_DAMAGE_TAKEN", -30, FIRE, takes(PROBE.bolt), 100, 70],
  ["MOD_DAMAGE_PERCENT_TAKEN", -40, FIRE, takes(PROBE.bolt), 100, 60],
  ["MOD_MELEE_DAMAGE_TAKEN", -4, 0, takes(PROBE.strike), 100, 96],
  ["MOD_MELEE_DAMAGE_TAKEN_PCT", 10, 0, takes(PROBE.strike), 100, 110],
  ["MOD_RANGED_DAMAGE_TAKEN", -4, 0, takes(PROBE.shot), 100, 96],
  ["MOD_RANGED_DAMAGE_TAKEN_PCT", 10, 0, takes(PROBE.shot), 100, 110],
  ["SCHOOL_ABSORB", 30, FIRE, takes(PROBE.bolt), 100, 70],
  ["SCHOOL_IMMUNITY", 0, FIRE, takes(PROBE.bolt), 100, 0],
  ["DAMAGE_IMMUNITY", 0, HOLY, takes(PROBE.strike), 100, 0],
  ["EFFECT_IMMUNITY", 0, E.SCHOOL_DAMAGE, takes(PROBE.bolt), 100, 0],
  ["STATE_IMMUNITY", 0, A.MOD_STUN, isStunned, true, false],
  ["DISPEL_IMMUNITY", 0, MAGIC_DISPEL, isStunned, true, false],
  ["MECHANIC_IMMUNITY", 0, Mechanic.FREEZE, isStunned, true, false],
  ["MECHANIC_IMMUNITY_MASK", 0, 1 << Mechanic.FREEZE - 1, isStunned, true, false],
  ["MOD_MECHANIC_RESISTANCE", 100, Mechanic.FREEZE, isCastAt(STUN), "HIT", "RESIST"],
  ["MOD_DEBUFF_RESISTANCE", 100, MAGIC_DISPEL, isCastAt(STUN), "HIT", "RESIST"],
  [
    "MOD_AOE_AVOIDANCE",
    100,
    0,
    (arena) => usualCast(arena, NOVA, arena.player, arena.player),
    "HIT",
    "RESIST",
    { onFoe: true },
  ],
  ["REFLECT_SPELLS", 100, 0, isCastAt(PROBE.looseBolt), "HIT", "REFLECT"],
  ["REFLECT_SPELLS_SCHOOL", 100, FIRE, isCastAt(PROBE.looseBolt), "HIT", "REFLECT"],

  ["MOD_HEALING_DONE", 25, FIRE, heals, 100, 125],
  ["MOD_HEALING_DONE_PERCENT", 10, 0, heals, 100, 110],
  ["MOD_SPELL_HEALING_OF_STAT_PERCENT", 25, 0, heals, 100, 105],
  ["MOD_HEALING", 40, FIRE, isHealed, 100, 140],
  ["MOD_HEALING_PCT", -50, 0, isHealed, 100, 50],

  ["MOD_DODGE_PERCENT", 100, 0, isSwungAt, "HIT", "DODGE"],
  ["MOD_PARRY_PERCENT", 100, 0, isSwungAt, "HIT", "PARRY"],
  ["MOD_BLOCK_PERCENT", 100, 0, isSwungAt, "HIT", "BLOCK"],
  ["MOD_SHIELD_BLOCKVALUE", 20, 0, blocked, 10, 30, { setup: aura(A.MOD_BLOCK_PERCENT, 100) }],
  ["MOD_SHIELD_BLOCKVALUE_PCT", 100, 0, blocked, 10, 20, { setup: aura(A.MOD_BLOCK_PERCENT, 100) }],
  ["MOD_CRIT_PERCENT", 100, 0, swings, "HIT", "CRITICAL"],
  ["MOD_HIT_CHANCE", -100, 0, swings, "HIT", "MISS"],
  ["MOD_ATTACKER_MELEE_HIT_CHANCE", -100, 0, isSwungAt, "HIT", "MISS"],
  ["MOD_ATTACKER_MELEE_CRIT_CHANCE", 100, 0, isSwungAt, "HIT", "CRITICAL"],
  ["MOD_ATTACKER_RANGED_HIT_CHANCE", -100, 0, isCastAt(PROBE.looseShot), "HIT", "MISS"],
  ["MOD_ATTACKER_RANGED_CRIT_CHANCE", 100, 0, isCastAt(PROBE.looseShot), "HIT", "CRITICAL", { onFoe: true }],
  ["MOD_SPELL_HIT_CHANCE", -100, 0, casts(PROBE.looseBolt), "HIT", "RESIST"],
  ["MOD_SPELL_CRIT_CHANCE", 100, 0, casts(PROBE.looseBolt), "HIT", "CRITICAL"],
  ["MOD_SPELL_CRIT_CHANCE_SCHOOL", 100, FIRE, casts(PROBE.looseBolt), "HIT", "CRITICAL"],
  ["MOD_ATTACKER_SPELL_HIT_CHANCE", -100, FIRE, isCastAt(PROBE.looseBolt), "HIT", "RESIST"],
  ["MOD_ATTACKER_SPELL_CRIT_CHANCE", 100, FIRE, isCastAt(PROBE.looseBolt), "HIT", "CRITICAL", {
    onFoe: true,
  }],
  ["MOD_SKILL", 2500, DEFENCE, isSwungAt, "HIT", "MISS"],
  ["MOD_SKILL_TALENT", 500, SWORDS, swings, "HIT", "CRITICAL"],

  ["MOD_ATTACKSPEED", 25, 0, field(UnitField.ATTACK_TIME), 2000, 1600],
  ["MOD_MELEE_HASTE", -20, 0, field(UnitField.ATTACK_TIME), 2000, 2400],
  ["MOD_RANGED_HASTE", 25, 0, field(UnitField.ATTACK_TIME + 2), 2000, 1600],
  ["MOD_RANGED_AMMO_HASTE", 25, 0, field(UnitField.ATTACK_TIME + 2), 2000, 1600],
  ["MOD_CASTING_SPEED_NOT_STACK", 25, 0, float(UnitField.CAST_SPEED), 1, 0.8],
  ["MOD_POWER_COST_SCHOOL", -30, FIRE, cost, 100, 70],
  ["MOD_POWER_COST_SCHOOL_PCT", -50, FIRE, cost, 100, 50],
  ["ADD_FLAT_MODIFIER", -15, Modifier.COST, cost, 100, 85],
  ["ADD_PCT_MODIFIER", 30, Modifier.DAMAGE, deals(PROBE.bolt), 100, 130],
  ["MOD_CRITICAL_THREAT", -20, FIRE, threat, 150, 120, {
    setup: aura(A.MOD_SPELL_CRIT_CHANCE, 100),
    spells: [{ ...PROBES[2], attributesEx2: 0 }],
  }],
  ["MOD_THREAT", -30, FIRE, threat, 100, 70],

  ["MOD_INCREASE_SPEED", 50, 0, speed, 8.4, 10.5, { setup: aura(A.MOD_INCREASE_SPEED, 20) }],
  ["MOD_SPEED_ALWAYS", 10, 0, speed, 8.4, 9.24, { setup: aura(A.MOD_INCREASE_SPEED, 20) }],
  ["MOD_SPEED_NOT_STACK", 10, 0, speed, 7.35, 7.7, { setup: aura(A.MOD_SPEED_ALWAYS, 5) }],
  ["MOD_DECREASE_SPEED", -50, 0, speed, 5.6, 3.5, { setup: aura(A.MOD_DECREASE_SPEED, -20) }],
  ["USE_NORMAL_MOVEMENT_SPEED", 7, 0, speed, 8.4, 7, { setup: aura(A.MOD_INCREASE_SPEED, 20) }],
  ["MOD_INCREASE_MOUNTED_SPEED", 60, 0, speed, 7, 11.2, { setup: MOUNT }],
  ["MOD_MOUNTED_SPEED_ALWAYS", 10, 0, speed, 7, 7.7, { setup: MOUNT }],
  ["MOD_MOUNTED_SPEED_NOT_STACK", 10, 0, speed, 7, 7.7, { setup: MOUNT }],

  // With 20 spirit a mage regains 6 health and 17 mana a pulse.
  ["MOD_POWER_REGEN", 50, Power.MANA, regains(UnitField.POWER), 17, 37],
  ["MOD_POWER_REGEN_PERCENT", 100, Power.MANA, regains(UnitField.POWER), 17, 35],
  ["MOD_MANA_REGEN_INTERRUPT", 50, 0, regains(UnitField.POWER, cost), 0, 8],
  ["MOD_HEALTH_REGEN_PERCENT", 100, 0, regains(UnitField.HEALTH), 6, 12],
  ["MOD_REGEN_DURING_COMBAT", 50, 0, regains(UnitField.HEALTH, fighting), 0, 3],
  ["MOD_HEALTH_REGEN_IN_COMBAT", 10, 0, regains(UnitField.HEALTH, fighting), 0, 20],

  ["MOD_SCALE", 50, 0, float(ObjectField.SCALE), 1, 1.5],
  ["TRANSFORM", 0, EXTRA, field(UnitField.DISPLAY_ID), 49, EXTRA_DISPLAY],
  ["MOUNTED", 0, EXTRA, field(UnitField.MOUNT_DISPLAY_ID), 0, EXTRA_DISPLAY],
  ["TRACK_CREATURES", 0, CreatureType.UNDEAD, field(PlayerField.TRACKED_CREATURES), 0, 0x20],
  ["TRACK_RESOURCES", 0, 3, field(PlayerField.TRACKED_RESOURCES), 0, 0x4],
  ["MOD_STALKED", 0, 0, flag(UnitField.DYNAMIC_FLAGS, DynamicFlag.TRACKED), false, true, { onFoe: true }],
  ["FEIGN_DEATH", 0, 0, flag(UnitField.DYNAMIC_FLAGS, DynamicFlag.LOOKS_DEAD), false, true],
  ["AURAS_VISIBLE", 0, 0, flag(UnitField.FLAGS, 0x800_0000), false, true, { onFoe: true }],
  ["UNTRACKABLE", 0, 0, flag(UnitField.BYTES_1, 0x400_0000), false, true],
  ["TRACK_STEALTHED", 0, 0, flag(PlayerField.BYTES, 0x2), false, true],
  ["MOD_UNATTACKABLE", 0, 0, (arena) => arena.cast(PROBE.bolt, arena.foe), undefined, "BAD_TARGETS", {
    onFoe: true,
  }],
  ["MOD_PACIFY", 0, 0, flag(UnitField.FLAGS, UnitFlag.PACIFIED), false, true],
];

for (const [name, amount, miscValue, gauge, without, withIt, needs = {}] of ROWS) {
  Deno.test(`aura ${name} of ${amount}`, async () => {
    const { setup, spells = [], foe, onFoe, prepare } = needs;
    await using arena = await startArena([
      spell(TESTED, [aura(A[name], amount, { miscValue, itemType: 1 })], { family: 3 }),
      spell(SETUP, setup ? [setup] : []),
      ...OTHER_SPELLS,
      ...spells,
    ], { foe: { type: CreatureType.HUMANOID, ...foe } });
    const bearer = onFoe ? arena.foe : arena.player;
    arena.client.send(CMSG_SET_AMMO, { entry: ARENA_ITEMS.arrow });
    await prepare?.(arena);
    await arena.force(bearer, SETUP);
    assert.equal(await gauge(arena, bearer), without);

    await arena.force(bearer, TESTED);
    const reading = await gauge(arena, bearer);
    assert.ok(typeof withIt === "function" ? withIt(reading) : reading === withIt, `It reads ${reading}`);

    removeAuras(arena.world, bearer, ({ spell }) => spell.id === TESTED);
    await arena.client.settle();
    assert.equal(await gauge(arena, bearer), without);
  });
}
