/**
 * Warsong Gulch from queue to reward. Its template and events are CMaNGOS's rows, and its objects and battlemasters
 * mangoszero's. The corpus has no safe locations, creature spawns, spells or client tables, so those stand in.
 */
import assert from "node:assert/strict";
import { BUNTING_GREEN } from "../../data/client/battlegrounds.ts";
import { loadBattlegrounds } from "../../data/content/load/battlegrounds.ts";
import { Source } from "../../data/content/load/source.ts";
import { loadGameObjects, loadGameObjectSpawns } from "../../data/content/load/spawns.ts";
import { MIDDLING_FACTION } from "../../data/starter/ids.ts";
import { GREEN_IDS } from "../../data/starter/ids/battlegrounds.ts";
import { distance } from "../../lib/geometry.ts";
import { giveExperience } from "../../world/features/progress/api.ts";
import { GameObjectField, UnitField } from "../../world/protocol/fields.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import {
  accept,
  bears,
  heralds,
  mapOf,
  objectIn,
  queue,
  reach,
  recruits,
  slay,
  slotOf,
  use,
  worldStatesOf,
} from "../support/battles.ts";
import { countOf } from "../support/belongings.ts";
import { corpusPath, tablesOf } from "../support/corpus.ts";
import { gives } from "../support/gm.ts";
import { needsShared } from "../support/needs.ts";
import { startRealm } from "../support/realm.ts";

const GULCH = 489, MARK = 20558, CALL_TO_ARMS = 19, XP_TO_LEVEL_10 = 27_600;
const SILVERWING = { stand: 179830, dropped: 179785, room: 3646 }, WARSONG = { stand: 179831, room: 3647 };
const MASTERS = { alliance: 2302, horde: 2804 }, GUIDES = { alliance: 13116, horde: 13117 };
const PORTCULLIS = 179918, SPEED_BOON = 179871, SPEED = 23451;
/** Each as id, x, y and z: the two flag rooms, and the two graveyards. */
const SAFE_PLACES = [[769, 1524, 1482, 352], [770, 933, 1434, 346], [771, 1415, 1555, 343], [
  772,
  1029,
  1387,
  341,
]];
const GUIDE_SPAWNS = [[900_001, GUIDES.alliance, SAFE_PLACES[2]], [900_002, GUIDES.horde, SAFE_PLACES[3]]];

const STAND_INS = {
  world_safe_locs: SAFE_PLACES.map(([id, x, y, z]) => ({ id, map: GULCH, x, y, z, o: 0 })),
  creature_battleground: GUIDE_SPAWNS.map(([guid]) => ({ guid, event1: 2, event2: 0 })),
};

async function corpusRows() {
  const cmangos = await tablesOf([corpusPath("cmangos-mangos-classic/sql/base/mangos.sql.gz")]);
  const borrowed = ["gameobject", "gameobject_template", "gameobject_battleground", "battlemaster_entry"];
  const zero = await tablesOf(
    ["mangosdLoadDB", ...borrowed.map((table) => `FullDB/${table}`)]
      .map((name) => corpusPath(`mangoszero-database/World/Setup/${name}.sql.gz`)),
  );
  const holder = (name) => borrowed.includes(name) ? zero : cmangos;
  const source = new Source({
    table: (name) =>
      STAND_INS[name]
        ? {
          columns: Object.keys(STAND_INS[name][0]).map((name) => ({ name })),
          rowCount: STAND_INS[name].length,
        }
        : holder(name).table(name),
    read: async (name, columns, visit) =>
      STAND_INS[name]
        ? STAND_INS[name].forEach((row) => visit(columns.map((column) => row[column])))
        : await holder(name).read(name, columns, visit),
  });
  const gameObjects = await loadGameObjects(source);
  const gameObject = (await loadGameObjectSpawns(source, gameObjects)).filter(({ map }) => map === GULCH);
  const creature = GUIDE_SPAWNS.map(([id, entry, [, x, y, z]]) => (
    { id, entry, map: GULCH, x, y, z, orientation: 0, respawnSeconds: [60, 60], wanderDistance: 0 }
  ));
  return {
    gameObjects,
    gameObject,
    creature,
    tables: await loadBattlegrounds(source, { creature, gameObject }),
  };
}

/** The table with more rows, each under a new id and like one that it has. */
function withLikes(table, likes, change = (row, id) => ({ ...row, id })) {
  return new Map([...table, ...likes.map(([id, like]) => [id, change(table.get(like), id)])]);
}

