/** Both battlegrounds from queue to reward on classic-db's spawns and events, with the sides that it asks for. */
import assert from "node:assert/strict";
import { strongholdFieldOn } from "../../data/client/strongholds.ts";
import { loadBattlegrounds } from "../../data/content/load/battlegrounds.ts";
import { loadPools } from "../../data/content/load/pools.ts";
import { Source, type Tables } from "../../data/content/load/source.ts";
import { loadCreatureSpawns, loadGameObjects, loadGameObjectSpawns } from "../../data/content/load/spawns.ts";
import { ObjectField } from "../../world/protocol/fields.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import { isDeserter, mapOf, scoreboardOf, slay } from "../support/battles.ts";
import { countOf } from "../support/belongings.ts";
import { classicChain, corpusPath, tablesOf } from "../support/corpus.ts";
import { needsShared } from "../support/needs.ts";
import {
  BASIN,
  BOON_SPELLS,
  BOONS,
  type FieldRows,
  GUIDES,
  MARKS,
  PLACES,
  Quest,
  VALLEY,
} from "../support/stronghold_rows.ts";
import {
  bannerBy,
  type Field,
  questsMet,
  rowOf,
  seenAmong,
  startField,
  statesOf,
} from "../support/strongholds.ts";

const MINUTE = 60_000;

let loading: Promise<FieldRows> | undefined;
const corpusRows = () => loading ??= tablesOf(classicChain()).then(fieldRowsIn);

/** classic-db's part of the corpus has no templates and no safe locations. Objects' templates are mangoszero's. */
async function fieldRowsIn(corpus: Tables): Promise<FieldRows> {
  const columns = ["id", "map", "x", "y", "z", "o"].map((name) => ({ name }));
  const source = new Source({
    table: (name) => name === "world_safe_locs" ? { columns, rowCount: PLACES.size } : corpus.table(name),
    async read(name, wanted, visit) {
      if (name !== "world_safe_locs") return await corpus.read(name, wanted, visit);
      for (const [id, { map, x, y, z }] of PLACES) visit([id, map, x, y, z, 0]);
    },
  });
  const anyEntry = { has: () => true } as never,
    isOurs = ({ map }: { map: number }) => map === BASIN || map === VALLEY;
  const spawns = {
    creature: (await loadCreatureSpawns(source, anyEntry)).filter(isOurs),
    gameObject: (await loadGameObjectSpawns(source, anyEntry)).filter(isOurs),
  };
  const pools = await loadPools(source, { spawns, templates: { creature: anyEntry, gameObject: anyEntry } });
  const templates = await tablesOf(
    ["mangosdLoadDB", "FullDB/gameobject_template"].map((name) =>
      corpusPath(`mangoszero-database/World/Setup/${name}.sql.gz`)
    ),
  );
  return {
    gameObjects: await loadGameObjects(new Source(templates)),
    ...await loadBattlegrounds(source, spawns),
    creatureSpawns: spawns.creature,
    gameObjectSpawns: spawns.gameObject,
    spawnPools: pools,
  };
}

async function assertAllGoHome(
  { alliance, horde, clock }: Field,
  map: 30 | 529,
  marks: [alliance: number, horde: number],
) {
  await clock.advance(2 * MINUTE + 1000);
  [alliance, horde].forEach((side, i) => {
    for (const client of side) {
      assert.deepEqual([mapOf(client), isDeserter(client), countOf(client, MARKS[map])], [
        0,
        false,
        marks[i],
      ]);
    }
  });
}

