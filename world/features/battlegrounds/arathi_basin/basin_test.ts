/** At level 60, CMaNGOS's curve makes one kill worth 15 honor. */
import assert from "node:assert/strict";
import { heralds, isDeserter, mapOf, scoreboardOf, slay } from "../../../../tests/support/battles.ts";
import { countOf } from "../../../../tests/support/belongings.ts";
import { BASIN, GLOW, GUIDES, MARKS, OPENING, Quest } from "../../../../tests/support/stronghold_rows.ts";
import {
  bannerBy,
  open,
  placeAround,
  questsMet,
  rowOf,
  seenAmong,
  startField,
  statesOf,
} from "../../../../tests/support/strongholds.ts";
import { ObjectField } from "../../../protocol/fields.ts";
import * as m from "../../../protocol/messages/mod.ts";
import { dealDamage } from "../../../rules/combat/damage.ts";

/** Neutral; held by the Alliance, and by the Horde; claimed by each. */
const STABLES = [1842, 1767, 1768, 1769, 1770];
const BASES = ["Stables", "Blacksmith", "Farm", "Lumber Mill", "Gold Mine"];
const RESOURCES = [1776, 1777], HELD = [1779, 1778];

Deno.test("a base is claimed, claimed over, won, assaulted, defended and lost", async () => {
  await using field = await startField(BASIN);
  const { alliance: [ann], horde: [zug], clock, turn } = field;
  assert.deepEqual(statesOf(ann, ...STABLES, 1780, 1955), [1, 0, 0, 0, 0, 2000, 1800]);

  assert.equal(await turn(zug, "Stables"), undefined);
  assert.deepEqual(statesOf(ann, ...STABLES), [0, 0, 0, 0, 1]);
  await clock.advance(3000);
  assert.equal(bannerBy(zug).entry, 180061);
  assert.equal(await turn(zug, "Stables"), "BAD_TARGETS");
  await turn(ann, "Stables");
  await clock.advance(59_500);
  assert.deepEqual(statesOf(ann, ...STABLES, ...HELD), [0, 0, 0, 1, 0, 0, 0]);
  await clock.advance(500);
  assert.deepEqual(statesOf(ann, ...STABLES, ...HELD), [0, 1, 0, 0, 0, 1, 0]);
  assert.equal(await turn(zug, "Stables"), "BAD_TARGETS", "the old banner is about to go");
  await clock.advance(3000);
  assert.deepEqual([bannerBy(ann).entry, ...seenAmong(ann, 180087, 180059)], [180058]);
  assert.equal([...ann.objects.values()].filter(({ words }) => words[ObjectField.ENTRY] === GLOW).length, 1);

  await turn(zug, "Stables");
  assert.deepEqual(statesOf(ann, ...STABLES, ...HELD), [0, 0, 0, 0, 1, 0, 0]);
  await clock.advance(3000);
  await turn(ann, "Stables");
  assert.deepEqual(statesOf(ann, ...STABLES, ...HELD), [0, 1, 0, 0, 0, 1, 0]);
  await clock.advance(60_000);
  assert.deepEqual(statesOf(ann, ...HELD), [1, 0], "the claim that was beaten off never falls due");

  await turn(zug, "Stables");
  await clock.advance(60_000);
  assert.deepEqual(statesOf(ann, ...STABLES, ...HELD), [0, 0, 1, 0, 0, 0, 1]);
  assert.deepEqual([(await rowOf(ann)).objectives, (await rowOf(zug)).objectives], [[1, 1], [3, 0]]);
});

Deno.test("a banner yields only to ten unbroken seconds, and not before the gates open", async () => {
  await using field = await startField(BASIN, { each: 2, isPreparing: true });
  const { alliance: [ann, ada], horde: [zug], clock, realm } = field;
  assert.equal(await field.turn(ann, "Stables"), "BAD_TARGETS");
  await clock.advance(120_000);
  for (const client of [ada, zug]) await field.goTo(client, "Stables");
  const { guid } = bannerBy(ann);
  const begin = (client: typeof ann) =>
    client.send(m.CMSG_CAST_SPELL, {
      spell: OPENING,
      targets: { flags: m.TargetFlag.GAME_OBJECT, gameObject: guid },
    });

  ann.send(m.CMSG_GAMEOBJ_USE, { guid });
  for (const client of [ann, ada, zug]) begin(client);
  await clock.advance(9000);
  dealDamage(realm.world, { attacker: realm.playerOf(zug), victim: realm.playerOf(ann), amount: 1 });
  await slay(realm, ada, zug);
  zug.link.close();
  await clock.advance(5000);
  assert.deepEqual(statesOf(ann, ...STABLES), [1, 0, 0, 0, 0]);
  assert.equal(await open(ann, guid), undefined);
  assert.deepEqual(statesOf(ann, ...STABLES), [0, 0, 0, 1, 0]);
});

