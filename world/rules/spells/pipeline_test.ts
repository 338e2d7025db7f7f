import assert from "node:assert/strict";
import {
  AuraInterrupt,
  AuraState,
  AuraType,
  CastInterrupt,
  DamageClass,
  HEALTH_AS_POWER,
  School,
  SpellAttribute,
  SpellAttributeEx,
  SpellAttributeEx2,
  SpellAttributeEx3,
  SpellEffectType,
  SpellTarget,
} from "../../../data/client/spell_codes.ts";
import { CreatureType } from "../../../data/content/creatures.ts";
import { ItemClass } from "../../../data/content/items.ts";
import {
  ARENA_ITEMS,
  AT_ENEMY,
  aura,
  effect,
  spell,
  startArena,
  SURE,
} from "../../../tests/support/arena.ts";
import { countOf, putOn } from "../../../tests/support/belongings.ts";
import {
  aurasShownOn,
  damageOf,
  manySwings,
  PROBE,
  PROBES,
  usualCast,
} from "../../../tests/support/gauges.ts";
import { UnitField } from "../../protocol/fields.ts";
import { CMSG_ATTACKSWING, HitFlag, SMSG_ATTACKERSTATEUPDATE } from "../../protocol/messages/combat.ts";
import {
  CMSG_CANCEL_AUTO_REPEAT_SPELL,
  CMSG_CANCEL_CHANNELLING,
  CMSG_SET_AMMO,
  MSG_CHANNEL_START,
  MSG_CHANNEL_UPDATE,
  SMSG_CANCEL_AUTO_REPEAT,
  SMSG_SPELL_DELAYED,
  SMSG_SPELLNONMELEEDAMAGELOG,
} from "../../protocol/messages/spells.ts";
import { healthOf, setHealth } from "../vitals.ts";

const A = AuraType, E = SpellEffectType, T = SpellTarget;
const PASSIVE = { attributes: SpellAttribute.PASSIVE };
const harm = (more = {}) => [effect(E.SCHOOL_DAMAGE, 100, { ...AT_ENEMY, ...more })];
const losses = ({ foes }) => foes.map((foe) => 100_000 - healthOf(foe));
const logged = ({ client }) => client.takeAll(SMSG_SPELLNONMELEEDAMAGELOG).map(({ damage }) => damage);

for (
  const [failure, more] of [
    ["NO_POWER", { powerCost: 1001 }],
    ["NO_POWER", { powerCostPercent: 110 }],
    ["CASTER_AURASTATE", { powerType: HEALTH_AS_POWER, powerCost: 10_000 }],
    ["REAGENTS", { reagents: [{ item: ARENA_ITEMS.reagent, count: 2 }] }],
    ["TOTEMS", { totems: [99] }],
    ["NO_AMMO", { damageClass: DamageClass.RANGED }],
    ["EQUIPPED_ITEM_CLASS", {
      damageClass: DamageClass.MELEE,
      equippedItemClass: ItemClass.WEAPON,
      equippedItemSubclassMask: 1 << 15,
    }],
    ["TOO_CLOSE", { minRange: 8 }],
    ["BAD_TARGETS", { targetCreatureTypes: 1 << CreatureType.UNDEAD - 1 }],
    ["TARGET_AURASTATE", { targetAuraState: AuraState.NEAR_DEATH }],
    ["CASTER_AURASTATE", { casterAuraState: AuraState.DEFENDED }],
    ["NOT_KNOWN", PASSIVE],
  ]
) {
  Deno.test(`${Object.keys(more).join(" and ")}: ${failure}, and nothing changes`, async () => {
    await using arena = await startArena([spell(1, harm(), { powerCost: 1, ...more })]);
    arena.client.send(CMSG_SET_AMMO, { entry: 0 });
    assert.equal(await arena.cast(1, arena.foe), failure);
    assert.deepEqual([
      losses(arena),
      arena.client.field(UnitField.POWER),
      countOf(arena.client, ARENA_ITEMS.reagent),
    ], [[0], 1000, 1]);
  });
}

Deno.test("a cast uses up its reagents and keeps its tools", async () => {
  await using arena = await startArena([
    spell(1, harm(), { reagents: [{ item: ARENA_ITEMS.arrow, count: 3 }], totems: [ARENA_ITEMS.reagent] }),
  ]);
  await arena.cast(1, arena.foe);
  assert.deepEqual([ARENA_ITEMS.arrow, ARENA_ITEMS.reagent].map((item) => countOf(arena.client, item)), [
    197,
    1,
  ]);
});