Deno.test("Arathi Basin, eight a side", needsShared, async () => {
  await using field = await startField(BASIN, { fieldRows: await corpusRows() });
  const { alliance, horde, clock, realm, turn } = field, [ann] = alliance, [zug, zog] = horde;
  const bases = strongholdFieldOn(BASIN)!.strongholds.map(({ name }) => name);
  assert.deepEqual([alliance.length, horde.length], [8, 8]);

  // One of three boons lies by each base.
  await field.goTo(ann, "Stables");
  const boons = () =>
    ann.objects.values().filter(({ words }) => BOONS.includes(words[ObjectField.ENTRY])).toArray();
  assert.equal(boons().length, 1);
  await field.goTo(ann, boons()[0].position);
  await ann.expect(m.SMSG_SPELL_GO, ({ spell }) => BOON_SPELLS.includes(spell));
  await ann.settle();
  assert.equal(boons().length, 0);

  // The Horde holds the Farm for three yields and a part of the fourth.
  await turn(zug, "Farm");
  await clock.advance(MINUTE + 30_000);
  assert.deepEqual([bannerBy(zug).entry, ...seenAmong(zug, 15045, 15046)], [180060, 15046]);
  for (const [i, base] of [bases[2], ...bases.toSpliced(2, 1)].entries()) {
    assert.equal(await turn(alliance[i], base), undefined);
  }
  await clock.advance(MINUTE + 4000);
  assert.deepEqual(alliance.slice(0, 5).map((client) => bannerBy(client).entry), Array(5).fill(180058));
  assert.deepEqual(seenAmong(zug, 15045, 15046), [15045]);
  assert.deepEqual(questsMet(alliance[7]), [Quest.FOUR_BASES, Quest.FIVE_BASES]);
  await slay(realm, zog);
  assert.equal(await field.release(zog), 899);
  assert.deepEqual(seenAmong(zog, GUIDES.horde), [GUIDES.horde]);

  await clock.until(() => statesOf(zug, 1776)[0] === 2000, 2 * MINUTE);
  assert.deepEqual(statesOf(zug, 1777, 1779, 1778), [30, 5, 0]);
  assert.equal((await scoreboardOf(zug)).winner, m.BattleWinner.alliance);
  assert.deepEqual(await field.gainsOf(alliance[7]), { honor: 135, reputation: { 509: 120 }, marks: 3 });
  assert.deepEqual(await field.gainsOf(zog), { honor: 15, reputation: {}, marks: 1 });
  await assertAllGoHome(field, BASIN, [3, 1]);
});

Deno.test("Alterac Valley, twenty a side", needsShared, async () => {
  await using field = await startField(VALLEY, { fieldRows: await corpusRows() });
  const { alliance, horde, clock, kill, turn } = field, [ann] = alliance, zug = horde[19];
  const posts = strongholdFieldOn(VALLEY)!.strongholds.slice(0, 15), MARSHALS = [14762, 14763, 14764, 14765];
  assert.deepEqual([alliance.length, horde.length], [20, 20]);
  await field.handIn(zug, 6741, 25);
  for (const [mine, master] of [["Irondeep Mine", 11657], ["Coldtooth Mine", 11677]] as const) {
    await field.goTo(zug, mine);
    assert.deepEqual(seenAmong(zug, master), [master]);
  }
  await field.goTo(ann, { x: 720, y: -10, z: 50 });
  assert.deepEqual(seenAmong(ann, 11948, ...MARSHALS), [11948, ...MARSHALS]);

  // Every post is assaulted by the side that does not hold it, and the Horde saves its own.
  const assaults = posts.map(({ name, firstHolder }, i) =>
    [name, firstHolder === "horde" ? alliance[i] : horde[i]] as const
  );
  for (const [name, client] of assaults) {
    assert.equal(await turn(client, name), undefined, name);
    if (alliance.includes(client)) assert.equal(await turn(zug, name), undefined, name);
  }
  await kill(zug, 11949);
  await clock.advance(2 * MINUTE + 45_000);
  assert.deepEqual(statesOf(ann, ...posts.map(({ states }) => states.held.horde)), Array(15).fill(1));
  assert.deepEqual(seenAmong(ann, 11948, ...MARSHALS), [11948]);
  assert.deepEqual([bannerBy(horde[1]).entry, ...seenAmong(horde[1], 12050, 12053, 13328)], [178364, 13328]);
  assert.deepEqual(seenAmong(horde[9], 179065, 13358), [179065]);
  assert.deepEqual(statesOf(ann, 3127, 3128), [600 - 100 - 4 * 75, 600]);

  await kill(zug, 11677);
  await clock.advance(30_000);
  assert.deepEqual(seenAmong(zug, 11677, 13088), [13088]);
  await kill(zug, 11948);
  assert.equal((await scoreboardOf(ann)).winner, m.BattleWinner.horde);
  assert.deepEqual((await rowOf(zug)).objectives, [0, 3, 0, 4, 1, 2, 0]);
  // Scraps; a captain, four towers and the general; then four towers, its captain, fifteen posts and a mine.
  assert.deepEqual(await field.gainsOf(horde[18]), {
    honor: 43 + 4 * 43 + 57 + 113 + 29,
    reputation: { 729: 25 + 125 + 4 * 12 + 350 + 48 + 125 + 15 * 12 + 24 },
    marks: 3,
  });
  assert.deepEqual(await field.gainsOf(ann), { honor: 0, reputation: {}, marks: 1 });
  await assertAllGoHome(field, VALLEY, [1, 3]);
});