function gulchIn(starter, { gameObjects, gameObject, creature, tables }) {
  const { bases, marks } = BUNTING_GREEN, withEntry = (row, entry) => ({ ...row, entry });
  const masterOf = (entry) => Object.keys(MASTERS).find((side) => GREEN_IDS.battlemasters[side] === entry);
  const room = ({ room: id, stand }) => {
    const { x, y, z } = gameObject.find(({ entry }) => entry === stand);
    return [id, { ...starter.areaTriggers.get(bases.horde.goal), id, map: GULCH, x, y, z }];
  };
  return {
    ...tables,
    gameObjects,
    gameObjectSpawns: gameObject,
    creatureSpawns: [
      ...starter.creatureSpawns.filter(({ entry }) => masterOf(entry))
        .map((spawn) => ({ ...spawn, entry: MASTERS[masterOf(spawn.entry)] })),
      ...creature,
    ],
    creatures: withLikes(
      starter.creatures,
      Object.keys(MASTERS).flatMap((side) => [
        [MASTERS[side], GREEN_IDS.battlemasters[side]],
        [GUIDES[side], GREEN_IDS.guides[side]],
      ]),
      withEntry,
    ),
    maps: withLikes(
      starter.maps,
      [[GULCH, BUNTING_GREEN.map]],
      (row, id) => ({ ...row, id, name: "Warsong Gulch" }),
    ),
    areaTriggers: new Map([SILVERWING, WARSONG].map(room)),
    items: withLikes(starter.items, [[MARK, GREEN_IDS.mark]], withEntry),
    factions: withLikes(
      starter.factions,
      [[889, MIDDLING_FACTION], [890, MIDDLING_FACTION]],
      (row, id) => ({ ...row, id, reputationIndex: id - 844 }),
    ),
    spells: withLikes(
      starter.spells,
      [
        [23335, bases.alliance.carried],
        [23333, bases.horde.carried],
        [24951, marks.winner],
        [24950, marks.loser],
        [SPEED, GREEN_IDS.sprint],
      ],
      (row, id) => ({
        ...row,
        id,
        effects: row.effects.map((each) => ({ ...each, itemType: each.itemType && MARK })),
      }),
    ),
    worldEvents: new Map([[CALL_TO_ARMS, {
      id: CALL_TO_ARMS,
      name: "Call to Arms",
      holiday: 284,
      brings: { creature: [], gameObject: [] },
      removes: { creature: [], gameObject: [] },
    }]]),
  };
}

Deno.test("Warsong Gulch goes from queue to reward", needsShared, async (test) => {
  const rows = await corpusRows();
  // At level 60, CMaNGOS's curve gives 14.08 for a kill: 29 for a capture's two, and 15 or 43 for a win's one or three.
  for (
    const [day, honor, reputation] of [["usual day", 3 * 29 + 15, 3 * 35], ["holiday", 3 * 29 + 43, 3 * 45]]
  ) {
    await test.step(`on a ${day}`, async () => {
      await using realm = await startRealm({ content: (starter) => gulchIn(starter, rows) });
      if (day === "holiday") {
        await gives(await realm.player({ access: 3 }), `.event start ${CALL_TO_ARMS}`, /Call to Arms/);
      }
      const sides = {
        alliance: await recruits(realm, "alliance", 5),
        horde: await recruits(realm, "horde", 5),
      };
      const all = [...sides.alliance, ...sides.horde],
        [runner] = sides.horde,
        [thief, guard] = sides.alliance;
      const enlist = (client, side) =>
        queue([client], { map: GULCH, battlemaster: client.nearest(MASTERS[side]).guid });
      await enlist(runner, "horde");
      assert.equal((await runner.expect(m.SMSG_NOTIFICATION)).text, "Warsong Gulch is for levels 10 to 60.");
      for (const client of all) {
        assert.notEqual(slotOf(thief)?.status, m.BattleStatus.INVITED);
        giveExperience(realm.world, realm.playerOf(client), XP_TO_LEVEL_10);
        await enlist(client, sides.horde.includes(client) ? "horde" : "alliance");
      }
      await accept(all, GULCH);
      const isOpen = () => objectIn(guard, PORTCULLIS).words[GameObjectField.STATE] === 0;
      await realm.clock.advance(119_000);
      assert.deepEqual([mapOf(guard), isOpen(), objectIn(guard, SILVERWING.stand)], [
        GULCH,
        false,
        undefined,
      ]);
      await realm.clock.advance(1000);
      assert.deepEqual([isOpen(), heralds(guard).length], [true, 3]);

      const steal = async () => {
        await reach(realm, runner, SILVERWING.room);
        await use(runner, SILVERWING.stand);
        assert.ok(bears(runner, 23335));
      };
      await steal();
      await slay(realm, runner, guard);
      await reach(realm, guard, SILVERWING.room);
      await use(guard, SILVERWING.dropped);
      runner.send(m.CMSG_REPOP_REQUEST, {});
      await realm.clock.advance(300);
      const guide = runner.nearest(GUIDES.horde);
      assert.equal(distance(runner.me.position, guide.position), 0);
      runner.send(m.CMSG_AREA_SPIRIT_HEALER_QUEUE, { guid: guide.guid });
      await realm.clock.advance(30_000);
      assert.equal(runner.field(UnitField.HEALTH), runner.field(UnitField.MAX_HEALTH));
      await realm.teleport(thief, rows.gameObject.find(({ entry }) => entry === SPEED_BOON));
      await realm.clock.advance(500);
      assert.ok(bears(thief, SPEED));

      for (let captures = 1; captures <= 3; captures++) {
        await steal();
        await reach(realm, runner, WARSONG.room);
        assert.equal(worldStatesOf(guard)[1582], captures);
        await realm.clock.advance(23_000);
      }
      const { winner, scores } = await guard.expect(m.MSG_PVP_LOG_DATA_SERVER);
      const scoreOf = (client) => scores.find(({ guid }) => guid === client.guid);
      assert.deepEqual([winner, scoreOf(runner).objectives, scoreOf(guard).objectives], [0, [3, 0], [0, 1]]);
      assert.deepEqual([scoreOf(runner).bonusHonor, scoreOf(guard).bonusHonor], [honor, 0]);
      assert.deepEqual(runner.takeAll(m.SMSG_SET_FACTION_STANDING).at(-1).standings, [{
        slot: 45,
        standing: reputation,
      }]);
      await realm.clock.advance(120_000);
      assert.deepEqual(all.map((client) => [mapOf(client), countOf(client, MARK)]), [
        ...Array(5).fill([0, 1]),
        ...Array(5).fill([0, 3]),
      ]);
    });
  }
});