Deno.test("a category cools down together, and beside the global cooldown", async () => {
  const shock = (id) => spell(id, harm(), { category: 19, categoryCooldownMs: 6000, globalCooldownMs: 1500 });
  await using arena = await startArena([
    shock(1),
    shock(2),
    spell(3, harm(), { globalCooldownMs: 1500 }),
    spell(4, harm()),
  ]);
  const outcomes = [];
  for (const [id, seconds] of [[1, 0], [3, 0], [4, 1.5], [3, 2], [2, 2.5], [2, 0]]) {
    outcomes.push(await arena.cast(id, arena.foe) ?? "cast");
    await arena.wait(seconds);
  }
  assert.deepEqual(outcomes, ["cast", "NOT_READY", "cast", "cast", "NOT_READY", "cast"]);
});

Deno.test("a missile takes its time", async () => {
  await using arena = await startArena([spell(1, harm(), { speed: 10 })], { foesAt: [20] });
  await arena.cast(1, arena.foe);
  await arena.wait(1.8);
  assert.deepEqual(losses(arena), [0]);
  await arena.wait(0.3);
  assert.deepEqual(losses(arena), [100]);
});

Deno.test("each blow delays a cast by less, unless its caster is steadied", async () => {
  await using arena = await startArena([
    ...PROBES,
    spell(1, harm(), { castTimeMs: 8000, interruptFlags: CastInterrupt.PUSHBACK }),
    spell(2, [aura(A.RESIST_PUSHBACK, 100)]),
  ]);
  await arena.cast(1, arena.foe);
  await arena.wait(5);
  for (let blows = 0; blows < 6; blows++) await arena.force(arena.foe, PROBE.bolt, arena.player);
  await arena.force(arena.player, 2);
  await arena.force(arena.foe, PROBE.bolt, arena.player);
  assert.deepEqual(arena.client.takeAll(SMSG_SPELL_DELAYED).map(({ delayMs }) => delayMs), [
    1000,
    800,
    600,
    400,
    200,
    200,
  ]);
  await arena.wait(5.2);
  assert.deepEqual(losses(arena), [0]);
  await arena.wait(0.3);
  assert.deepEqual(losses(arena), [100]);
});

for (
  const [cause, ticks, disturb] of [
    ["nothing", 5, () => {}],
    ["a blow", 4, (arena) => arena.force(arena.foe, PROBE.bolt, arena.player)],
    ["a step", 2, ({ client }) => client.runTo({ ...client.me.position, y: client.me.position.y + 1 })],
    ["a request", 2, ({ client }) => client.send(CMSG_CANCEL_CHANNELLING, { spell: 1 })],
    ["another cast", 2, (arena) => arena.cast(PROBE.heal)],
  ]
) {
  Deno.test(`a channel that meets ${cause} ticks ${ticks} times`, async () => {
    await using arena = await startArena([
      ...PROBES,
      spell(1, [aura(A.PERIODIC_DAMAGE, 1, { ...AT_ENEMY, periodMs: 1000 })], {
        attributesEx: SpellAttributeEx.CHANNELLED,
        channelInterruptFlags: AuraInterrupt.MOVEMENT | AuraInterrupt.PUSHBACK,
        durationMs: 5000,
      }),
    ]);
    await arena.cast(1, arena.foe);
    assert.deepEqual(await arena.client.expect(MSG_CHANNEL_START), { spell: 1, durationMs: 5000 });
    await arena.wait(2.1);
    await disturb(arena);
    await arena.client.expect(MSG_CHANNEL_UPDATE, ({ remainingMs }) => remainingMs === 0);
    await arena.wait(3);
    assert.deepEqual([
      losses(arena),
      aurasShownOn(arena, arena.foe),
      arena.client.field(UnitField.CHANNEL_SPELL),
    ], [[ticks], [], 0]);
  });
}

