import assert from "node:assert/strict";
import {
  EVENT_CREATURES as C,
  EVENT_ITEMS as I,
  EVENT_OBJECTS,
  EVENT_QUESTS as Q,
  EVENT_SPELLS,
  EVENT_STATES as S,
} from "../../../data/starter/ids/events.ts";
import { onGround, PLACES } from "../../../data/starter/places.ts";
import { amended, countOf, grant, slayNearest } from "../../../tests/support/belongings.ts";
import { gives } from "../../../tests/support/gm.ts";
import { spellWith } from "../../../tests/support/objects.ts";
import { scriptStep } from "../../../tests/support/stage.ts";
import { heard, startFestival } from "../../../tests/support/world_events.ts";
import { UnitField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";
import { holds } from "../../rules/conditions.ts";

const EAST = onGround({ x: 170, y: -135 }), WEST_CAMP = onGround({ x: 132, y: 212 });
const ROAD = onGround({ x: -100, y: -20 });
const MINUTE_MS = 60_000;
const SHADOW_OF_DOOM = 16143, MIND_FLAY = 16568;
/** In percent, as a client is told it. */
const healthOf = (client, entry) => client.nearest(entry).words[UnitField.HEALTH];

async function startHaunting(options = {}) {
  const festival = await startFestival(options);
  await gives(festival.me, ".invasion start", /Quarter Day runs since .*: 0 battles won of 4/);
  return festival;
}

Deno.test("a camp falls step by step, and no restart undoes a step or asks its price again", async () => {
  await using festival = await startHaunting({
    content: () => ({
      conditions: new Map([[1, { type: 40, values: [S.eastAttacked, 0], isReversed: false }]]),
    }),
  });
  const { realm, count, slay, restart, talkTo } = festival;
  const board = () => festival.states(S.westAttacked, S.westLeft, S.eastAttacked, S.eastLeft, S.battlesWon);
  const isAttacked = () => holds(realm.world, realm.playerOf(festival.me), 1);
  assert.match(heard(festival.bob), /The rent is due/);
  assert.equal(festival.bob.takeAll(m.SMSG_WEATHER).at(-1).type, 3);
  assert.deepEqual([board(), isAttacked(), await festival.running()], [[1, 1, 1, 1, 0], true, [
    811,
    812,
    813,
  ]]);
  await festival.goTo(EAST);
  await slayNearest(realm, festival.me, C.milestone);
  assert.equal(healthOf(festival.me, C.milestone), 100);
  await slay(C.tenant);
  await restart();
  assert.deepEqual([healthOf(festival.me, C.milestone), count(C.landlord), count(C.crier)], [67, 1, 1]);
  await slay(C.tenant);
  await slay(C.tenant);
  assert.deepEqual([C.milestone, C.crackedMilestone, C.bailiff].map(count), [0, 1, 2]);

  await grant(realm, festival.me, I.rentToken, 1);
  assert.equal(await talkTo(C.bailiff), false);
  await grant(realm, festival.me, I.rentToken, 8);
  assert.ok(await talkTo(C.bailiff));
  await restart();
  await realm.clock.advance(5000);
  assert.deepEqual([count(C.bailiff), count(C.arrear), countOf(festival.me, I.rentToken)], [1, 1, 7]);
  await slay(C.arrear);
  await restart();
  await realm.clock.advance(5000);
  assert.deepEqual([count(C.bailiff), count(C.arrear), healthOf(festival.me, C.crackedMilestone)], [
    1,
    0,
    52,
  ]);
  assert.ok(await talkTo(C.bailiff));
  await slay(C.arrear);
  assert.match(heard(festival.me), /We shall be writing to you/);
  const left = () => [C.crackedMilestone, C.tenant, C.landlord, C.crier, -EVENT_OBJECTS.claim].map(count);
  assert.deepEqual([left(), board(), isAttacked()], [[0, 0, 0, 0, 0], [1, 1, 0, 0, 1], false]);
  await restart();
  assert.deepEqual([left(), board()], [[0, 0, 0, 0, 0], [1, 1, 0, 0, 1]]);
  assert.equal(festival.me.field(UnitField.AURAS), EVENT_SPELLS.relief);
  await festival.goTo(PLACES.town);
  assert.ok(await festival.doQuest(C.sexton, Q.tokens));
  assert.equal(countOf(festival.me, I.sextonsGloves), 1);
});

Deno.test("a necropolis outlasts its first camp, which stays fallen", async () => {
  await using festival = await startHaunting({
    content: ({ invasion }) => ({
      invasion: { ...invasion, camps: { ...invasion.camps, damagePerMinion: 45, cultists: 1 } },
    }),
  });
  await festival.goTo(WEST_CAMP);
  await grant(festival.realm, festival.me, I.rentToken, 2);
  await festival.slay(C.tenant);
  await festival.talkTo(C.bailiff);
  await festival.slay(C.arrear);
  await festival.restart();
  assert.deepEqual([C.milestone, C.crackedMilestone, C.landlord, -EVENT_OBJECTS.claim].map(festival.count), [
    1,
    0,
    1,
    1,
  ]);
  assert.deepEqual(festival.states(S.westLeft, S.battlesWon), [1, 0]);
});

Deno.test("a cultist with a menu of its own is challenged by its script, and a shadow casts its spells", async () => {
  const option = { icon: 0, text: "Stop", service: 1, npcFlags: 1, nextMenu: -1, condition: 0, script: 1 };
  await using festival = await startHaunting({
    content: ({ invasion, gossipMenus, dbScripts, creatures, spells }) => ({
      invasion: { ...invasion, camps: { ...invasion.camps, damagePerMinion: 45, shadow: SHADOW_OF_DOOM } },
      gossipMenus: amended(gossipMenus, C.bailiff, { options: [option] }),
      dbScripts: { ...dbScripts, gossip: new Map([[1, [scriptStep(35, [7166])]]]) },
      creatures: new Map(creatures).set(SHADOW_OF_DOOM, {
        ...creatures.get(C.arrear),
        entry: SHADOW_OF_DOOM,
        scriptName: "scourge_invasion_minion",
      }),
      spells: new Map([
        ...spells,
        spellWith(spells, MIND_FLAY, { type: 2, targetA: 6 }, 1, { maxRange: 30 }),
      ]),
    }),
  });
  const { realm, count, me } = festival;
  await festival.goTo(EAST);
  await festival.slay(C.tenant);
  await festival.talkTo(C.bailiff);
  assert.equal(count(SHADOW_OF_DOOM), 0);
  await grant(realm, me, I.rentToken, 5);
  await festival.talkTo(C.bailiff);
  assert.deepEqual([count(SHADOW_OF_DOOM), countOf(me, I.rentToken)], [1, 3]);
  await me.expect(m.SMSG_SPELL_GO, ({ spell }) => spell === MIND_FLAY, 15_000);
});

Deno.test("fronts take turns after their lulls, and victories bring their rewards and the end", async () => {
  await using festival = await startHaunting();
  const { realm: { clock }, operator, running, jumpTo } = festival;
  const later = (minutes) => jumpTo(clock.unixMs() + minutes * MINUTE_MS);
  await operator("invasion advance west");
  await later(16);
  assert.deepEqual(await running(), [811, 813], "the front that was freed last is spared");
  await operator("invasion advance");
  assert.deepEqual(await running(), [811, 812, 814]);
  await operator("invasion advance");
  await festival.restart();
  await later(9);
  assert.deepEqual(await running(), [811, 814]);
  await later(7);
  assert.deepEqual(await running(), [811, 813, 814]);
  await gives(festival.me, ".invasion advance west", /West Fields is not under attack/);
  await operator("invasion attack 1");
  await gives(festival.me, ".invasion", /1 - West Fields is under attack: 1 necropolis and 2 camps, 0 with/);
  await gives(festival.me, ".invasion attack west", /under attack already/);
  await gives(festival.me, ".invasion attack fields", /1 West Fields, 2 East Fields$/);
  await gives(festival.me, ".invasion start", /has begun already/);
  await gives(festival.me, ".invasion battles 1", /1 battle won/);
  assert.deepEqual(await running(), [811, 812, 813]);
  await operator("invasion battles 3");
  await gives(festival.me, ".invasion advance", /is beaten: 4 battles won/);
  await later(60);
  await festival.goTo(PLACES.town);
  assert.deepEqual([await running(), festival.count(C.pedlar), festival.count(C.sexton)], [[815], 1, 0]);
  assert.notEqual(festival.me.takeAll(m.SMSG_WEATHER).at(-1).type, 3);
  await gives(festival.me, ".invasion stop", /is off. It had 4 battles won/);
  await festival.restart();
  assert.deepEqual([await running(), festival.states(S.battlesWon)], [[], [undefined]]);
  await gives(festival.me, ".invasion advance", /is off. Try .invasion start/);
});

Deno.test("a beaten raid leaves its prize until the next, also after a restart", async () => {
  await using festival = await startHaunting();
  const seen = () => [C.rentCollector, C.rentBook].map(festival.count);
  await festival.goTo(ROAD);
  await festival.restart();
  assert.deepEqual(seen(), [1, 0]);
  assert.ok(festival.count(C.clerk) > 0);
  await festival.slay(C.rentCollector);
  assert.equal(festival.count(C.clerk), 0);
  await festival.restart();
  assert.deepEqual(seen(), [0, 1]);
  await festival.doQuest(C.rentBook, Q.rentBook);
  await festival.goTo(PLACES.town);
  assert.ok(await festival.doQuest(C.sexton, Q.rentBook));
  await festival.goTo(ROAD);
  await festival.jumpTo(festival.realm.clock.unixMs() + 16 * MINUTE_MS);
  assert.deepEqual(seen(), [1, 0]);
});
