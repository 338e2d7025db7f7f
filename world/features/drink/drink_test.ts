import assert from "node:assert/strict";
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import { effect, spell, startArena } from "../../../tests/support/arena.ts";
import { PlayerField } from "../../protocol/fields.ts";

Deno.test("drinks add up to a limit, and wear off by one each ten seconds", async () => {
  await using arena = await startArena([spell(1, [effect(SpellEffectType.INEBRIATE, 100)])]);
  const drunk = () => arena.client.field(PlayerField.BYTES_3) >> 8 & 0xff, levels = [];
  for (let drinks = 0; drinks < 3; drinks++) {
    await arena.cast(1);
    levels.push(drunk());
  }
  await arena.wait(50);
  assert.deepEqual([...levels, drunk()], [100, 200, 255, 250]);
});
