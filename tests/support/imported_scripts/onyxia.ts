import assert from "node:assert/strict";
import { SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { distance } from "../../../lib/geometry.ts";
import { UnitFlag } from "../../../world/protocol/codes/units.ts";
import { UnitField } from "../../../world/protocol/fields.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { feuds } from "../../../world/rules/combat/threat.ts";
import { triggerSpell } from "../../../world/rules/spells/cast.ts";
import { AT_SELF, effect, spell, SURE } from "../arena.ts";
import type { Play, Scenario } from "./play.ts";
import { pointAt, type Setting } from "./stand_ins.ts";

const [ONYXIA, WHELP, WARDER, EGG, FISSURE] = [10184, 11262, 12129, 176511, 176513];
const [TAIL, FIREBALL, HOVER, ROAR, FLAME, WINGS, KNOCK, PACIFY, CLEAVE] = [
  15847,
  18392,
  18430,
  18431,
  18435,
  18500,
  19633,
  19951,
  19983,
];
const BREATHS = [17086, 18617, 18576, 18564, 18351, 18596, 18609, 18584];
const trap = (diameter: number, spell: number) => ({
  type: 6,
  data: [0, 0, diameter, spell, Number(diameter > 0), 0],
});

const setting: Setting = {
  map: 249,
  instance: "instance_onyxias_lair",
  isRaid: true,
  creatures: [{ entry: ONYXIA, at: [-5, -217, -87], script: "boss_onyxia" }, {
    entry: WARDER,
    at: [-150, -210, -66],
  }],
  objects: [
    { entry: EGG, at: [-30, -280, -90], more: trap(2, 17646) },
    { entry: FISSURE, at: [-20, -220, -88], more: trap(0, 17731) },
  ],
  auras: [HOVER, PACIFY],
  spells: [
    spell(17646, [effect(E.SUMMON_OBJECT_WILD, 0, { ...AT_SELF, miscValue: 176510 })]),
    spell(17731, [effect(E.SCHOOL_DAMAGE, 1, { radius: 5 })], SURE),
    spell(ROAR, [effect(E.ACTIVATE_OBJECT, 0, { ...AT_SELF, radius: 100, miscValue: 5 })], SURE),
    ...BREATHS.map((id) => spell(id, [effect(E.DUMMY, 0, AT_SELF)], { castTimeMs: 8000 })),
  ],
};

const height = (play: Play) => play.seen(ONYXIA)[0].position.z;
const aurasOf = (play: Play) =>
  [...play.seen(ONYXIA)[0].words.subarray(UnitField.AURAS, UnitField.AURAS + 48)].filter(Boolean);

async function raiseHer(play: Play) {
  await play.hurtTo(64, ONYXIA);
  await play.wait(60);
  assert.ok(height(play) > -66);
}

export const ONYXIAS_LAIR: Scenario[] = [{
  name: "Onyxia fights on the ground, in the air with whelps and deep breaths, and on the ground again",
  setting,
  async run(play) {
    await play.goTo(play.unit(ONYXIA));
    await play.hurtTo(66, ONYXIA);
    await play.wait(31);
    assert.deepEqual(play.castBy(ONYXIA), [TAIL, FLAME, WINGS, KNOCK, CLEAVE]);

    await raiseHer(play);
    assert.deepEqual([play.seen(WHELP).length, feuds.of(play.unit(ONYXIA)).threat.get(play.player)], [20, 0]);
    assert.deepEqual(play.castBy(ONYXIA).filter((id) => ![...BREATHS, 22191].includes(id)), [
      FIREBALL,
      HOVER,
      PACIFY,
    ]);
    await play.slayAll(play.units(WHELP));
    await play.wait(65);
    assert.ok([4, 6, 8, 10].includes(play.seen(WHELP).length));
    play.client.takeAll(m.SMSG_MESSAGECHAT);
    await play.realm.clock.until(() => play.hasHeard(-1249004), 600_000);
    const from = { ...play.seen(ONYXIA)[0].position };
    play.castBy(ONYXIA);
    await play.wait(9);
    assert.deepEqual(play.castBy(ONYXIA).map((id) => BREATHS.includes(id) || id), [true, 22191]);
    assert.ok(distance(from, play.seen(ONYXIA)[0].position) > 60);

    await play.stepTo(play.object(FISSURE));
    await play.slayAll(play.units(WHELP));
    await play.hurtTo(39, ONYXIA);
    await play.wait(45);
    play.assertHeard(-1249003);
    assert.deepEqual([height(play) < -80, aurasOf(play), play.seen(WHELP)], [true, [], []]);
    assert.deepEqual(play.castBy(ONYXIA), [TAIL, ROAR, FLAME, KNOCK, CLEAVE]);
    assert.ok(play.client.takeAll(m.SMSG_SPELLNONMELEEDAMAGELOG).some(({ spell }) => spell === 17731));
    await play.slay(ONYXIA);
    await play.restart();
    assert.deepEqual(play.seen(ONYXIA), []);
  },
}, {
  name:
    "a wipe or a restart with Onyxia in the air puts her back on the ground, with no whelps or returned warders",
  setting,
  async run(play) {
    await play.slayAll(play.units(WARDER));
    const restart = () => play.restart();
    for (const mishap of [() => play.wipe(20), restart]) {
      await play.goTo(play.unit(ONYXIA));
      await raiseHer(play);
      play.assertHeard(-1249000, -1249002);
      assert.ok(play.units(WARDER).length > 0);
      await mishap();
      assert.deepEqual([height(play) < -80, aurasOf(play), play.seen(WHELP)], [true, [], []]);
      // One who stood there at a restart is a guard like any other.
      assert.ok(play.units(WARDER).length === 0 || mishap === restart);
    }
    await play.hurtTo(99, ONYXIA);
    await play.wait(6);
    assert.ok(play.castBy(ONYXIA).includes(CLEAVE));
  },
}, {
  name: "Onyxia breathes on those who lure her out, and an egg that is trodden on hatches",
  setting,
  async run(play) {
    await play.stepTo(play.object(EGG));
    await play.wait(1);
    const whelp = play.unit(WHELP);
    whelp.fields.setFlag(UnitField.FLAGS, UnitFlag.NOT_ATTACKABLE, true);
    triggerSpell(play.realm.world, 15750, { caster: whelp, target: whelp });
    await play.wait(0.2);
    assert.equal(play.client.objects.get(whelp.guid)!.words[UnitField.FLAGS] & UnitFlag.NOT_ATTACKABLE, 0);
    await play.hurtTo(99, ONYXIA);
    await play.stepTo(pointAt([-140, -213, -70]));
    await play.wait(30);
    play.assertHeard(-1249005);
    assert.ok(play.castBy(ONYXIA).includes(21131));
  },
}];
