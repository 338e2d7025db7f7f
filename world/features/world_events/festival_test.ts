import assert from "node:assert/strict";
import { CREATURES, ITEMS, OBJECTS, QUESTS } from "../../../data/starter/ids.ts";
import {
  EVENT_CREATURES,
  EVENT_ITEMS,
  EVENT_QUESTS,
  EVENT_SPELLS,
} from "../../../data/starter/ids/events.ts";
import { PLACES } from "../../../data/starter/places.ts";
import { amended, countOf, grant } from "../../../tests/support/belongings.ts";
import { eventsOf, startFestival, utc } from "../../../tests/support/world_events.ts";
import { ObjectField, ObjectType, PlayerField, UnitField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";
import { RaceId } from "../../protocol/codes/units.ts";
import { LETTERS } from "../mail/api.ts";

Deno.test("the Shoat Show has its ware, its prize and its quest, which waits in a log for the next show", async () => {
  await using festival = await startFestival();
  const { realm, jumpTo, goTo, count, doQuest } = festival, { steward } = EVENT_CREATURES;
  const sellsTurnips = async () => {
    const { guid: vendor, position } = festival.me.nearest(CREATURES.grocer);
    await goTo(position);
    return (await festival.me.ask(m.CMSG_LIST_INVENTORY, { vendor }, m.SMSG_LIST_INVENTORY)).items.length ===
      6;
  };
  const boars = () =>
    [...festival.me.objects.values()].filter(({ words }) =>
      words[UnitField.DISPLAY_ID] === 389 && words[ObjectField.ENTRY] === CREATURES.shoat
    ).length;
  await goTo(PLACES.town);
  assert.deepEqual([count(steward), await sellsTurnips()], [0, false]);
  await jumpTo("2006-10-14T10:00");
  assert.deepEqual([count(steward), await sellsTurnips(), boars()], [1, true, 0]);
  await jumpTo("2006-10-14T18:30");
  assert.equal(boars(), 1);
  await jumpTo("2006-10-14T20:30");
  assert.equal(boars(), 0);
  assert.equal(await doQuest(steward, EVENT_QUESTS.bestInShow), false);
  await jumpTo("2006-10-16T18:30");
  assert.deepEqual([await festival.running(), count(steward)], [[], 0]);
  await grant(realm, festival.me, ITEMS.hide, 6);
  await festival.restart(() => realm.clock.setCalendar(utc("2006-11-12T19:00")));
  assert.deepEqual([festival.me.field(PlayerField.QUEST_LOG), boars()], [EVENT_QUESTS.bestInShow, 1]);
  assert.equal(await doQuest(steward, EVENT_QUESTS.bestInShow), true);
  assert.equal(await doQuest(steward, EVENT_QUESTS.bestInShow), false);
  assert.equal(countOf(festival.me, EVENT_ITEMS.rosette), 1);
});

Deno.test("a giver who is always there neither gives nor takes a quest while no event of it runs", async () => {
  await using festival = await startFestival({
    content: ({ quests }) => ({
      worldEvents: eventsOf({ id: 1, quests: [QUESTS.kill] }, { id: 2, quests: [QUESTS.kill] }),
      quests: amended(quests, QUESTS.kill, {
        requiredKills: [],
        requiredItems: [{ item: ITEMS.hide, count: 1 }],
      }),
    }),
  });
  const { me, operator } = festival, attempt = () => festival.doQuest(CREATURES.warden, QUESTS.kill);
  await attempt();
  assert.equal(me.field(PlayerField.QUEST_LOG), 0);
  await operator("event start 1");
  await attempt();
  await operator("event stop 1");
  await grant(festival.realm, me, ITEMS.hide);
  assert.deepEqual([await attempt(), me.field(PlayerField.QUEST_LOG)], [false, QUESTS.kill]);
  await operator("event start 2");
  assert.equal(await attempt(), true);
});

Deno.test("a creature takes an event's kind, weapon and aura, and gives them up", async () => {
  await using festival = await startFestival({
    content({ creatureSpawns }) {
      const spawn = creatureSpawns.find(({ entry }) => entry === CREATURES.warden).id;
      const spells = { startSpell: EVENT_SPELLS.relief, endSpell: 0 };
      const changes = [{
        spawn,
        entry: CREATURES.reeve,
        displayId: 0,
        equipment: [ITEMS.staff, 0, 0],
        ...spells,
      }];
      return { worldEvents: eventsOf({ id: 1, changes }) };
    },
  });
  const { guid } = festival.me.nearest(CREATURES.warden);
  const looks = () =>
    [ObjectField.ENTRY, UnitField.HELD_DISPLAYS, UnitField.AURAS].map((field) =>
      festival.me.objects.get(guid).words[field]
    );
  const own = looks(),
    dressed = [CREATURES.reeve, festival.realm.content.items.get(ITEMS.staff).displayId, EVENT_SPELLS.relief];
  await festival.operator("event start 1");
  assert.deepEqual(looks(), dressed);
  await festival.restart();
  assert.deepEqual(looks(), dressed);
  await festival.operator("event stop 1");
  assert.deepEqual(looks(), own);
});

Deno.test("a pool draws from what its events let be there, and tests its condition as they change", async () => {
  const spawn = (id, entry) => ({
    ...PLACES.start,
    id,
    entry,
    map: 0,
    orientation: 0,
    respawnSeconds: [60, 60],
    wanderDistance: 0,
  });
  const pool = (limit, ids, more = {}) => ({
    kind: "creature",
    limit,
    members: ids.map((what) => ({ what, chance: 0 })),
    entries: [],
    mayStayEmpty: false,
    ...more,
  });
  const only = (...creature) => ({ creature, gameObject: [] }), { hare, sheep, wolf, bear } = CREATURES;
  await using festival = await startFestival({
    content({ creatureSpawns: [{ map }] }) {
      const all = (entry, ...ids) => ids.map((id) => ({ ...spawn(id, entry), map }));
      return {
        creatureSpawns: [...all(sheep, 1), ...all(wolf, 2), ...all(bear, 3)],
        eventSpawns: { creature: all(hare, 11, 12, 13, 14), gameObject: [] },
        spawnPools: [
          pool(1, [pool(2, [11, 12]), pool(2, [13, 14])]),
          pool(1, [1, 2]),
          pool(1, [3], { condition: { id: 1, map } }),
        ],
        conditions: new Map([[1, { type: 12, values: [2, 0, 0, 0], isReversed: false }]]),
        worldEvents: eventsOf({ id: 1, brings: only(11, 12, 13, 14), removes: only(1) }, {
          id: 2,
          removes: only(2),
        }),
      };
    },
  });
  const seen = () => [hare, sheep, wolf, bear].map(festival.count);
  assert.equal(seen()[0], 0);
  await festival.operator("event start 1");
  assert.deepEqual(seen(), [2, 0, 1, 0]);
  await festival.operator("event start 2");
  assert.deepEqual(seen(), [2, 0, 0, 1]);
  await festival.operator("event stop 1");
  assert.deepEqual(seen(), [0, 1, 0, 1]);
});

Deno.test("each letter of an event reaches each of its readers once, whatever the calendar and restarts do", async () => {
  const letter = (template, more = {}) => ({
    isForEnd: false,
    races: 255,
    quest: 0,
    template,
    sender: CREATURES.reeve,
    ...more,
  });
  const letters = [
    letter(1),
    letter(2, { races: 2 }),
    letter(3, { quest: QUESTS.kill }),
    letter(4, { isForEnd: true }),
  ];
  const schedule = {
    type: 11,
    everyMinutes: 525_600,
    lengthMinutes: 1440,
    dates: [utc("2006-10-01"), utc("2006-12-31")],
  };
  await using festival = await startFestival({
    content: ({ quests }) => ({
      worldEvents: eventsOf({ id: 1, letters, schedule }),
      quests: amended(quests, QUESTS.kill, { requiredKills: [] }),
      mailLoot: new Map([[1, [{ item: ITEMS.pie, chance: 100, isQuestOnly: false, count: [1, 1] }]]]),
    }),
  });
  const { realm, jumpTo, restart } = festival;
  const post = async (client) => {
    await realm.teleport(client, { ...PLACES.start, x: PLACES.start.x - 3, y: PLACES.start.y - 3 });
    const boxes = [...client.objects.values()].filter(({ type, words }) =>
      type === ObjectType.GAME_OBJECT && words[ObjectField.ENTRY] === OBJECTS.mailbox
    );
    const { letters } = await client.ask(
      m.CMSG_GET_MAIL_LIST,
      { mailbox: boxes[0].guid },
      m.SMSG_MAIL_LIST_RESULT,
    );
    return letters.map(({ template }) => template).sort();
  };
  const orc = await realm.player({ name: "Grub", race: RaceId.ORC });
  assert.ok(await festival.doQuest(CREATURES.warden, QUESTS.kill));
  // The world stops at each step of the mailing in turn, with nobody in it.
  await restart(async () => {
    realm.clock.setCalendar(utc("2006-10-01T09:00"));
    for (let ticks = 1; ticks < 6; ticks++) {
      await realm.startWorld();
      await realm.clock.advance(50 * ticks);
      await realm.stopWorld();
    }
  });
  assert.deepEqual(await post(festival.me), [1, 3]);
  for (const date of ["2006-09-30", "2006-10-01T10:00", "2006-10-03"]) await jumpTo(date);
  assert.deepEqual(await post(festival.me), [1, 3, 4]);
  const again = await realm.lobby(orc.account);
  await again.enter(orc.guid);
  assert.deepEqual(await post(again), [1, 2, 4]);
  assert.equal(
    [...realm.world.records.of(LETTERS).values()].filter(({ item }) => item?.entry === ITEMS.pie).length,
    3,
  );
  await jumpTo("2007-10-01T09:00");
  await realm.clock.advance(61_000);
  assert.deepEqual(await post(festival.me), [1, 3]);
});