Deno.test("of two who open one banner together, one is credited", async () => {
  await using field = await startField(BASIN);
  const { alliance: [ann], horde: [zug] } = field;
  for (const client of [ann, zug]) await field.goTo(client, "Farm");
  const targets = { flags: m.TargetFlag.GAME_OBJECT, gameObject: bannerBy(ann).guid };
  for (const client of [ann, zug]) client.send(m.CMSG_CAST_SPELL, { spell: OPENING, targets });
  await field.clock.advance(11_000);
  assert.deepEqual((await scoreboardOf(ann)).scores.map(({ objectives }) => objectives[0]).sort(), [0, 1]);
});

Deno.test("resources come by the number of bases held, and four and five complete their quests", async () => {
  await using field = await startField(BASIN);
  const { alliance: [ann], horde: [zug], clock } = field, gains = [];
  for (const base of BASES) {
    await field.turn(ann, base);
    await clock.advance(60_000);
    const seconds = base === "Gold Mine" ? 6 : 36, [before] = statesOf(zug, 1776);
    await clock.advance(1000 * seconds);
    gains.push([statesOf(zug, 1776)[0] - before, ...questsMet(ann)]);
  }
  assert.deepEqual(gains, [[30], [40], [60], [120, Quest.FOUR_BASES], [180, Quest.FIVE_BASES]]);
  assert.deepEqual([statesOf(zug, 1777), questsMet(zug)], [[0], []]);
});

for (
  const [isHoliday, honor, reputation] of [
    // 2,000 / 260 and 2,000 / 160 steps, and two more kills at the end; on a weekend 2,000 / 160 and 2,000 / 120.
    [false, 15 * (7 + 2), 10 * 12],
    [true, 15 * (12 + 2), 10 * 16],
  ] as const
) {
  Deno.test(`2,000 resources win${isHoliday ? " on a weekend" : ""}, and are paid for once`, async () => {
    await using field = await startField(BASIN, { isHoliday });
    const { alliance: [ann], horde: [zug], clock } = field;
    for (const base of BASES) await field.turn(zug, base);
    await clock.until(() => statesOf(ann, 1777)[0] === 2000, 180_000);
    assert.equal(heralds(ann).filter((text) => /Horde has all but won/.test(text)).length, 1);
    await clock.advance(60_000);
    assert.deepEqual(statesOf(ann, ...RESOURCES), [0, 2000]);
    assert.equal((await scoreboardOf(ann)).winner, m.BattleWinner.horde);
    assert.deepEqual(await field.gainsOf(zug), { honor, reputation: { 510: reputation }, marks: 3 });
    assert.deepEqual(await field.gainsOf(ann), { honor: 15, reputation: {}, marks: 1 });
    await zug.relog();
    assert.deepEqual(await field.gainsOf(zug), { honor, reputation: {}, marks: 3 });
    await clock.advance(61_000);
    assert.deepEqual([mapOf(zug), countOf(zug, MARKS[BASIN]), isDeserter(zug)], [0, 3, false]);
  });
}

Deno.test("the dead go to the nearest base that their side holds, and move on when it is assaulted", async () => {
  await using field = await startField(BASIN, { each: 2 });
  const { alliance: [ann, ada], horde: [zug], clock, realm } = field;
  await field.turn(ann, "Farm");
  await slay(realm, ann, zug);
  assert.equal(await field.release(ann), 898, "a claim is not enough");
  await clock.advance(63_000);
  await field.goTo(ada, "Farm");
  await slay(realm, ada, zug);
  assert.equal(await field.release(ada), 893);
  await field.goTo(zug, "Farm");
  const targets = { flags: m.TargetFlag.GAME_OBJECT, gameObject: bannerBy(zug).guid };
  zug.send(m.CMSG_CAST_SPELL, { spell: OPENING, targets });
  ada.send(m.CMSG_AREA_SPIRIT_HEALER_QUEUE, { guid: ada.nearest(GUIDES.alliance).guid });
  await clock.advance(14_000);
  assert.equal(placeAround(ada), 898);
});

Deno.test("a claim outlives its maker's leaving, and the side with more resources wins a match cut short", async () => {
  await using field = await startField(BASIN);
  const { alliance: [ann], horde: [zug], clock } = field;
  await field.turn(ann, "Stables");
  ann.send(m.CMSG_LEAVE_BATTLEFIELD, { map: BASIN });
  await clock.advance(301_000);
  assert.deepEqual([mapOf(ann), isDeserter(ann), countOf(ann, MARKS[BASIN])], [0, true, 0]);
  assert.deepEqual(statesOf(zug, ...RESOURCES), [200, 0]);
  assert.equal((await scoreboardOf(zug)).winner, m.BattleWinner.alliance);
});
