/** At level 60, CMaNGOS's curve makes 2, 3, 4, 6 and 8 kills worth 29, 43, 57, 85 and 113 honor. */
import assert from "node:assert/strict";
import { isDeserter, mapOf, objectIn, scoreboardOf, slay, use } from "../../../../tests/support/battles.ts";
import { countOf } from "../../../../tests/support/belongings.ts";
import { GUIDES, MARKS, Quest, TURN_INS, VALLEY } from "../../../../tests/support/stronghold_rows.ts";
import {
  bannerBy,
  open,
  questsMet,
  reputationOf,
  rowOf,
  seenAmong,
  startField,
  statesOf,
} from "../../../../tests/support/strongholds.ts";
import { heard } from "../../../../tests/support/world_events.ts";
import { UnitField } from "../../../protocol/fields.ts";
import * as m from "../../../protocol/messages/mod.ts";
import { matchAround } from "../match.ts";

/** Held by the Alliance, and by the Horde; claimed by each. */
const ICEBLOOD = [1346, 1347, 1348, 1349],
  SNOWFALL = [1341, 1342, 1343, 1344],
  TOWER_POINT = [1367, 1384, 1389, 1394];
const REINFORCEMENTS = [3127, 3128];
const GUARDS = [12050, 13326, 13331, 13422, 12053, 13328, 13332, 13421];
const [DREK_THAR, GALVANGAR, VANNDAR, BALINDA, WARMASTER] = [11946, 11947, 11948, 11949, 14773];
const MINUTE = 60_000;

Deno.test("a graveyard serves nobody under assault, is its holder's again when saved, and falls in four minutes", async () => {
  await using field = await startField(VALLEY, { each: 3 });
  const { alliance: [ann, ada, amy], horde: [zug, zog, zag], clock, realm, turn } = field,
    name = "Iceblood Graveyard";
  const restingPlace = async (client: typeof ann) => {
    await field.goTo(client, name);
    await slay(realm, client);
    return field.release(client);
  };
  assert.equal(await turn(zug, name), "BAD_TARGETS");
  assert.deepEqual([statesOf(ann, ...ICEBLOOD), seenAmong(zug, ...GUARDS)], [[0, 1, 0, 0], [12053]]);

  await field.goTo(ada, name);
  await turn(ann, name);
  assert.deepEqual([statesOf(ann, ...ICEBLOOD), seenAmong(zug, ...GUARDS)], [[0, 0, 1, 0], []]);
  assert.deepEqual([ann, ada, amy].map(questsMet), [[Quest.GRAVEYARD], [Quest.GRAVEYARD], []]);
  assert.match(heard(zag), /Alliance has raised its banner at Iceblood Graveyard/);
  assert.equal(await restingPlace(zog), 610);
  assert.equal(await turn(zug, name), undefined);
  assert.deepEqual([statesOf(ann, ...ICEBLOOD), seenAmong(zug, ...GUARDS)], [[0, 1, 0, 0], [12053]]);
  assert.equal(await restingPlace(zag), 749);

  await turn(ann, name);
  await clock.advance(4 * MINUTE - 500);
  assert.deepEqual(statesOf(ann, ...ICEBLOOD), [0, 0, 1, 0]);
  await clock.advance(600);
  assert.deepEqual([statesOf(ann, ...ICEBLOOD), seenAmong(zug, ...GUARDS)], [[1, 0, 0, 0], [12050]]);
  assert.equal(await restingPlace(ada), 749);
  assert.deepEqual(seenAmong(ada, ...Object.values(GUIDES)), [GUIDES.alliance]);
  assert.deepEqual((await rowOf(ann)).objectives, [2, 0, 0, 0, 0, 0, 0]);
  assert.deepEqual((await rowOf(zug)).objectives, [0, 1, 0, 0, 0, 0, 0]);
});

Deno.test("Snowfall is nobody's to defend until someone has held it, which takes five minutes", async () => {
  await using field = await startField(VALLEY);
  const { alliance: [ann], horde: [zug], clock, turn } = field, name = "Snowfall Graveyard";
  assert.deepEqual(statesOf(ann, 1966, ...SNOWFALL), [1, 0, 0, 0, 0]);
  await turn(ann, name);
  await turn(zug, name);
  await clock.advance(5 * MINUTE - 500);
  assert.deepEqual(statesOf(ann, 1966, ...SNOWFALL), [0, 0, 0, 0, 1]);
  await clock.advance(600);
  assert.deepEqual([statesOf(ann, ...SNOWFALL), bannerBy(zug).entry], [[0, 1, 0, 0], 178364]);
  await turn(ann, name);
  await clock.advance(4 * MINUTE);
  assert.deepEqual(statesOf(ann, 1966, ...SNOWFALL), [0, 1, 0, 0, 0]);
  assert.deepEqual((await rowOf(zug)).objectives, [1, 0, 0, 0, 0, 0, 0]);
});

