/** Every race and class, on CMaNGOS's own rows. What is expected is read from the SQL's text, not by the importer. */
import assert from "node:assert/strict";
import { byId } from "../data/client/tables_file.ts";
import { loadContent } from "../data/content/load/load.ts";
import { starterTables } from "../data/starter/client_tables.ts";
import { giveExperience } from "../world/features/progress/api.ts";
import { PlayerField, UnitField } from "../world/protocol/fields.ts";
import * as m from "../world/protocol/messages/mod.ts";
import { stacksOf } from "./support/belongings.ts";
import { corpusPath, readSql, tablesOf } from "./support/corpus.ts";
import { needsShared } from "./support/needs.ts";
import { startRealm } from "./support/realm.ts";

const BASE = corpusPath("cmangos-mangos-classic/sql/base/mangos.sql.gz");
const LOOKS = { skin: 0, face: 0, hairStyle: 0, hairColour: 0, facialHair: 0 };
/** A client's own table, which is not at hand, dresses a human warrior in these: shirt, trousers, boots, sword, shield. */
const OUTFIT = { id: 1, race: 1, class: 1, gender: 0, items: [38, 39, 40, 25, 2362] };
const MANALESS = [1, 4];

function rowsIn(sql, table) {
  const [statement] = sql.match(new RegExp(`INSERT INTO \`${table}\` VALUES[^]*?\\);\\s*$`, "m"));
  return [...statement.matchAll(/^\((.*)\)[,;]/gm)].map(([, cells]) => cells.split(",").map(Number));
}

/** The first 20 points of stamina or intellect give one each, and the rest this many. */
const fromStat = (stat, perPoint) => Math.min(stat, 20) + Math.max(0, stat - 20) * perPoint;

Deno.test(
  "all 40 pairs are made, enter, and go from level 1 to 60 with CMaNGOS's figures",
  needsShared,
  async () => {
    const sql = new TextDecoder().decode(readSql(BASE));
    const [starts, stats, pools, costs, skills] = [
      "playercreateinfo",
      "player_levelstats",
      "player_classlevelstats",
      "player_xp_for_level",
      "playercreateinfo_skills",
    ].map((table) => rowsIn(sql, table));
    const { content } = await loadContent(await tablesOf([BASE]), {
      ...starterTables(),
      spells: new Map(),
      startOutfits: byId([OUTFIT]),
    });
    await using realm = await startRealm({
      content: () => ({ ...content, explorationExperience: [] }),
      settings: { logoutSeconds: 0 },
    });
    assert.equal(starts.length, 40);

    for (const [race, classId, map, , x] of starts) {
      const client = await realm.lobby(), name = `Pair${"abcdefghijkl"[race]}o${"abcdefghijkl"[classId]}`;
      await client.ask(
        m.CMSG_CHAR_CREATE,
        { name, race, class: classId, gender: 1, appearance: LOOKS },
        m.SMSG_CHAR_CREATE,
      );
      await client.enter((await client.ask(m.CMSG_CHAR_ENUM, {}, m.SMSG_CHAR_ENUM)).characters[0].guid);
      const entered = await client.expect(m.SMSG_LOGIN_VERIFY_WORLD);
      assert.deepEqual([entered.map, entered.pose.x], [map, Math.fround(x)]);

      const fits = (mask, id) => mask === 0 || mask & 1 << id - 1;
      const own = skills.filter(([races, classes]) => fits(races, race) && fits(classes, classId)).map((
        row,
      ) => row[2]);
      const shown = Array.from({ length: 128 }, (_, slot) => client.field(PlayerField.SKILLS + 3 * slot))
        .filter(Boolean);
      assert.deepEqual(shown.sort(), own.sort(), name);
      if (race === 1 && classId === 1) {
        assert.deepEqual(stacksOf(client).map(({ entry, slot }) => [slot, entry]), [
          [3, 38],
          [6, 39],
          [7, 40],
          [15, 25],
          [16, 2362],
        ]);
      }

      for (let level = 1; level <= 60; level++) {
        const five = stats.find((row) => row[0] === race && row[1] === classId && row[2] === level).slice(3);
        const [, , health, mana] = pools.find((row) => row[0] === classId && row[1] === level);
        assert.deepEqual({
          name,
          level: client.field(UnitField.LEVEL),
          stats: [...client.me.words.subarray(UnitField.STATS, UnitField.STATS + 5)],
          health: client.field(UnitField.HEALTH),
          mana: client.field(UnitField.POWER),
          talentPoints: client.field(PlayerField.TALENT_POINTS),
        }, {
          name,
          level,
          stats: five,
          health: health + fromStat(five[2], 10),
          mana: MANALESS.includes(classId) ? 0 : mana + fromStat(five[3], 15),
          talentPoints: Math.max(0, level - 9),
        });
        giveExperience(realm.world, realm.playerOf(client), costs[level - 1]?.[1] ?? 1e6);
        await realm.clock.advance(50);
        assert.equal(client.field(PlayerField.XP), 0);
      }
      await client.relog();
      assert.equal(client.field(UnitField.LEVEL), 60);
      await client.logOut();
    }
  },
);
