/** The real world's events, on the corpus's rows. What the corpus lacks is made of the starter valley's. */
import assert from "node:assert/strict";
import { loadScripts } from "../../data/content/load/scripts.ts";
import { Source } from "../../data/content/load/source.ts";
import { loadGameObjectSpawns } from "../../data/content/load/spawns.ts";
import { loadWorldEvents } from "../../data/content/load/world_events.ts";
import { starterContent } from "../../data/starter/content.ts";
import { ITEMS } from "../../data/starter/ids.ts";
import {
  EVENT_CREATURES as C,
  EVENT_ITEMS,
  EVENT_OBJECTS,
  EVENT_QUESTS,
  EVENT_SPELLS,
} from "../../data/starter/ids/events.ts";
import { onGround, PLACES, STARTER_MAP } from "../../data/starter/places.ts";
import { UnitField } from "../../world/protocol/fields.ts";
import { countOf, grant } from "../support/belongings.ts";
import { gives } from "../support/gm.ts";
import { classicChain, corpusPath, tablesOf } from "../support/corpus.ts";
import { needsShared } from "../support/needs.ts";
import { eventsOf, heard, startFestival } from "../support/world_events.ts";

const starter = starterContent(), DAY_MS = 86_400_000, IRONFORGE = 1537;
const anyEntry = { has: () => true };

let corpus;
function classicRows() {
  return corpus ??= tablesOf(classicChain()).then(async (tables) => {
    const source = new Source(tables), objects = await loadGameObjectSpawns(source, anyEntry);
    const piles = await source.grouped("game_event_gameobject", "event", (row) => row.number("guid"));
    return {
      ...await loadWorldEvents(source, [], objects, starter),
      ...await loadScripts(source),
      piles,
      objects,
    };
  });
}

/** Copies of the valley's rows, under the real ids. */
function standIns(table, key, likes) {
  const copies = Object.entries(likes).map(([id, like]) => {
    const [model, more] = [like].flat();
    return [Number(id), { ...table.get(model), [key]: Number(id), ...more }];
  });
  return new Map([...table, ...copies]);
}

const spawnAt = (id, entry, site) => ({
  id,
  entry,
  map: STARTER_MAP,
  ...onGround(site),
  orientation: 0,
  respawnSeconds: [60, 60],
  wanderDistance: 0,
  rotation: [0, 0, 0, 0],
});
const bringing = (id, creature, gameObject = []) => ({ id, brings: { creature, gameObject } });

Deno.test(
  "a sister project's calendar, brought to CMaNGOS's schema, has its holidays on their days",
  needsShared,
  async () => {
    const sister = (path) => corpusPath(`mangoszero-database/World/Setup/${path}.sql.gz`);
    const tables = await tablesOf([sister("mangosdLoadDB"), sister("FullDB/game_event")]);
    // As CMaNGOS's update z2745 parts the one table in two.
    const source = new Source({
      table(name) {
        const found = tables.table(name === "game_event_time" ? "game_event" : name);
        return name === "game_event"
          ? { ...found, columns: [...found.columns, { name: "schedule_type" }] }
          : found;
      },
      read: (name, columns, visit) =>
        tables.read(
          name === "game_event_time" ? "game_event" : name,
          columns.filter((column) => column !== "schedule_type"),
          (cells) => visit([...cells, 1]),
        ),
    });
    const { worldEvents } = await loadWorldEvents(source, [], [], starter);
    await using festival = await startFestival({ content: () => ({ worldEvents }) });
    const HOLIDAYS = [1, 2, 8, 10, 12, 15, 17, 18, 19, 20, 33];
    const expected = {
      "2023-12-26T12:00": [2],
      "2023-02-12T12:00": [8],
      "2023-05-02T12:00": [10],
      "2023-07-04T12:00": [1],
      "2023-10-10T12:00": [33],
      "2023-10-31T12:00": [12],
      "2023-01-07T12:00": [15, 20],
      "2023-01-27T12:00": [19],
    };
    for (const [date, ids] of Object.entries(expected)) {
      await festival.jumpTo(date);
      assert.deepEqual((await festival.running()).filter((id) => HOLIDAYS.includes(id)), ids, date);
    }
  },
);

