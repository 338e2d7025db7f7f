import assert from "node:assert/strict";
import { ITEMS } from "../../../data/starter/ids.ts";
import {
  EVENT_CREATURES as C,
  EVENT_ITEMS,
  EVENT_OBJECTS,
  EVENT_QUESTS as Q,
  EVENT_STATES as S,
} from "../../../data/starter/ids/events.ts";
import { onGround, PLACES } from "../../../data/starter/places.ts";
import { countOf, grant } from "../../../tests/support/belongings.ts";
import { gives } from "../../../tests/support/gm.ts";
import { heard, startFestival, utc } from "../../../tests/support/world_events.ts";
import { CMSG_LOOT, SMSG_LOOT_RESPONSE } from "../../protocol/messages/mod.ts";
import { holds } from "../../rules/conditions.ts";

const LAIR = onGround({ x: -100, y: -120 });
const ofScript = (...values) => ({ type: 40, values, isReversed: false });

Deno.test("the hunt goes from its first hide to its cloak, with a restart in every phase", async () => {
  await using festival = await startFestival({
    content: () => ({ conditions: new Map([[1, ofScript(S.hides, 0)], [2, ofScript(S.daysLeft, 1)]]) }),
  });
  const { realm, count, states, doQuest, restart, running, jumpTo, goTo } = festival;
  const conditions = () => [1, 2].map((id) => holds(realm.world, realm.playerOf(festival.me), id));
  const supplies = () => [...states(S.hides, S.hidesGoal, S.meat, S.meatGoal), count(-EVENT_OBJECTS.stores)];
  await goTo(PLACES.town);
  await grant(realm, festival.me, ITEMS.hide, 20);
  await grant(realm, festival.me, ITEMS.meat, 15);
  await gives(festival.me, ".wareffort start", /The Great Hunt is gathering supplies/);
  assert.deepEqual(supplies(), [0, 20, 0, 10, 0]);
  for (let i = 0; i < 3; i++) assert.ok(await doQuest(C.storekeeper, Q.hides));
  // Half of all is not yet past the third tier's half.
  assert.deepEqual([supplies(), conditions()], [[15, 20, 0, 10, 2], [false, false]]);
  await restart();
  assert.deepEqual([supplies(), countOf(festival.me, ITEMS.hide)], [[15, 20, 0, 10, 2], 5]);
  assert.ok(await doQuest(C.storekeeper, Q.hides));
  assert.ok(await doQuest(C.storekeeper, Q.meat));
  assert.deepEqual([supplies(), conditions()], [[20, 20, 5, 10, 4], [true, false]]);
  await jumpTo("2006-10-02T09:00");
  assert.ok(await doQuest(C.storekeeper, Q.meat));

  const carts =
    () => [...states(S.daysLeft), count(-EVENT_OBJECTS.stores), count(C.carter), count(C.storekeeper)];
  assert.deepEqual(carts(), [2, 2, 1, 0]);
  await jumpTo("2006-10-03T08:59:58");
  await realm.clock.advance(4000);
  assert.deepEqual([carts(), conditions()], [[1, 1, 1, 0], [true, true]]);
  await restart(() => realm.clock.setCalendar(utc("2006-10-20T12:00")));
  assert.deepEqual([await running(), carts()], [[803], [undefined, 0, 0, 0]]);

  assert.ok(await doQuest(C.bellRinger, Q.bell));
  assert.match(heard(festival.me), /Ann has rung the bell[^]*GRONK/);
  await restart();
  await goTo(LAIR);
  const king = festival.me.nearest(C.turnipKing);
  await festival.slay(C.turnipKing);
  assert.equal(
    (await festival.me.ask(CMSG_LOOT, { guid: king.guid }, SMSG_LOOT_RESPONSE)).loot.items.length,
    2,
  );
  await restart();
  assert.deepEqual([await running(), count(C.turnipKing)], [[804, 806], 0]);
  assert.ok(await doQuest(C.huntMaster, Q.huntsEnd));
  await restart();
  assert.equal(await doQuest(C.huntMaster, Q.huntsEnd), false);
  assert.equal(countOf(festival.me, EVENT_ITEMS.huntCloak), 1);
  await gives(festival.me, ".wareffort", /at war \(phase 4\), until 2006-10-20 14:00 UTC[^]*King has fallen/);
  await jumpTo("2006-10-20T14:01");
  await restart();
  assert.deepEqual(await running(), [805]);
});

Deno.test("an operator moves the war effort, and is told what cannot be done", async () => {
  await using festival = await startFestival();
  const says = async (line, ok, text) => {
    const result = await festival.operator(line);
    assert.match(result.text, text);
    assert.equal(result.ok, ok, line);
  };
  await gives(festival.bob, ".wareffort start", /too low|^$/);
  await says("wareffort stop", false, /is off/);
  await says("wareffort counter 1 5", false, /takes no supplies now/);
  await says("wareffort start", true, /phase 1/);
  await says("event stop 801", false, /under the control of .wareffort/);
  await says("wareffort counter ed", false, /1 Scuffed Hides, 2 Dried Meat/);
  await says("wareffort counter hides 7", true, /7 of 20/);
  await says("wareffort counter 1 -2", true, /5 of 20/);
  await says("wareffort stop", true, /is off/);
  assert.deepEqual([await festival.running(), festival.states(S.hides)], [[], [0]]);
  await says("wareffort start", true, /phase 1/);
  assert.deepEqual(festival.states(S.hides), [5]);
  await says("wareffort counter 1", true, /20 of 20/);
  await says("wareffort counter meat", true, /phase 2\), until 2006-09-28 12:00/);
  await says("wareffort start", false, /phase 2/);
  await festival.jumpTo("2001-01-01");
  await says("wareffort", true, /until 2001-01-03 00:00/);
  for (const phase of [3, 4, 5]) await says("wareffort advance", true, new RegExp(`phase ${phase}`));
  await says("wareffort advance", false, /is over/);
  await says("wareffort phase 6", false, /from 0 to 5/);
  await says("wareffort phase 1", true, /phase 1/);
  await says("wareffort", true, /Hides: 0 of 20/);
});
