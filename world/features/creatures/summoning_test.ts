import assert from "node:assert/strict";
import { SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { flatDistance } from "../../../lib/geometry.ts";
import { AT_SELF, effect, spell, startArena } from "../../../tests/support/arena.ts";
import { ahead, EXTRA, HOST } from "../../../tests/support/stage.ts";
import { UnitField } from "../../protocol/fields.ts";
import { SMSG_ATTACKERSTATEUPDATE } from "../../protocol/messages/combat.ts";

const summoning = (id, type, count, miscValue = EXTRA) =>
  spell(id, [effect(type, count, { ...AT_SELF, miscValue, radius: 5 })], { durationMs: 30_000 });

Deno.test("wild creatures appear around the spot, belong to nobody, and go in time", async () => {
  await using arena = await startArena([summoning(1, E.SUMMON_WILD, 3), summoning(2, E.SUMMON_WILD, 1, 404)]);
  await arena.castAhead(1, 20);
  const wild = arena.all(EXTRA);
  assert.deepEqual(
    wild.map(({ position, words }) => [flatDistance(position, ahead(20)) <= 5, words[UnitField.SUMMONED_BY]]),
    Array(3).fill([true, 0]),
  );
  await arena.wait(31);
  await arena.cast(2);
  assert.deepEqual([arena.all(EXTRA), arena.reported()], [[], [
    "summoning of creature 404, which is missing",
  ]]);
});

for (const type of ["SUMMON_GUARDIAN", "SUMMON"]) {
  Deno.test(`${type} brings one who follows its owner and fights for it`, async () => {
    await using arena = await startArena([summoning(1, E[type], 1)], { foesAt: [30] });
    await arena.cast(1);
    const [guardian] = arena.all(EXTRA);
    await arena.client.runTo(ahead(20));
    await arena.wait(3);
    assert.ok(flatDistance(guardian.position, ahead(20)) < 4);
    arena.hurt();
    const { attacker, victim } = await arena.client.expect(SMSG_ATTACKERSTATEUPDATE);
    assert.deepEqual([attacker, victim], [guardian.guid, arena.foe.guid]);
  });
}

Deno.test("a second call sends guardians and companions away, and a companion takes no part in fights", async () => {
  await using arena = await startArena([
    summoning(1, E.SUMMON_GUARDIAN, 2),
    summoning(2, E.SUMMON_CRITTER, 1),
    summoning(3, E.SUMMON_CRITTER, 1, HOST),
  ]);
  const counts = [];
  for (const id of [1, 1, 2, 3, 3, 2]) {
    await arena.cast(id);
    counts.push([arena.all(EXTRA).length, arena.all(HOST).length]);
  }
  assert.deepEqual(counts, [[2, 0], [0, 0], [1, 0], [0, 1], [0, 0], [1, 0]]);
  arena.hurt();
  await arena.wait(5);
  assert.deepEqual(arena.client.takeAll(SMSG_ATTACKERSTATEUPDATE), []);
});
