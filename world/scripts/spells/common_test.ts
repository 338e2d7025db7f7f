import assert from "node:assert/strict";
import { AuraType as A } from "../../../data/client/spell_codes.ts";
import { aura, spell } from "../../../tests/support/arena.ts";
import { dummy, marker, MIGHT, startScripted } from "../../../tests/support/scripted_spells.ts";
import { UnitField } from "../../protocol/fields.ts";
import { setHealth } from "../../rules/vitals.ts";

for (
  const [name, mechanic, after, more] of [
    ["a bandage", 16, 11196, {}],
    ["an invulnerability", 25, 25771, {}],
    ["Power Word: Shield", 19, 6788, { family: 6, familyFlagsLow: 0x1 }],
  ]
) {
  Deno.test(`${name} cannot be repeated until what it leaves has gone`, async () => {
    const left = spell(after, [aura(A.MECHANIC_IMMUNITY, 0, { miscValue: mechanic })], {
      durationMs: 15_000,
    });
    await using arena = await startScripted({}, [marker(1, 0, { mechanic, ...more }), left]);
    assert.deepEqual([await arena.cast(1), await arena.cast(1), arena.auras()], [
      undefined,
      "TARGET_AURASTATE",
      [1, after],
    ]);
    await arena.wait(15);
    assert.equal(await arena.cast(1), undefined);
  });
}

Deno.test("Blood Fury adds a share of attack power", async () => {
  await using arena = await startScripted({}, [
    dummy(20572, 25),
    marker(23230),
    spell(23234, [aura(A.MOD_ATTACK_POWER)]),
  ]);
  for (const id of [MIGHT, 20572]) await arena.cast(id);
  assert.deepEqual([arena.client.field(UnitField.ATTACK_POWER_MODS), arena.auras()], [986 + 250, [
    MIGHT,
    23230,
    23234,
  ]]);
});

Deno.test("Berserking hastens by 10% at full health, and by 30% from 40% down", async () => {
  await using arena = await startScripted({}, [
    dummy(20554, 0, { icon: 1661 }),
    spell(26635, [aura(A.MOD_MELEE_HASTE)]),
  ]);
  arena.hurt();
  const times = [];
  for (const health of [10_000, 5500, 1000]) {
    setHealth(arena.player, health);
    await arena.cast(20554);
    times.push(arena.client.field(UnitField.ATTACK_TIME));
  }
  assert.deepEqual(times, [1818, 1600, 1538]);
});
