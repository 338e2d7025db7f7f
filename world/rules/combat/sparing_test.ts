import assert from "node:assert/strict";
import { AuraInterrupt, AuraType as A } from "../../../data/client/spell_codes.ts";
import { aura, spell, startArena } from "../../../tests/support/arena.ts";
import { conductOf, Temper } from "../../features/creatures/api.ts";
import { victimOf } from "./auto_attack.ts";
import { addThreat } from "./threat.ts";

for (
  const [state, effect, auraInterruptFlags, isSpared] of [
    ["immune", aura(A.SCHOOL_IMMUNITY, 0, { miscValue: 0x7f }), 0, true],
    ["confused", aura(A.MOD_CONFUSE), 0, true],
    ["asleep", aura(A.MOD_STUN), AuraInterrupt.DAMAGE, true],
    ["stunned", aura(A.MOD_STUN), 0, false],
  ]
) {
  Deno.test(`a creature ${isSpared ? "turns from" : "keeps at"} an enemy who is ${state}`, async () => {
    await using arena = await startArena([spell(1, [effect], { auraInterruptFlags, durationMs: 1500 })]);
    const { realm, world, player, foe } = arena, friend = realm.playerOf(await realm.player());
    conductOf(foe).temper = Temper.AGGRESSIVE;
    addThreat(world, foe, player, 1000);
    addThreat(world, foe, friend, 1);
    await arena.wait(0.5);
    await arena.force(player, 1);
    await arena.wait(1);
    assert.equal(victimOf(foe).guid, (isSpared ? friend : player).guid);
    await arena.wait(1.5);
    assert.equal(victimOf(foe).guid, player.guid);
  });
}