// The foes stand 3 yards behind the player, and 4, 12, 19 and 28 ahead.
for (
  const [name, more, expected] of [
    ["around the caster", { targetA: T.CASTER_AS_SOURCE, targetB: T.ENEMIES_AT_SOURCE, radius: 10 }, [
      100,
      100,
      0,
      0,
      0,
    ]],
    ["in a cone", { targetA: T.ENEMIES_IN_CONE, radius: 15 }, [0, 100, 100, 0, 0]],
    [
      "around the target",
      { targetA: T.ENEMY_AS_DESTINATION, targetB: T.ENEMIES_AT_DESTINATION, radius: 7.5 },
      [0, 0, 100, 100, 0],
    ],
    ["down a chain", { chainTargets: 3, damageMultiplier: 0.7 }, [0, 0, 100, 70, 49]],
    ["on the nearest", { targetA: T.ENEMY_NEAR }, [100, 0, 0, 0, 0]],
  ]
) {
  Deno.test(`a spell lands ${name}`, async () => {
    await using arena = await startArena([spell(1, harm(more))], { foesAt: [-3, 4, 12, 19, 28] });
    await arena.cast(1, arena.foes[2]);
    assert.deepEqual(losses(arena), expected);
  });
}

Deno.test("spells that trigger each other, or one that is missing, are cut off and named", async () => {
  const triggering = (id, triggerSpell) => spell(id, [effect(E.TRIGGER_SPELL, 0, { triggerSpell })]);
  await using arena = await startArena([triggering(1, 2), triggering(2, 1), triggering(3, 99)]);
  await arena.cast(1);
  await arena.cast(3);
  assert.deepEqual(arena.reported(), ["spell 1, which triggers without end", "spell 99, which is missing"]);
});

Deno.test("an ability takes the place of the next swing", async () => {
  await using arena = await startArena([
    spell(1, [effect(E.WEAPON_DAMAGE, 11, AT_ENEMY)], {
      ...SURE,
      damageClass: DamageClass.MELEE,
      attributes: SpellAttribute.ON_NEXT_SWING,
      powerCost: 15,
    }),
  ]);
  arena.client.send(CMSG_ATTACKSWING, { target: arena.foe.guid });
  await arena.cast(1, arena.foe);
  await arena.wait(2.5);
  assert.deepEqual([logged(arena), arena.client.takeAll(SMSG_ATTACKERSTATEUPDATE).length], [[111], 1]);
});

Deno.test("a bow shoots on, an arrow a shot, until it is stopped or the target is dead", async () => {
  await using arena = await startArena([{
    ...PROBES[1],
    id: 1,
    attributesEx2: SURE.attributesEx2 | SpellAttributeEx2.AUTO_REPEAT,
  }], { foesAt: [20] });
  const { client, foe } = arena;
  client.send(CMSG_SET_AMMO, { entry: ARENA_ITEMS.arrow });
  await arena.cast(1, foe);
  await arena.wait(5);
  client.send(CMSG_CANCEL_AUTO_REPEAT_SPELL, {});
  await arena.wait(5);
  assert.deepEqual([logged(arena), countOf(client, ARENA_ITEMS.arrow)], [[100, 100, 100], 197]);
  setHealth(foe, 150);
  await arena.cast(1, foe);
  await client.expect(SMSG_CANCEL_AUTO_REPEAT);
  assert.equal(countOf(client, ARENA_ITEMS.arrow), 195);
});

Deno.test("two weapons swing in turn, and the off hand does half", async () => {
  await using arena = await startArena([spell(1, [effect(E.DUAL_WIELD)], PASSIVE)]);
  await putOn(arena.client, ARENA_ITEMS.dirk);
  arena.client.send(CMSG_ATTACKSWING, { target: arena.foe.guid });
  await arena.wait(39);
  const swings = arena.client.takeAll(SMSG_ATTACKERSTATEUPDATE);
  const plainDamage = (hand) => swings.find(({ flags }) => flags === (HitFlag.AFFECTS_VICTIM | hand)).damage;
  assert.deepEqual([swings.length, plainDamage(0), plainDamage(HitFlag.OFF_HAND)], [40, 100, 50]);
});

Deno.test("a dodge opens the way for a riposte, for four seconds", async () => {
  await using arena = await startArena([
    spell(1, harm(), { casterAuraState: AuraState.DEFENDED }),
    spell(2, [aura(A.MOD_DODGE_PERCENT, 100)]),
  ]);
  await arena.cast(2);
  await manySwings(arena, arena.foe, arena.player);
  assert.equal(await arena.cast(1, arena.foe), undefined);
  await arena.wait(4);
  assert.equal(await arena.cast(1, arena.foe), "CASTER_AURASTATE");
});

