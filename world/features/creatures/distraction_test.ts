import assert from "node:assert/strict";
import {
  AuraType,
  SpellAttributeEx,
  SpellEffectType,
  SpellTarget,
} from "../../../data/client/spell_codes.ts";
import { aura, effect, spell, startArena } from "../../../tests/support/arena.ts";
import { ACTOR, spawn } from "../../../tests/support/stage.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { SMSG_MONSTER_MOVE } from "../../protocol/messages/movement.ts";
import { conductOf, Temper } from "./state.ts";

Deno.test("a distracted creature faces the spot, and stays for as long as the spell says", async () => {
  const distract = effect(SpellEffectType.DISTRACT, 30, {
    targetA: SpellTarget.ENEMIES_AT_DESTINATION,
    radius: 20,
  });
  await using arena = await startArena([spell(1, [distract], { attributesEx: SpellAttributeEx.NO_THREAT })], {
    content: () => ({ creatureSpawns: [spawn(1, ACTOR, 10, { wanderDistance: 5 })] }),
  });
  await arena.castAhead(1, 25);
  const { facingAngle } = arena.client.takeAll(SMSG_MONSTER_MOVE).at(-1);
  assert.ok(Math.cos(facingAngle) > 0.9);
  await arena.wait(29);
  assert.deepEqual(arena.client.takeAll(SMSG_MONSTER_MOVE), []);
  await arena.client.expect(SMSG_MONSTER_MOVE);
});

for (const name of ["MOD_DETECT_RANGE", "MOD_DETECTED_RANGE"]) {
  Deno.test(`${name} shortens the distance at which a creature notices`, async () => {
    await using arena = await startArena([spell(1, [aura(AuraType[name], -10)], { durationMs: 10_000 })], {
      foesAt: [15],
      foe: { detection: 18 },
    });
    const bearer = name === "MOD_DETECT_RANGE" ? arena.foe : arena.player;
    const isFighting = () => (arena.client.field(UnitField.FLAGS) & UnitFlag.IN_COMBAT) !== 0;
    await arena.force(bearer, 1);
    conductOf(arena.foe).temper = Temper.AGGRESSIVE;
    await arena.wait(9);
    assert.ok(!isFighting());
    await arena.wait(3);
    assert.ok(isFighting());
  });
}
