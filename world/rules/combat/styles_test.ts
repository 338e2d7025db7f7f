/** Creatures and weapons that do not swing in the usual way. */
import assert from "node:assert/strict";
import { AuraType, School } from "../../../data/client/spell_codes.ts";
import { ARENA_ITEMS, aura, spell, startArena } from "../../../tests/support/arena.ts";
import { manySwings } from "../../../tests/support/gauges.ts";
import { ACTOR, traits } from "../../../tests/support/stage.ts";
import { conductOf, Temper } from "../../features/creatures/api.ts";
import { HitFlag, SMSG_ATTACKERSTATEUPDATE, VictimState } from "../../protocol/messages/combat.ts";
import { startAttack } from "./auto_attack.ts";

const styled = (melee, foe = {}, spells = []) =>
  startArena(spells, { foe, content: () => ({ creatureTraits: new Map([[ACTOR, traits({ melee })]]) }) });
const PLAIN = HitFlag.AFFECTS_VICTIM;
const SURE_GUARD = spell(1, [aura(AuraType.MOD_PARRY_PERCENT, 40), aura(AuraType.MOD_BLOCK_PERCENT, 40)]);

Deno.test("a creature may be unable to parry, or to block", async () => {
  for (
    const [melee, expected] of [[{ cannotParry: true }, [false, true]], [{ cannotBlock: true }, [
      true,
      false,
    ]]]
  ) {
    await using arena = await styled(melee, {}, [SURE_GUARD]);
    await arena.force(arena.foe, 1);
    const swings = await manySwings(arena, arena.player, arena.foe);
    const parried = swings.some(({ victimState }) => victimState === VictimState.PARRY);
    assert.deepEqual([parried, swings.some(({ flags }) => flags & HitFlag.BLOCK)], expected);
  }
});

Deno.test("a creature may be unable to crush", async () => {
  for (const cannotCrush of [false, true]) {
    await using arena = await styled({ cannotCrush }, { level: [10, 10] });
    const swings = await manySwings(arena, arena.foe, arena.player);
    assert.equal(swings.some(({ flags }) => flags & HitFlag.CRUSHING), !cannotCrush);
  }
});

Deno.test("a parry hastens a creature's next swing, unless it is flagged", async () => {
  for (const parriesWithoutHaste of [false, true]) {
    await using arena = await styled({ parriesWithoutHaste }, {}, [SURE_GUARD]);
    const { world, client, player, foe } = arena;
    await arena.force(foe, 1);
    conductOf(foe).temper = Temper.AGGRESSIVE;
    arena.hurt();
    await arena.wait(0.5);
    startAttack(world, player, foe);
    await arena.wait(98.5);
    const swings = client.takeAll(SMSG_ATTACKERSTATEUPDATE).filter(({ attacker }) => attacker === foe.guid);
    assert.equal(swings.length <= 50, parriesWithoutHaste, `${swings.length} swings`);
  }
});

Deno.test("a fiery creature's blows pass armour and shield", async () => {
  await using arena = await styled({ school: School.FIRE }, {}, [SURE_GUARD]);
  await arena.cast(1);
  const swings = await manySwings(arena, arena.foe, arena.player);
  assert.ok(swings.every(({ blocked }) => blocked === 0));
  assert.partialDeepStrictEqual(swings.find(({ flags }) => flags === PLAIN).parts, [{
    school: 2,
    damage: 100,
  }]);
});

for (
  const [why, melee, equipment, offHand] of [
    ["a weapon in its off hand", {}, [0, ARENA_ITEMS.dirk], 50],
    ["the flag for it", { swingsBothHands: true }, [], 50],
    ["a shield", {}, [0, ARENA_ITEMS.shield], 0],
  ]
) {
  Deno.test(`a creature with ${why} does ${offHand}% with its off hand`, async () => {
    await using arena = await styled({ ...melee, school: School.FIRE }, { equipment });
    conductOf(arena.foe).temper = Temper.AGGRESSIVE;
    arena.hurt();
    await arena.wait(30);
    const blow = arena.client.takeAll(SMSG_ATTACKERSTATEUPDATE).find(({ flags }) =>
      flags === (PLAIN | HitFlag.OFF_HAND)
    );
    assert.equal(blow?.damage ?? 0, offHand);
  });
}

Deno.test("disarming halves a creature's blows, if it holds a weapon", async () => {
  for (const [equipment, expected] of [[[ARENA_ITEMS.sword], 50], [[], 100]]) {
    await using arena = await styled({ school: School.FIRE }, { equipment }, [
      spell(1, [aura(AuraType.MOD_DISARM)]),
    ]);
    await arena.force(arena.foe, 1);
    const swings = await manySwings(arena, arena.foe, arena.player);
    assert.equal(swings.find(({ flags }) => flags === PLAIN).damage, expected);
  }
});

Deno.test("a weapon's second kind of damage comes with each blow", async () => {
  await using arena = await startArena([], {
    content({ items }) {
      const sword = items.get(ARENA_ITEMS.sword), frost = { min: 7, max: 7, school: School.FROST };
      return { items: new Map(items).set(sword.entry, { ...sword, damages: [...sword.damages, frost] }) };
    },
  });
  const { damage, parts } = (await manySwings(arena, arena.player, arena.foe)).find(({ flags }) =>
    flags === PLAIN
  );
  assert.deepEqual([damage, parts.map(({ school, damage }) => [school, damage])], [107, [[0, 100], [4, 7]]]);
});