Deno.test("a tower burns for good, with its warmaster and 75 reinforcements", async () => {
  await using field = await startField(VALLEY);
  const { alliance: [ann], horde: [zug], clock, turn } = field, name = "Tower Point";
  await field.goTo(ann, name);
  await use(ann, 178955);
  assert.deepEqual(statesOf(ann, ...TOWER_POINT), [0, 1, 0, 0], "the large banner is only for show");
  await turn(ann, name);
  await turn(zug, name);
  await turn(ann, name);
  assert.deepEqual([statesOf(ann, ...TOWER_POINT), seenAmong(ann, WARMASTER)], [[0, 0, 1, 0], [WARMASTER]]);
  await clock.advance(4 * MINUTE);
  assert.equal(await turn(zug, name), "BAD_TARGETS");
  await clock.advance(3 * MINUTE);
  assert.deepEqual([statesOf(ann, ...TOWER_POINT, ...REINFORCEMENTS), seenAmong(ann, WARMASTER)], [[
    1,
    0,
    0,
    0,
    600,
    525,
  ], []]);
  assert.deepEqual(await field.gainsOf(ann), { honor: 43, reputation: { 730: 12 }, marks: 0 });
  assert.deepEqual(questsMet(ann), [Quest.TOWER]);
  assert.deepEqual((await rowOf(ann)).objectives, [0, 0, 2, 0, 0, 0, 0]);
  assert.deepEqual((await rowOf(zug)).objectives, [0, 0, 0, 1, 0, 0, 0]);
});

Deno.test("a mine goes to its master's killer, yields to that side alone, and is lost after twenty minutes", async () => {
  await using field = await startField(VALLEY);
  const { alliance: [ann], horde: [zug], clock } = field, IRONDEEP = [1358, 1359, 1360];
  const folk = () => seenAmong(ann, 11657, 11600, 13078, 13080, 13079, 13099);
  const openSupplies = (client: typeof ann) => open(client, objectIn(client, 178785)!.guid);
  assert.deepEqual([ann, zug].map((client) => heard(client).match(/Text \d+/g)), [["Text 10024"], [
    "Text 10025",
  ]]);
  for (const client of [ann, zug]) await field.goTo(client, "Irondeep Mine");
  assert.deepEqual([statesOf(ann, ...IRONDEEP), folk()], [[0, 0, 1], [11657, 11600]]);

  await field.kill(ann, 11657);
  assert.equal(ann.nearest(11657).words[UnitField.HEALTH], 0, "the body stays to be looted");
  await clock.advance(30_000);
  assert.deepEqual([statesOf(ann, ...IRONDEEP), folk(), questsMet(ann)], [[1, 0, 0], [13078, 13080], [
    Quest.MINE,
  ]]);
  assert.deepEqual([await openSupplies(zug), await openSupplies(ann)], ["BAD_TARGETS", undefined]);
  await clock.advance(55_000);
  await field.kill(zug, 13078);
  assert.deepEqual([statesOf(ann, ...IRONDEEP, ...REINFORCEMENTS), folk()], [[0, 1, 0, 602, 600], [13099]]);
  await clock.advance(21 * MINUTE);
  assert.deepEqual([statesOf(ann, ...IRONDEEP, ...REINFORCEMENTS), folk()], [[0, 0, 1, 602, 626], [
    11657,
    11600,
  ]]);
  assert.deepEqual((await rowOf(zug)).objectives, [0, 0, 0, 0, 1, 0, 0]);
});

Deno.test("each 25 deliveries of scraps improve a side's guards, and every turn-in earns the side reputation", async () => {
  await using field = await startField(VALLEY, { each: 2 });
  const { alliance: [ann, ada], horde: [zug] } = field, grades = [], earned = [];
  await field.goTo(ada, "Stormpike Graveyard");
  await field.goTo(zug, "Frostwolf Relief Hut");
  for (const times of [24, 1, 25, 25, 25]) {
    await field.handIn(ann, 6781, times);
    await ada.settle();
    grades.push(...seenAmong(ada, ...GUARDS));
  }
  assert.deepEqual([grades, seenAmong(zug, ...GUARDS)], [[12050, 13326, 13331, 13422, 13422], [12053]]);
  for (const quest of TURN_INS.slice(2)) {
    const before = reputationOf(ada)[730];
    await field.handIn(ann, quest);
    earned.push(reputationOf(ada)[730] - before);
  }
  assert.deepEqual([earned, reputationOf(ada)], [[1, 2, 5, 1, 5, 2, 3, 1, 1], { 730: 100 + 21 }]);
  await field.handIn(zug, 6741, 25);
  await field.goTo(zug, "Frostwolf Relief Hut");
  assert.deepEqual([seenAmong(zug, ...GUARDS), reputationOf(zug)], [[13328], { 729: 25 }]);
});

