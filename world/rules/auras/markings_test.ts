import assert from "node:assert/strict";
import { AuraType, SpellEffectType, SpellTarget } from "../../../data/client/spell_codes.ts";
import { CREATURES } from "../../../data/starter/ids.ts";
import { startStaff } from "../../../tests/support/gm.ts";
import { castOn, knowing, spellWith } from "../../../tests/support/objects.ts";
import { UnitField } from "../../protocol/fields.ts";

const TESTED = 1, ANY_UNIT = 25, PLAYER_FIELD_BYTES2 = 0x4ec;

const withSpell = (effect) =>
  startStaff({
    content: (starter) => ({
      ...knowing(
        starter,
        spellWith(starter.spells, TESTED, { targetA: SpellTarget.CASTER, ...effect }, 0, {
          durationMs: 2000,
          maxDurationMs: 2000,
          maxRange: 100,
        }),
      ),
    }),
  });
const auraOf = (aura, more = {}) => ({ type: SpellEffectType.APPLY_AURA, aura, ...more });

Deno.test("empathy shows a beast's health and armour to its caster alone, while it lasts", async () => {
  await using staff = await withSpell(auraOf(AuraType.EMPATHY, { targetA: ANY_UNIT }));
  const { ann, bob, realm } = staff, { guid } = ann.nearest(CREATURES.shoat);
  const figures = (client) =>
    [UnitField.MAX_HEALTH, UnitField.RESISTANCES, UnitField.DYNAMIC_FLAGS].map((field) =>
      client.objects.get(guid).words[field]
    );
  assert.equal(await castOn(ann, TESTED, guid), undefined);
  assert.deepEqual([figures(ann), figures(bob)], [[40, 15, 0x10], [100, 0, 0x10]]);
  await realm.clock.advance(2500);
  assert.deepEqual(figures(ann), [100, 15, 0]);
});

Deno.test("detecting amore sets its bit while it lasts", async () => {
  await using staff = await withSpell(auraOf(AuraType.DETECT_AMORE, { miscValue: 2 }));
  await castOn(staff.ann, TESTED);
  assert.equal(staff.ann.field(PLAYER_FIELD_BYTES2), 0x200);
  await staff.realm.clock.advance(2500);
  assert.equal(staff.ann.field(PLAYER_FIELD_BYTES2), 0);
});