Deno.test("the Ahn'Qiraj war effort goes from a copper bar to the open gates", needsShared, async () => {
  const { warEffort, broadcastTexts, piles, objects } = await classicRows(), { town } = PLACES;
  const tiers = objects.filter(({ id }) => id >= 155_000 && id <= 155_554).map((spawn) => ({
    ...spawn,
    map: STARTER_MAP,
    ...town,
  }));
  assert.deepEqual(
    warEffort.piles.flatMap((pile) => pile.tiers).filter((id) => !tiers.some((spawn) => spawn.id === id)),
    [],
  );
  await using festival = await startFestival({
    content: ({ areas, creatures, gameObjects, quests }) => ({
      warEffort,
      broadcastTexts,
      areas: new Map([...areas].map(([id, area]) => [id, { ...area, parent: IRONFORGE }])),
      creatures: standIns(creatures, "entry", { 15742: C.turnipKing }),
      gameObjects: standIns(
        gameObjects,
        "entry",
        Object.fromEntries(tiers.map(({ entry }) => [entry, EVENT_OBJECTS.stores])),
      ),
      quests: standIns(quests, "id", {
        8493: [EVENT_QUESTS.hides, { requiredItems: [{ item: ITEMS.meat, count: 20 }] }],
        8743: [EVENT_QUESTS.huntsEnd],
      }),
      questStarters: new Map([[C.storekeeper, [8493]], [C.bellRinger, [8743]]]),
      questEnders: new Map([[C.storekeeper, [8493]], [C.bellRinger, [8743]]]),
      eventSpawns: {
        creature: [
          spawnAt(9001, C.storekeeper, town),
          spawnAt(9002, C.bellRinger, town),
          spawnAt(9003, 15742, town),
        ],
        gameObject: tiers,
      },
      worldEvents: eventsOf(
        bringing(120, [9001], piles.get(120)),
        { id: 121 },
        bringing(122, [9002]),
        bringing(123, [9003]),
        { id: 124 },
        { id: 125 },
      ),
    }),
  });
  const { realm, operator, states, count, running, jumpTo } = festival;
  // The Alliance's bars: the corpus's first, fourth and fifth tiers, and the Horde's first.
  const bars = () =>
    [155_012, 155_042, 155_052, 155_514].map((id) => count(-tiers.find((spawn) => spawn.id === id).entry));
  await festival.goTo(town);
  await operator("wareffort start");
  await operator(`wareffort counter "alliance copper" 9690`);
  assert.deepEqual([states(1997, 1998, 2018, 2077), bars()], [[9690, 45_000, 0, 800_000], [0, 0, 0, 0]]);
  await grant(realm, festival.me, ITEMS.meat, 40);
  assert.ok(await festival.doQuest(C.storekeeper, 8493));
  // Past a tenth of 45,000 copper, 28,000 iron and 24,000 thorium.
  assert.deepEqual([states(1997), bars()], [[9710], [1, 0, 0, 0]]);
  for (let supply = 1; supply <= 30; supply++) {
    if (supply !== 7) await operator(`wareffort counter ${supply}`);
  }
  await operator("wareffort counter 7 35270");
  assert.ok(await festival.doQuest(C.storekeeper, 8493));
  assert.deepEqual([await running(), states(2113), bars()], [[121], [5], [1, 1, 1, 1]]);
  await jumpTo(realm.clock.unixMs() + DAY_MS);
  await festival.restart();
  assert.deepEqual([states(2113), bars()], [[4], [1, 1, 0, 1]]);
  await jumpTo(realm.clock.unixMs() + 4 * DAY_MS);
  assert.ok(await festival.doQuest(C.bellRinger, 8743));
  assert.equal(heard(festival.me).match(/\bAnn\b.*Scarab Gong|Colossus|Ashi/g)?.length > 0, true);
  await festival.slay(15742);
  assert.deepEqual([await running(), countOf(festival.me, EVENT_ITEMS.huntCloak)], [[123, 125], 1]);
  await jumpTo(realm.clock.unixMs() + 10 * 3_600_000);
  assert.deepEqual(await running(), [124]);
});

