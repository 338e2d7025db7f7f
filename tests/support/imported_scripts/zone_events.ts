/** The scripts of the first zones that walk no path. */
import assert from "node:assert/strict";
import { START } from "../../../data/starter/places.ts";
import { distance } from "../../../lib/geometry.ts";
import { GameObjectField, UnitField } from "../../../world/protocol/fields.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { CLERK, clerk, handIn } from "./escorts.ts";
import type { Play, Scenario } from "./play.ts";
import type { Spot, StandIn } from "./stand_ins.ts";

const HERE: Spot = [3000, 3000, 50];
const THERE: Spot = [3060, 3000, 50];
const COUNCIL = [2060, 2061, 2062, 2063, 2064, 2065, 2066, 2067, 2068];
const friend = (entry: number, at: Spot, script?: string, quests?: number[]): StandIn => ({
  entry,
  at,
  script,
  quests,
  isFriend: true,
});
const killing = (creature: number, count = 1) => ({ specialFlags: 0, requiredKills: [{ creature, count }] });

async function takeFromClerk(play: Play, quest: number) {
  await play.stepTo(START);
  await play.accept(quest, CLERK);
}

async function lead(play: Play, to: number) {
  await play.stepTo(play.unit(to));
  await play.wait(15);
}

export const ZONE_EVENTS: Scenario[] = [{
  name: "Mist follows the player home",
  setting: { map: 1, creatures: [friend(3568, HERE, "npc_mist", [938]), friend(3519, THERE), clerk([938])] },
  async run(play) {
    await play.accept(938, 3568);
    await play.wait(5);
    await play.restart();
    await play.chooseFrom(3568);
    assert.deepEqual(play.news(), []);
    await lead(play, 3519);
    play.assertHeard(-1000323, -1000324);
    assert.deepEqual([play.news(), play.seen(3568)], [["938 complete"], []]);
    await handIn(play, 938);
  },
}, {
  name: "Kerlonian follows, falls asleep, and is woken by the horn",
  setting: {
    map: 1,
    creatures: [friend(11218, HERE, "npc_kerlonian", [5321]), friend(11219, THERE), clerk([5321])],
  },
  async run(play) {
    await play.accept(5321, 11218);
    await play.wait(46);
    await lead(play, 11219);
    assert.deepEqual([play.news(), play.castBy(11218).includes(25148)], [[], true]);
    await play.castOn(play.unit(11218), 17536);
    await play.wait(10);
    assert.deepEqual(play.news(), ["5321 complete"]);
    await handIn(play, 5321);
  },
}, {
  name: "the Threshwackonator follows its key, and turns on the player in front of its maker",
  setting: {
    map: 1,
    creatures: [friend(6669, HERE, "npc_threshwackonator"), friend(6667, THERE), clerk([2078])],
    quests: { 2078: killing(6669) },
  },
  async run(play) {
    assert.deepEqual(await play.talkTo(6669), []);
    await takeFromClerk(play, 2078);
    await play.chooseFrom(6669);
    await lead(play, 6667);
    play.assertHeard(-1000326);
    assert.ok(play.client.takeAll(m.SMSG_ATTACKSTART).length > 0);
    await play.slay(6669);
    assert.deepEqual(play.news(), []);
    await handIn(play, 2078);
  },
}, {
  name: "Calvin Montague fights again after a win, and yields at 15%",
  setting: { map: 0, creatures: [friend(6784, HERE, "npc_calvin_montague", [590])] },
  async run(play) {
    await play.accept(590, 6784);
    await play.hurtTo(16, 6784);
    await play.wipe();
    assert.deepEqual(play.news(), []);
    await play.chooseFrom(6784);
    await play.slay(6784);
    await play.wait(13);
    play.assertHeard(-1000356);
    assert.deepEqual(play.news(), ["590 complete"]);
    await play.handIn(590, 6784);
  },
}, {
  name: "Faerleia and the player outlast four waves of councilmen",
  setting: { map: 0, creatures: [friend(2058, [-408, 1497, 20], "npc_deathstalker_faerleia", [452])] },
  async run(play) {
    await play.accept(452, 2058);
    await play.wait(11);
    await play.restart();
    await play.chooseFrom(2058);
    const slain = await play.accompany(2058, () => play.hasHeard(-1000554), COUNCIL);
    assert.deepEqual([slain.toSorted(), play.news(), play.castBy(2058)], [COUNCIL, ["452 complete"], [3359]]);
    await play.handIn(452, 2058);
  },
}, {
  name: "a lazy peon counts once for each nap, works, and goes back to sleep",
  setting: {
    map: 1,
    creatures: [friend(10556, HERE, "npc_lazy_peon"), clerk([5441])],
    objects: [{ entry: 175784, at: [3010, 3000, 50], more: { type: 5 } }],
    auras: [17743],
    spellScripts: { 19938: "spell_awaken_peon" },
    quests: { 5441: killing(10556, 2) },
  },
  async run(play) {
    await takeFromClerk(play, 5441);
    await play.stepTo(play.unit(10556));
    for (const count of [1, 2]) {
      for (const _blow of [1, 2]) await play.castOn(play.unit(10556), 19938);
      assert.deepEqual(play.client.takeAll(m.SMSG_QUESTUPDATE_ADD_KILL).map((credit) => credit.count), [
        count,
      ]);
      play.assertHeard(-1000795);
      assert.ok(distance(play.seen(10556)[0].position, play.object(175784)) < 2);
      await play.wait(90);
      assert.ok(play.seen(10556)[0].words.subarray(UnitField.AURAS, UnitField.AURAS + 48).includes(17743));
    }
    await handIn(play, 5441);
  },
}, {
  name: "the mausoleum's trigger unlocks its door, behind which is one Ulag",
  setting: {
    map: 0,
    creatures: [friend(2, [2390, 330, 40]), clerk([1819])],
    objects: [
      { entry: 104593, at: [2385, 330, 40], script: "go_mausoleum_trigger", more: { type: 10 } },
      {
        entry: 176594,
        at: [2388, 338, 40],
        script: "go_mausoleum_door",
        more: { flags: 4, data: [0, 0, 65536] },
      },
    ],
    quests: { 1819: killing(6390) },
  },
  async run(play) {
    await play.use(104593);
    assert.equal(play.seenObjects(176594)[0].words[GameObjectField.FLAGS], 4);
    await takeFromClerk(play, 1819);
    for (const object of [104593, 176594, 176594]) {
      await play.use(object);
      await play.wait(2);
    }
    assert.equal(play.seen(6390).length, 1);
    await play.slay(6390);
    await handIn(play, 1819);
  },
}, {
  name: "Marshal Haggard's chest has one spirit at a time",
  setting: {
    map: 0,
    creatures: [friend(2, [-9550, -1430, 62])],
    objects: [{
      entry: 1562,
      at: [-9552, -1432, 62],
      script: "go_marshal_haggards_chest",
      more: { type: 10 },
    }],
  },
  async run(play) {
    for (const _time of [1, 2]) await play.use(1562);
    assert.deepEqual(play.seen(2044).map(({ words }) => words[UnitField.TARGET]), [Number(play.client.guid)]);
  },
}, {
  name: "Saean betrays Miran and Huldar once, as a player with the quest comes up",
  setting: {
    map: 0,
    creatures: [
      friend(1379, [-5764, -3434, 306], "npc_miran"),
      friend(2057, [-5762, -3434, 306]),
      clerk([273]),
    ],
    trigger: { id: 171, at: [-5764, -3434, 306], script: "at_huldar_miran" },
  },
  async run(play) {
    const comeUp = async () => {
      await play.stepTo(play.unit(1379));
      play.client.send(m.CMSG_AREATRIGGER, { trigger: 171 });
      await play.wait(1);
      return [play.news(), play.seen(1380).length, play.seen(1981).length];
    };
    assert.deepEqual(await comeUp(), [[], 0, 0]);
    await takeFromClerk(play, 273);
    assert.deepEqual([await comeUp(), await comeUp()], [[["273 complete"], 1, 2], [[], 1, 2]]);
    await handIn(play, 273);
  },
}];
