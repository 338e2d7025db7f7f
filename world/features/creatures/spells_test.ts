import assert from "node:assert/strict";
import { AuraType as A, SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { flatDistance } from "../../../lib/geometry.ts";
import { AT_ENEMY, aura, effect, spell, startArena } from "../../../tests/support/arena.ts";
import { ACTOR, ahead, aiRow, traits } from "../../../tests/support/stage.ts";
import { UnitField } from "../../protocol/fields.ts";
import { SMSG_ATTACKERSTATEUPDATE } from "../../protocol/messages/combat.ts";
import { addThreat, isInCombat } from "../../rules/combat/threat.ts";
import { healthOf } from "../../rules/vitals.ts";
import { castSpell, conductOf, Temper } from "./api.ts";

const say = (text) => [1, text];
const BLAST = spell(1, [effect(E.SCHOOL_DAMAGE, 100, AT_ENEMY)], { school: 2 });
const rousing = (arena) => {
  conductOf(arena.foe).temper = Temper.AGGRESSIVE;
};

Deno.test("EventAI events 8 and 34 go by spell and school, and name the other party", async () => {
  const rows = [
    aiRow(8, [1, -1], [say(1), [11, 2, 6, 2]]),
    aiRow(8, [0, 0x4], [say(2)]),
    aiRow(8, [0, 0x10], [say(3)]),
    aiRow(8, [2, -1], [say(4)]),
    aiRow(34, [2, -1], [say(5)]),
  ];
  const answer = spell(2, [effect(E.SCHOOL_DAMAGE, 7, AT_ENEMY)], {
    school: 1,
    castTimeMs: 5000,
    powerCost: 5000,
  });
  await using arena = await startArena([BLAST, answer], {
    content: () => ({ aiEvents: new Map([[ACTOR, rows]]) }),
  });
  await arena.cast(1, arena.foe);
  assert.deepEqual(
    [arena.heard(), healthOf(arena.player)],
    ["152", 9993],
    "a triggered cast takes no time or mana",
  );
});

Deno.test("EventAI event 23 counts stacks", async () => {
  const aiEvents = new Map([[ACTOR, [aiRow(23, [1, 2], [say(1)])]]]);
  await using arena = await startArena([spell(1, [aura(A.DUMMY)], { maxStacks: 5 })], {
    content: () => ({ aiEvents }),
  });
  for (const expected of ["", "1"]) {
    await arena.cast(1, arena.foe);
    await arena.wait(1);
    assert.equal(arena.heard(), expected);
  }
});

for (const type of ["MOD_STUN", "MOD_FEAR", "MOD_CONFUSE", "MOD_SILENCE"]) {
  Deno.test(`under ${type} a creature casts only what is triggered`, async () => {
    const bolt = { ...BLAST, preventionType: 1 };
    await using arena = await startArena([bolt, spell(2, [aura(A[type], 0, AT_ENEMY)])]);
    await arena.cast(2, arena.foe);
    const tries = [false, true].map((isTriggered) =>
      castSpell(arena.world, arena.foe, { spell: bolt, isTriggered })
    );
    assert.deepEqual([tries, healthOf(arena.player)], [[false, true], 9900]);
  });
}

Deno.test("a rooted creature stays, and turns on an enemy that it can reach", async () => {
  await using arena = await startArena([spell(1, [aura(A.MOD_ROOT, 0, AT_ENEMY)])], { foesAt: [20] });
  const near = await arena.realm.player();
  await near.runTo(ahead(18));
  rousing(arena);
  await arena.cast(1, arena.foe);
  arena.hurt(1000);
  addThreat(arena.world, arena.foe, arena.realm.playerOf(near), 1);
  assert.equal((await arena.client.expect(SMSG_ATTACKERSTATEUPDATE)).victim, near.guid);
  assert.ok(flatDistance(arena.foe, ahead(20)) < 0.1);
});

const UNNOTICED = {
  "in stealth": (arena) => arena.cast(1),
  "invisible": (arena) => arena.cast(2),
  "feigning death": (arena) => arena.cast(3),
  "harder to notice": (arena) => arena.cast(4),
  "before a soothed mind": (arena) => arena.force(arena.foe, 5),
};
for (const [name, hide] of Object.entries(UNNOTICED)) {
  Deno.test(`a player goes unnoticed while ${name}`, async () => {
    const hidings = [[A.MOD_STEALTH, 5], [A.MOD_INVISIBILITY, 5], [A.FEIGN_DEATH], [
      A.MOD_DETECTED_RANGE,
      -10,
    ], [A.MOD_DETECT_RANGE, -10]];
    const spells = hidings.map(([type, amount], i) =>
      spell(i + 1, [aura(type, amount)], { durationMs: 20_000 })
    );
    await using arena = await startArena(spells, { foesAt: [15], foe: { detection: 20 } });
    await hide(arena);
    rousing(arena);
    await arena.wait(19);
    assert.equal(isInCombat(arena.player), false);
    await arena.wait(2);
    assert.equal(isInCombat(arena.player), true);
  });
}

Deno.test("a template's resistances and immunities count", async () => {
  const defences = { resistances: [0, 0, 75, 0, 0, 0], immuneSchools: 0x4, immuneMechanics: 1 << 11 };
  const stun = spell(2, [aura(A.MOD_STUN, 0, AT_ENEMY)], { mechanic: 12 });
  await using arena = await startArena([BLAST, stun], {
    content: () => ({ creatureTraits: new Map([[ACTOR, traits({ defences })]]) }),
  });
  for (const id of [1, 2]) await arena.cast(id, arena.foe);
  const { foe } = arena;
  assert.deepEqual([
    healthOf(foe),
    arena.field(foe, UnitField.AURAS + 32),
    foe.fields.get(UnitField.RESISTANCES + 3),
  ], [100_000, 0, 75]);
});

Deno.test("each type of `creature_immunities` counts", async () => {
  const debuff = (id, type, more) => spell(id, [aura(type, 0, AT_ENEMY)], more);
  const spells = [
    spell(1, [effect(E.INSTAKILL, 0, AT_ENEMY)]),
    debuff(2, A.MOD_TAUNT),
    debuff(3, A.DUMMY, { school: 4 }),
    { ...BLAST, id: 4 },
    debuff(5, A.DUMMY, { dispel: 4 }),
    debuff(6, A.DUMMY, { mechanic: 7 }),
    debuff(7, A.DUMMY, { school: 2 }),
  ];
  const immunities = [1, 11, 0x10, 0x4, 4, 7].map((value, type) => ({ type, value }));
  await using arena = await startArena(spells, {
    content: () => ({ creatureImmunities: new Map([[ACTOR, immunities]]) }),
  });
  for (const { id } of spells) await arena.cast(id, arena.foe);
  const debuffs = [32, 33].map((slot) => arena.field(arena.foe, UnitField.AURAS + slot));
  assert.deepEqual([healthOf(arena.foe), debuffs], [100_000, [7, 0]]);
});
