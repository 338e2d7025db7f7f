import assert from "node:assert/strict";
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import { distance } from "../../../lib/geometry.ts";
import { spawnedAs } from "../../../world/features/spawns/api.ts";
import { UnitField } from "../../../world/protocol/fields.ts";
import { removeAuras } from "../../../world/rules/auras/auras.ts";
import { AT_SELF, effect, spell } from "../arena.ts";
import type { Play, Scenario } from "./play.ts";
import type { Setting } from "./stand_ins.ts";

const [RHAHKZOR, SHREDDER, SNEED, GILNID, SMITE, WOODCARVER, SAYGE] = [644, 642, 643, 1763, 646, 641, 14822];
const [FACTORY, MAST_ROOM, FOUNDRY, IRON_CLAD, CANNON, CHEST, FORTUNE] = [
  13965,
  16400,
  16399,
  16397,
  16398,
  144111,
  180024,
];
const PATROLS = [3600200, 3600202, 3600204];

const setting: Setting = {
  map: 36,
  instance: "instance_deadmines",
  creatures: [
    { entry: RHAHKZOR, at: [-190, -450, 54] },
    { entry: SHREDDER, at: [-300, -510, 50] },
    { entry: GILNID, at: [-175, -575, 19] },
    { entry: SMITE, at: [-20, -795, 20], script: "boss_mr_smite", more: { equipment: [2179] } },
    { entry: WOODCARVER, at: [-280, -500, 50], more: { equipment: [5] } },
    { entry: SAYGE, at: [-30, -370, 59], isFriend: true, quests: [7938] },
    { entry: 657, at: [-100, -700, 9], spawn: { id: 3600148 } },
    ...PATROLS.map((id) => ({ entry: 634, at: [-100, -400, 57] as const, spawn: { id } })),
  ],
  objects: [
    ...[FACTORY, MAST_ROOM, FOUNDRY, IRON_CLAD].map((entry) => ({ entry, at: [-100, -670, 7] as const })),
    { entry: CANNON, at: [-105, -660, 7], script: "go_defias_cannon", more: { type: 10 } },
    { entry: CHEST, at: [0, -780, 20], more: { type: 5 } },
    { entry: FORTUNE, at: [-30, -375, 59], spawn: { respawnSeconds: [-300, -300] } },
  ],
  auras: [6433, 6467, 12787],
  spells: [
    spell(5141, [effect(SpellEffectType.SUMMON_WILD, 1, { ...AT_SELF, miscValue: SNEED })], {
      durationMs: 0,
    }),
  ],
  spellScripts: { 6467: "spell_unarmed_woodcutter" },
  quests: { 7938: { specialFlags: 0 } },
};

async function doors(play: Play) {
  return [await play.door(FACTORY), await play.door(MAST_ROOM), await play.door(FOUNDRY)];
}

const patrols = ({ realm, player }: Play) =>
  PATROLS.map((id) => !!spawnedAs(realm.world, player.map, "creature", id));
const hands = (play: Play, entry: number) => {
  const { words } = play.client.objects.get(play.unit(entry).guid)!;
  return [words[UnitField.HELD_DISPLAYS], words[UnitField.HELD_DISPLAYS + 1]];
};

export const DEADMINES: Scenario[] = [{
  name: "three bosses each open a door and send a patrol, and a restart loses neither those nor Sneed",
  setting,
  async run(play) {
    assert.deepEqual([await doors(play), patrols(play)], [["shut", "shut", "shut"], [false, false, false]]);
    await play.hurtTo(50, RHAHKZOR);
    await play.wipe();
    assert.equal(await play.door(FACTORY), "shut");
    await play.slay(RHAHKZOR);
    await play.slay(SHREDDER);
    await play.wait(25);
    assert.equal(play.seen(SNEED).length, 1);
    await play.restart();
    await play.wait(45);
    assert.deepEqual([await doors(play), patrols(play)], [["open", "shut", "shut"], [true, false, false]]);
    assert.equal(play.units(SNEED).length, 1);
    await play.slay(SNEED);
    await play.slay(GILNID);
    assert.deepEqual([await doors(play), patrols(play)], [["open", "open", "open"], [true, true, true]]);
    await play.restart();
    await play.wait(25);
    assert.deepEqual([await doors(play), play.units(SNEED).length], [["open", "open", "open"], 0]);
  },
}, {
  name: "the cannon breaks the iron clad door once and for good, and raises the alarm",
  setting,
  async run(play) {
    assert.equal(await play.door(IRON_CLAD), "shut");
    await play.use(CANNON);
    await play.wait(5);
    const lookout = spawnedAs(play.realm.world, play.player.map, "creature", 3600148)!;
    assert.ok(distance(lookout, play.object(IRON_CLAD)) < 10);
    await play.use(CANNON);
    await play.wait(20);
    play.assertHeard(-1036000, -1036001);
    await play.restart();
    assert.equal(await play.door(IRON_CLAD), "broken");
  },
}, {
  name: "Mr. Smite fetches axes at 66% and a hammer at 33%, and has his sword again after a wipe",
  setting,
  async run(play) {
    await play.goTo(play.unit(SMITE));
    for (const isLastTry of [false, true]) {
      assert.deepEqual(hands(play, SMITE), [2179, 0]);
      await play.hurtTo(67, SMITE);
      play.castBy(SMITE);
      await play.hurtTo(65, SMITE);
      await play.realm.clock.until(() => hands(play, SMITE)[0] === 0, 15_000);
      assert.ok(distance(play.unit(SMITE), play.object(CHEST)) < 3);
      await play.wait(10);
      assert.deepEqual([hands(play, SMITE), play.castBy(SMITE)], [[2183, 2183], [6432, 12787]]);
      await play.hurtTo(32, SMITE);
      await play.wait(25);
      assert.deepEqual([hands(play, SMITE), play.castBy(SMITE)], [[10756, 0], [6432, 6435, 6436]]);
      play.assertHeard(-1036002, -1036003);
      await (isLastTry ? play.slay(SMITE) : play.wipe());
    }
    await play.restart();
    assert.deepEqual(play.seen(SMITE), []);
  },
}, {
  name: "a woodcarver who has thrown his axe is unarmed for a while, and a fortune reveals its chest",
  setting,
  async run(play) {
    const carver = play.unit(WOODCARVER);
    await play.goTo(carver);
    await play.castOn(carver, 6467);
    assert.deepEqual(hands(play, WOODCARVER), [0, 0]);
    removeAuras(play.realm.world, carver, () => true);
    await play.wait(0.2);
    assert.deepEqual(hands(play, WOODCARVER), [5, 0]);
    await play.accept(7938, SAYGE);
    assert.equal(play.seenObjects(FORTUNE).length, 0);
    await play.restart();
    assert.equal(play.seenObjects(FORTUNE).length, 1);
  },
}];