Deno.test(
  "the Scourge Invasion goes from its first minion to its hundred and fiftieth battle",
  needsShared,
  async () => {
    const { invasion, broadcastTexts, aiEvents } = await classicRows(), camp = { x: 110, y: 190 };
    const here = (place) => ({ ...place, map: STARTER_MAP, zone: 9001 }),
      far = { ...PLACES.hordeStart, orientation: 0 };
    const zones = [90, 91, 92, 93, 94, 95],
      siteOf = (event) => event === 92 ? camp : { x: -400, y: 100 * (event - 93) };
    const finders = [5, 10, 15].map((yards, i) => spawnAt(9100 + i, 16356, { x: camp.x + yards, y: camp.y }));
    await using festival = await startFestival({
      content: ({ creatures, gameObjects, items, spells }) => ({
        broadcastTexts,
        aiEvents,
        invasion: {
          ...invasion,
          fronts: invasion.fronts.map((front) => ({ ...here(front), herald: far })),
          cities: invasion.cities.map((city) => ({
            ...city,
            map: STARTER_MAP,
            gates: [{ ...far, path: 0 }],
          })),
        },
        creatures: standIns(creatures, "entry", {
          ...Object.fromEntries([16141, 16298, 16299, 16382, 16383, 16394].map((entry) => [entry, C.tenant])),
          16136: [C.milestone, { scriptName: "scourge_invasion_necrotic_shard" }],
          16143: [C.arrear, { scriptName: "scourge_invasion_minion" }],
          16172: C.crackedMilestone,
          16230: C.bailiff,
          16356: C.crier,
          16421: C.landlord,
          16995: C.crier,
        }),
        gameObjects: standIns(gameObjects, "entry", { 181136: EVENT_OBJECTS.claim }),
        items: standIns(items, "entry", { 22484: EVENT_ITEMS.rentToken }),
        spells: standIns(spells, "id", { 28681: EVENT_SPELLS.relief }),
        eventSpawns: {
          creature: [...zones.map((event) => spawnAt(9000 + event, 16421, siteOf(event))), ...finders],
          gameObject: zones.map((event) => spawnAt(9000 + event, 181136, siteOf(event))),
        },
        worldEvents: eventsOf(
          { id: 17 },
          ...zones.map((event) =>
            bringing(event, [9000 + event, ...event === 92 ? [9100, 9101, 9102] : []], [9000 + event])
          ),
          ...[96, 97, 98, 99].map((id) => ({ id })),
        ),
      }),
    });
    const { realm, operator, states, count, running, jumpTo } = festival;
    const later = (minutes) => jumpTo(realm.clock.unixMs() + minutes * 60_000);
    await gives(
      festival.me,
      ".invasion start",
      /1 - Azshara is under attack[^]*8 - Undercity is being raided/,
    );
    assert.deepEqual([await running(), states(2260, 2279, 2219)], [[17, ...zones], [1, 1, 0]]);
    await festival.goTo(onGround(camp));
    for (let kills = 0; kills < 3; kills++) {
      await festival.slay(await realm.clock.until(() => [16141, 16298, 16299].find(count)));
    }
    await grant(realm, festival.me, 22484, 35);
    for (let left = 4; left > 0; left--) {
      assert.equal(count(16230), left);
      await festival.talkTo(16230);
      await festival.slay(16143);
    }
    assert.deepEqual([states(2260, 2279, 2219), countOf(festival.me, 22484), count(16356)], [
      [0, 0, 1],
      3,
      0,
    ]);
    assert.equal(festival.me.field(UnitField.AURAS), 28681);

    for (let wins = 0; wins < 3; wins++) await operator("invasion advance");
    await later(61);
    assert.deepEqual(await running(), [17, 90, 91], "two fronts are enough");
    await operator("invasion battles 49");
    await operator("invasion advance");
    await later(44);
    assert.deepEqual(await running(), [17, 90, 96]);
    await later(17);
    const again = await running();
    assert.ok(again.length === 4 && !again.includes(91), `${again}`);
    await operator("invasion battles 99");
    await operator("invasion advance");
    assert.deepEqual((await running()).filter((id) => id > 95), [97]);
    await operator("invasion battles 149");
    await operator("invasion advance");
    await festival.restart();
    assert.deepEqual([await running(), states(2219)], [[98, 99], [150]]);
  },
);

Deno.test("an hour after it cracked, a shard has its cultists back", async () => {
  await using festival = await startFestival({
    content: ({ invasion }) => ({
      creatureSpawns: [],
      invasion: { ...invasion, camps: { ...invasion.camps, damagePerMinion: 45 } },
    }),
  });
  const { realm, count } = festival, camp = onGround({ x: 170, y: -135 });
  await festival.operator("invasion start");
  await festival.goTo(camp);
  await festival.slay(C.tenant);
  await grant(realm, festival.me, EVENT_ITEMS.rentToken, 2);
  await festival.talkTo(C.bailiff);
  await festival.slay(C.arrear);
  for (const [minutes, cultists] of [[59, 1], [1, 2]]) {
    await festival.goTo(PLACES.hordeStart);
    await realm.clock.advance(minutes * 60_000);
    await festival.goTo(camp);
    await realm.clock.advance(5000);
    assert.equal(count(C.bailiff), cultists);
  }
});