// The winner: a captain, the general, four towers, its own captain, seven posts, a mine. The loser: four towers, seven posts.
for (
  const [isHoliday, winner, loser] of [
    [false, [43 + 57 + 113 + 29, 125 + 350 + 48 + 125 + 84 + 24], [113, 48 + 84]],
    [true, [43 + 57 + 113 + 29 + 57, 185 + 525 + 72 + 175 + 126 + 36], [113 + 57, 72 + 126]],
  ] as const
) {
  Deno.test(`a general's death wins${isHoliday ? " on a weekend" : ""}, and all that stands is paid for`, async () => {
    await using field = await startField(VALLEY, { isHoliday });
    const { alliance: [ann], horde: [zug], clock, kill } = field;
    assert.deepEqual(statesOf(ann, ...REINFORCEMENTS, 3133, 3134), [600, 600, 1, 1]);
    for (const entry of [13137, 13140, GALVANGAR]) await kill(ann, entry);
    assert.deepEqual([statesOf(ann, ...REINFORCEMENTS), seenAmong(ann, 179066)], [[600, 500], [179066]]);
    await clock.advance(121_000);
    await kill(ann, GALVANGAR);
    assert.deepEqual(
      statesOf(ann, ...REINFORCEMENTS),
      [600, 500],
      "a captain that came back is worth nothing",
    );
    await kill(ann, 11677);
    heard(zug);
    await kill(ann, DREK_THAR);
    await kill(zug, VANNDAR);
    assert.deepEqual(heard(zug).split("\n"), ["Text 7296", "Text 7335", "The Alliance wins!"]);
    assert.deepEqual(await field.gainsOf(ann), {
      honor: winner[0],
      reputation: { 730: winner[1] },
      marks: 3,
    });
    assert.deepEqual(await field.gainsOf(zug), { honor: loser[0], reputation: { 729: loser[1] }, marks: 1 });
    assert.deepEqual([ann, zug].map(questsMet), [[Quest.MINE, Quest.GENERAL], []]);
    assert.deepEqual((await rowOf(ann)).objectives, [0, 0, 0, 0, 1, 4, 0]);
  });
}

Deno.test("a side loses when an enemy kills its last reinforcement, who is raised with the rest", async () => {
  await using field = await startField(VALLEY, { each: 3 });
  const { alliance: [ann, ada, amy], horde: [zug], realm } = field;
  matchAround(realm.world, realm.playerOf(ann))!.setState(3127, 102);
  await field.kill(zug, BALINDA);
  await slay(realm, amy);
  await slay(realm, ada, zug);
  await ann.settle();
  assert.deepEqual(heard(zug).match(/down to \d+/g), ["down to 2"]);
  assert.equal((await scoreboardOf(zug)).isOver, false);
  await slay(realm, ann, zug);
  await ann.settle();
  assert.deepEqual([(await scoreboardOf(zug)).winner, ...statesOf(zug, ...REINFORCEMENTS)], [
    m.BattleWinner.horde,
    0,
    600,
  ]);
  assert.ok(ann.field(UnitField.HEALTH) > 1 && ada.field(UnitField.HEALTH) > 1);
});

Deno.test("one who logs back in sees how things stand; a restart sends all home with what they had earned", async () => {
  await using field = await startField(VALLEY, { each: 2 });
  const { alliance: [ann, ada], horde: [zug], realm } = field;
  await ada.logOut();
  await field.kill(ann, GALVANGAR);
  await field.turn(ann, "Tower Point");
  await ada.enter(ada.guid);
  await ada.settle();
  assert.deepEqual(statesOf(ada, ...TOWER_POINT, ...REINFORCEMENTS), [0, 0, 1, 0, 600, 500]);
  assert.deepEqual(await field.gainsOf(ada), { honor: 0, reputation: {}, marks: 0 });

  await slay(realm, ann, zug);
  await field.release(ann);
  const again = await field.restart(ann);
  await field.clock.advance(5 * MINUTE);
  assert.deepEqual([mapOf(again), isDeserter(again), countOf(again, MARKS[VALLEY])], [0, false, 0]);
  assert.ok(again.field(UnitField.HEALTH) > 1);
  assert.equal((await again.expect(m.SMSG_INITIALIZE_FACTIONS)).factions[3].standing, 125);
});
