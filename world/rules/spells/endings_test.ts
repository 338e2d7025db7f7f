/** What ends a cast or an aura before its time, and what does not. */
import assert from "node:assert/strict";
import {
  AuraType as A,
  DamageClass,
  Mechanic,
  School,
  SpellAttribute,
  SpellAttributeEx,
  SpellAttributeEx2,
  SpellEffectType as E,
  SpellFamily,
  SpellTarget,
} from "../../../data/client/spell_codes.ts";
import { AT_ENEMY, aura, effect, spell, startArena, SURE } from "../../../tests/support/arena.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { UnitField } from "../../protocol/fields.ts";
import { CMSG_ATTACKSTOP, CMSG_ATTACKSWING } from "../../protocol/messages/combat.ts";
import {
  SMSG_CAST_RESULT,
  SMSG_SPELL_GO,
  SMSG_SPELLNONMELEEDAMAGELOG,
  SMSG_UPDATE_AURA_DURATION,
} from "../../protocol/messages/spells.ts";
import { removeAuras } from "../auras/auras.ts";
import { hasAura } from "../auras/state.ts";
import { healthOf } from "../vitals.ts";
import { triggerSpell } from "./cast.ts";

const durations = ({ client }) =>
  client.takeAll(SMSG_UPDATE_AURA_DURATION).map(({ remainingMs }) => remainingMs);

Deno.test("a channel on the ground goes on when one of those within it dies", async () => {
  const hail = aura(A.PERIODIC_DAMAGE, 10, {
    type: E.PERSISTENT_AREA_AURA,
    targetA: SpellTarget.ENEMIES_ON_GROUND,
    radius: 5,
    periodMs: 1000,
  });
  await using arena = await startArena([
    spell(1, [hail], { school: School.FROST, durationMs: 4000, attributesEx: SpellAttributeEx.CHANNELLED }),
  ], { foesAt: [14, 16] });
  arena.hurt(99_995);
  await arena.castAhead(1, 15);
  await arena.wait(6);
  assert.deepEqual(arena.foes.map(healthOf), [0, 100_000 - 40]);
});

Deno.test("an ability that waits for a swing is dropped when the attack stops", async () => {
  const blow = [effect(E.SCHOOL_DAMAGE, 500, AT_ENEMY)];
  await using arena = await startArena([
    spell(1, blow, { ...SURE, attributes: SpellAttribute.ON_NEXT_SWING }),
  ]);
  const { client, foe } = arena;
  client.send(CMSG_ATTACKSWING, { target: foe.guid });
  await arena.wait(0.5);
  await arena.cast(1, foe);
  client.send(CMSG_ATTACKSTOP, {});
  assert.equal((await client.expect(SMSG_CAST_RESULT)).failure.reason, CastFailure.INTERRUPTED);
  client.send(CMSG_ATTACKSWING, { target: foe.guid });
  await arena.wait(5);
  assert.deepEqual(client.takeAll(SMSG_SPELLNONMELEEDAMAGELOG), []);
});

for (const [manner, speed] of [["at once", 0], ["as missiles", 50]]) {
  Deno.test(`spells that multiply without end, ${manner}, are cut off and named`, async () => {
    const again = effect(E.TRIGGER_SPELL, 0, { ...AT_ENEMY, triggerSpell: 1 });
    await using arena = await startArena([spell(1, [again, again, again], { speed })]);
    await arena.cast(1, arena.foe);
    await arena.wait(3);
    assert.equal(arena.client.takeAll(SMSG_SPELL_GO).length, 1000);
    assert.deepEqual(arena.reported(), ["spell 1, which triggers without end"]);
  });
}

Deno.test("diminishing returns are forgotten 15 s after an aura is broken", async () => {
  await using arena = await startArena([
    spell(1, [aura(A.MOD_STUN, 0, AT_ENEMY)], { mechanic: Mechanic.STUN, durationMs: 40_000 }),
  ]);
  for (const seconds of [14, 16, 0]) {
    await arena.force(arena.foe, 1, arena.player);
    removeAuras(arena.world, arena.player, ({ spell }) => spell.id === 1);
    await arena.wait(seconds);
  }
  assert.deepEqual(durations(arena), [40_000, 20_000, 40_000]);
});

Deno.test("Kidney Shot diminishes apart from other stuns", async () => {
  const stun = (id, more) =>
    spell(id, [aura(A.MOD_STUN, 0, AT_ENEMY)], { mechanic: Mechanic.STUN, durationMs: 4000, ...more });
  await using arena = await startArena([
    stun(1),
    stun(2, { family: SpellFamily.ROGUE, familyFlagsLow: 0x20_0000 }),
  ]);
  for (const id of [1, 2, 2, 1]) await arena.force(arena.foe, id, arena.player);
  assert.deepEqual(durations(arena), [4000, 4000, 2000, 2000]);
});

Deno.test("a spell with a heartbeat is shaken off halfway as often as it is resisted", async () => {
  const root = (id, attributes) =>
    spell(id, [aura(A.MOD_ROOT, 0, AT_ENEMY)], {
      damageClass: DamageClass.MAGIC,
      attributesEx2: SpellAttributeEx2.CANNOT_CRIT,
      durationMs: 4000,
      attributes,
    });
  // Five levels above its caster, a creature resists 39%.
  await using arena = await startArena([root(1, SpellAttribute.RESISTED_BY_HEARTBEAT), root(2, 0)], {
    foesAt: Array(100).fill(3),
    foe: { level: [6, 6] },
  });
  const { world, player, foes } = arena, held = () => foes.filter((foe) => hasAura(foe, A.MOD_ROOT)).length;
  async function heldOverTime(id) {
    for (const target of foes) triggerSpell(world, id, { caster: player, target });
    const counts = [held()];
    for (const seconds of [1.9, 1.9, 1]) counts.push(await arena.wait(seconds).then(held));
    return counts;
  }
  const [landed, early, late] = await heldOverTime(1);
  assert.equal(early, landed);
  assert.ok(Math.abs(late / landed - 0.61) < 0.2, `${late} of ${landed}`);
  const [first, , last] = await heldOverTime(2);
  assert.equal(last, first);
});

Deno.test("a dispel takes one stack at a time", async () => {
  const MAGIC = 1;
  await using arena = await startArena([
    spell(1, [aura(A.MOD_RESISTANCE, 10, { miscValue: 1 })], { dispel: MAGIC, maxStacks: 3 }),
    spell(2, [effect(E.DISPEL, 1, { ...AT_ENEMY, miscValue: MAGIC })]),
  ]);
  const armour = [];
  for (const id of [1, 1, 1, 2, 2, 2]) {
    await arena.force(id === 1 ? arena.player : arena.foe, id, arena.player);
    armour.push(arena.field(arena.player, UnitField.RESISTANCES));
  }
  assert.deepEqual(armour, [58, 68, 78, 68, 58, 48]);
});

Deno.test("a creature's spells never strike critically", async () => {
  await using arena = await startArena([
    spell(1, [effect(E.HEAL, 100)], { damageClass: DamageClass.MAGIC }),
    spell(2, [aura(A.MOD_SPELL_CRIT_CHANCE, 100)]),
  ]);
  await arena.force(arena.foe, 2);
  arena.hurt(1000);
  await arena.force(arena.foe, 1);
  assert.equal(healthOf(arena.foe), 100_000 - 900);
});
