import assert from "node:assert/strict";
import { AuraType, SpellEffectType, SpellTarget } from "../../../data/client/spell_codes.ts";
import { startStaff, typed } from "../../../tests/support/gm.ts";
import { castOn, knowing, spellWith } from "../../../tests/support/objects.ts";
import * as m from "../../protocol/messages/mod.ts";

Deno.test("a snare slows backing away, a command hastens walking, and each receipt says where one is", async () => {
  const snare = {
    type: SpellEffectType.APPLY_AURA,
    aura: AuraType.MOD_DECREASE_SPEED,
    targetA: SpellTarget.CASTER,
  };
  await using staff = await startStaff({
    content: (starter) => knowing(starter, spellWith(starter.spells, 1, snare, -50, { durationMs: 60_000 })),
  });
  const { ann, bob, realm } = staff;
  await castOn(ann, 1);
  await typed(ann, ".modify aspeed 2");
  for (
    const [order, receipt, relay, speed] of [
      [
        m.SMSG_FORCE_RUN_BACK_SPEED_CHANGE,
        m.CMSG_FORCE_RUN_BACK_SPEED_CHANGE_ACK,
        m.MSG_MOVE_SET_RUN_BACK_SPEED,
        2.25,
      ],
      [m.SMSG_FORCE_WALK_SPEED_CHANGE, m.CMSG_FORCE_WALK_SPEED_CHANGE_ACK, m.MSG_MOVE_SET_WALK_SPEED, 5],
    ]
  ) {
    const given = await ann.expect(order),
      { x, y, z } = realm.playerOf(ann),
      pose = { x: x + 1, y, z, orientation: 0 };
    assert.deepEqual([given.speed, (await bob.expect(relay)).speed], [speed, speed]);
    ann.send(receipt, { ...given, info: { flags: 0, time: 0, pose, fallTime: 0 } });
    await ann.settle();
    assert.equal(realm.playerOf(ann).x, x + 1);
  }
  await typed(ann, ".modify bwalk 4");
  assert.equal((await ann.expect(m.SMSG_FORCE_RUN_BACK_SPEED_CHANGE)).speed, 9);
});
