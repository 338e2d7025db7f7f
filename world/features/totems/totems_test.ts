import assert from "node:assert/strict";
import { AuraType as A, SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { AT_ENEMY, AT_SELF, aura, effect, spell, startArena, SURE } from "../../../tests/support/arena.ts";
import { ahead, EXTRA, HOST } from "../../../tests/support/stage.ts";
import { UnitField } from "../../protocol/fields.ts";
import { SMSG_PARTYKILLLOG } from "../../protocol/messages/combat.ts";
import { SMSG_SPELLNONMELEEDAMAGELOG } from "../../protocol/messages/spells.ts";
import { dealDamage } from "../../rules/combat/damage.ts";
import { feuds, isInCombat } from "../../rules/combat/threat.ts";
import { minionsOf } from "../../rules/ownership.ts";
import { healthOf, setHealth } from "../../rules/vitals.ts";

const [SKIN, BOLT, EARTH, FIRE, OTHER_EARTH, RECALL, POWER, BLAST, LOOSE, PULSE] = [
  1,
  2,
  3,
  4,
  5,
  6,
  7,
  8,
  9,
  10,
];
const placing = (id, type, miscValue) =>
  spell(id, [effect(type, 5, { ...AT_SELF, miscValue })], { durationMs: 60_000 });
const SPELLS = [
  spell(SKIN, [
    effect(E.APPLY_AREA_AURA_PARTY, 100, { ...AT_SELF, aura: A.MOD_RESISTANCE, miscValue: 1, radius: 20 }),
  ], { attributes: 0x40, durationMs: -1 }),
  spell(BOLT, [effect(E.SCHOOL_DAMAGE, 10, { ...AT_ENEMY, bonusCoefficient: 0.5 })], {
    ...SURE,
    school: 1,
    castTimeMs: 2000,
    maxRange: 20,
  }),
  placing(EARTH, E.SUMMON_TOTEM_SLOT2, EXTRA),
  placing(FIRE, E.SUMMON_TOTEM_SLOT1, HOST),
  placing(OTHER_EARTH, E.SUMMON_TOTEM_SLOT2, HOST),
  spell(RECALL, [effect(E.DESTROY_ALL_TOTEMS, 0, AT_SELF)]),
  spell(POWER, [aura(A.MOD_DAMAGE_DONE, 40, { miscValue: 2 })]),
  spell(BLAST, [effect(E.SCHOOL_DAMAGE, 7, { targetA: 22, targetB: 15, radius: 10 })]),
  placing(LOOSE, E.SUMMON_TOTEM, EXTRA),
  spell(PULSE, [aura(A.PERIODIC_TRIGGER_SPELL, 0, { ...AT_SELF, periodMs: 2000, triggerSpell: BLAST })]),
  placing(11, E.SUMMON_TOTEM_SLOT3, EXTRA),
  placing(12, E.SUMMON_TOTEM_SLOT4, EXTRA),
];
const start = (own = SKIN, more = {}) =>
  startArena(SPELLS, {
    ...more,
    content: ({ playerStarts }) => ({
      templateSpells: new Map([[EXTRA, [own]], [HOST, [BOLT]]]),
      playerStarts: playerStarts.map((each) => ({
        ...each,
        spells: each.spells.filter((id) => id !== SKIN),
      })),
    }),
  });

Deno.test("a totem is its owner's, and its aura reaches the owner while that is near", async () => {
  await using arena = await start();
  const { client, player, field, all } = arena;
  await arena.cast(EARTH);
  const [{ words }] = all(EXTRA);
  assert.deepEqual(
    [UnitField.SUMMONED_BY, UnitField.CREATED_BY_SPELL, UnitField.FACTION_TEMPLATE].map((
      i,
    ) => words[i]),
    [Number(client.guid), EARTH, field(player, UnitField.FACTION_TEMPLATE)],
  );
  assert.deepEqual([field(player, UnitField.RESISTANCES), field(player, UnitField.AURAS)], [148, SKIN]);
  await client.runTo(ahead(25));
  await arena.wait(1);
  assert.equal(field(player, UnitField.RESISTANCES), 48);
  await client.runTo(ahead(10));
  assert.equal(field(player, UnitField.RESISTANCES), 148);
  await arena.wait(60);
  assert.deepEqual([all(EXTRA), field(player, UnitField.RESISTANCES)], [[], 48]);
});

Deno.test("each element has one totem, one with no element displaces none, and all can be recalled", async () => {
  await using arena = await start(SKIN, { foesAt: [] });
  const counts = () => [arena.all(EXTRA).length, arena.all(HOST).length];
  for (const id of [EARTH, FIRE, 11, 12, LOOSE, LOOSE]) await arena.cast(id);
  assert.deepEqual(counts(), [5, 1]);
  await arena.cast(OTHER_EARTH);
  assert.deepEqual(counts(), [4, 2]);
  await arena.cast(RECALL);
  assert.deepEqual([counts(), arena.field(arena.player, UnitField.RESISTANCES)], [[0, 0], 48]);
});

Deno.test("an attacking totem has its owner's spell power, draws its owner in, and kills for it", async () => {
  await using arena = await start(SKIN, { foesAt: [10, 40] });
  const { client, foe, player } = arena;
  await arena.cast(POWER);
  await arena.cast(FIRE);
  const { damage, target } = await client.expect(SMSG_SPELLNONMELEEDAMAGELOG);
  const [totem] = minionsOf(player);
  assert.deepEqual([damage, target, isInCombat(player)], [30, foe.guid, true]);
  assert.deepEqual([feuds.of(foe).threat.get(totem), feuds.of(foe).threat.get(player)], [30, 0]);
  setHealth(foe, 1);
  assert.equal((await client.expect(SMSG_PARTYKILLLOG)).killer, client.guid);
  await arena.wait(10);
  assert.equal(healthOf(arena.foes[1]), 100_000);
});

Deno.test("a pulsing totem hurts enemies around it, and no area spell hurts a totem", async () => {
  await using arena = await start(PULSE);
  await arena.cast(EARTH);
  await arena.wait(4);
  assert.equal(healthOf(arena.foe), 100_000 - 14);
  await arena.force(arena.foe, BLAST);
  assert.equal(healthOf(minionsOf(arena.player)[0]), 5);
  assert.equal(await arena.cast(BOLT, minionsOf(arena.player)[0]), "TARGET_FRIENDLY");
});

const ENDS = {
  "is destroyed": ({ world, foe, player }) =>
    dealDamage(world, { attacker: foe, victim: minionsOf(player)[0], amount: 5 }),
  "loses its owner to death": ({ world, foe, player }) =>
    dealDamage(world, { attacker: foe, victim: player, amount: 10_000 }),
  "loses its owner to a logout": ({ client }) => client.relog(),
};
for (const [name, end] of Object.entries(ENDS)) {
  Deno.test(`a totem that ${name} goes, with its aura`, async () => {
    await using arena = await start();
    await arena.cast(EARTH);
    await end(arena);
    await arena.wait(1);
    assert.deepEqual([arena.all(EXTRA), arena.client.field(UnitField.RESISTANCES)], [[], 48]);
  });
}