Deno.test("resistance takes quarters off a spell, half on average at two thirds of the cap", async () => {
  await using arena = await startArena([
    ...PROBES,
    spell(1, [aura(A.MOD_RESISTANCE, 67, { miscValue: 1 << School.FIRE })]),
  ]);
  await arena.force(arena.foe, 1);
  for (let casts = 0; casts < 400; casts++) await arena.force(arena.player, PROBE.bolt, arena.foe);
  const damages = logged(arena), mean = damages.reduce((sum, each) => sum + each) / damages.length;
  assert.deepEqual([...new Set(damages)].sort((one, other) => one - other), [25, 50, 75, 100]);
  assert.ok(Math.abs(mean - 50) < 4, `${mean}`);
});

Deno.test("a stab needs the enemy's back, a bolt the caster's front, and a curse neither", async () => {
  await using arena = await startArena([
    spell(1, harm(), {
      attributesEx: SpellAttributeEx.STARTS_AUTO_ATTACK,
      attributesEx2: SpellAttributeEx2.FROM_BEHIND,
    }),
    spell(2, harm()),
    spell(3, [aura(A.MOD_STAT, -1, AT_ENEMY)]),
    spell(4, [aura(A.MOD_STAT, -1, AT_ENEMY)]),
  ], { foesAt: [3, -3], content: () => ({ spellRules: new Map([[4, { needsFacing: true }]]) }) });
  const [before, behind] = arena.foes, outcomes = [await arena.cast(1, before)];
  for (const id of [2, 3, 4]) outcomes.push(await arena.cast(id, behind));
  arena.client.face(behind);
  outcomes.push(await arena.cast(1, behind));
  assert.deepEqual(outcomes, ["NOT_BEHIND", "UNIT_NOT_INFRONT", undefined, "UNIT_NOT_INFRONT", undefined]);
});

Deno.test("a spell can start the swing over", async () => {
  await using arena = await startArena([spell(1, harm(), { interruptFlags: CastInterrupt.RESETS_SWING })]);
  arena.client.send(CMSG_ATTACKSWING, { target: arena.foe.guid });
  await arena.wait(1.5);
  await arena.cast(1, arena.foe);
  await arena.wait(1.5);
  assert.equal(arena.client.takeAll(SMSG_ATTACKERSTATEUPDATE).length, 1);
  await arena.wait(0.6);
  assert.equal(arena.client.takeAll(SMSG_ATTACKERSTATEUPDATE).length, 1);
});

Deno.test("a channel with an upkeep ends before it would kill", async () => {
  await using arena = await startArena([
    spell(1, [aura(A.PERIODIC_HEAL, 1, { periodMs: 1000 })], {
      attributesEx: SpellAttributeEx.CHANNELLED,
      powerType: HEALTH_AS_POWER,
      powerPerSecond: 3000,
    }),
  ]);
  await arena.cast(1, arena.foe);
  await arena.client.expect(MSG_CHANNEL_UPDATE, () => true, 5000);
  assert.equal(Math.round(healthOf(arena.player) / 1000), 1);
});

Deno.test("a shield takes its value off an ability, or the whole of one that says so", async () => {
  const blow = [effect(E.WEAPON_DAMAGE, 0, AT_ENEMY)], MELEE = { damageClass: DamageClass.MELEE };
  await using arena = await startArena([
    spell(1, [aura(A.MOD_BLOCK_PERCENT, 100), aura(A.MOD_RESISTANCE_PCT, -100, { miscValue: 1 })]),
    spell(2, blow, { ...MELEE, ...SURE }),
    spell(3, blow, { ...MELEE, attributesEx3: SpellAttributeEx3.BLOCKED_WHOLE }),
  ]);
  await arena.cast(1);
  assert.equal(await damageOf(arena, 2, arena.foe, arena.player), 90);
  assert.equal(await usualCast(arena, 3, arena.foe, arena.player), "BLOCK");
});

Deno.test("a spell that many creatures share grows with the blows of its caster's level", async () => {
  await using arena = await startArena([
    spell(1, harm(), { school: School.HOLY, spellLevel: 1, attributes: SpellAttribute.SCALES_WITH_CREATURE }),
  ], {
    foe: { level: [3, 3], unitClass: 1 },
    content: () => ({ creatureDamages: new Map([[1, [0, 2, 3, 5]]]) }),
  });
  assert.equal(await damageOf(arena, 1, arena.foe, arena.player), 250);
});
