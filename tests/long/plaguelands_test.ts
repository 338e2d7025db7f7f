/** One player moves a slider by 500 / 1,200 in five seconds, and five by 500 / 480: they pass 60 at the tenth step. */
import assert from "node:assert/strict";
import { QUESTS } from "../../data/starter/ids.ts";
import { flatDistance } from "../../lib/geometry.ts";
import { frontRows, standIns } from "../support/fronts.ts";
import { needsShared } from "../support/needs.ts";
import { credits, startFeud, statesOf } from "../support/pvp.ts";
import { act } from "../support/social.ts";
import { ObjectField, UnitField } from "../../world/protocol/fields.ts";
import * as m from "../../world/protocol/messages/mod.ts";

const [NORTHPASS, CROWN_GUARD, EASTWALL, PLAGUEWOOD, BANNER] = [181899, 182096, 182097, 182098, 182106];
const [BLUE_SHRINE, RED_SHRINE, CURE] = [181682, 181955, 30238];
const [FLIGHT_MASTER, COMMANDER, SOLDIER, VETERAN, FIGHTER] = [17209, 17635, 17647, 17995, 17996];
const BLESSINGS = { alliance: [11413, 11414, 11415, 1386], horde: [30880, 30683, 30682, 29520] };
const [ALLIANCE_COUNT, HORDE_COUNT, SLIDER, ART_KIT, STRATHOLME] = [2327, 2328, 2427, 0x17, 2017];
const GRAVEYARD = {
  id: 927,
  name: "By the tower",
  map: 0,
  x: 1980,
  y: -3650,
  z: 120,
  orientation: 0,
  zones: [139],
};
const CHAPEL = { ...GRAVEYARD, id: 910, name: "Far off", x: 2100, y: -5280 };
const seen = (client, entry) =>
  [...client.objects.values()].filter(({ words }) => words[ObjectField.ENTRY] === entry);

async function startWar() {
  const { scripts, ...objects } = await frontRows(
    [NORTHPASS, CROWN_GUARD, EASTWALL, PLAGUEWOOD, BANNER, BLUE_SHRINE, RED_SHRINE],
    [10691, 10692, 10700, 10701],
  );
  const feud = await startFeud({
    content: (sofar) => ({
      ...objects,
      ...standIns(sofar, {
        zone: 139,
        valley: STRATHOLME,
        auras: [...BLESSINGS.alliance, ...BLESSINGS.horde, CURE, 17327, 31309],
        creatures: [FLIGHT_MASTER, COMMANDER, SOLDIER, VETERAN, FIGHTER],
        credits: [17696, 17689, 17690, 17698],
      }),
      dbScripts: { ...sofar.dbScripts, event: scripts },
      broadcastTexts: new Map([[13630, {
        ...sofar.broadcastTexts.values().next().value!,
        text: "Northpass is blue.",
      }]]),
      graveyards: [GRAVEYARD, CHAPEL],
    }),
  });
  const siteOf = (tower) => objects.gameObjectSpawns.find(({ entry }) => entry === tower)!;
  const band = (join) => Array.fromAsync({ length: 5 }, () => join({ isFlagged: true }));
  const march = async (clients, tower) => {
    for (const client of clients) await feud.put(client, siteOf(tower));
  };
  /** Until the state of its new holder shows. */
  const take = async (clients, tower, state) => {
    await march(clients, tower);
    await feud.realm.clock.until(() => statesOf(clients[0])[state] === 1);
    await feud.wait(0.2);
  };
  return { ...feud, band, march, take, siteOf };
}

Deno.test("the Alliance takes all four towers, each with its reward", needsShared, async () => {
  await using war = await startWar();
  const band = await war.band(war.human), [ann] = band, delver = await war.human();
  await war.undertake(ann, QUESTS.kill);
  await war.march(band, EASTWALL);
  assert.deepEqual([2352, 2355, 2361, 2353, ALLIANCE_COUNT].map((state) => statesOf(ann)[state]), [
    1,
    1,
    1,
    1,
    0,
  ]);
  await war.wait(43);
  assert.deepEqual(credits(ann), []);
  await war.wait(12);
  assert.deepEqual([credits(ann), statesOf(ann)[2354], statesOf(ann)[2361]], [[189], 1, 0]);
  assert.deepEqual([seen(ann, COMMANDER).length, seen(ann, SOLDIER).length], [1, 4]);
  assert.deepEqual([...seen(ann, EASTWALL), ...seen(ann, BANNER)].map(({ words }) => words[ART_KIT]), [
    2,
    2,
    2,
  ]);
  assert.deepEqual([war.auras(ann), war.auras(delver), statesOf(delver)], [[11413], [11413], {}]);

  await war.march(band, NORTHPASS);
  assert.deepEqual([seen(ann, BLUE_SHRINE), seen(ann, BANNER).map(({ words }) => words[ART_KIT])], [[], [
    21,
    21,
  ]]);
  await war.take(band, NORTHPASS, 2372);
  const [shrine] = seen(ann, BLUE_SHRINE);
  assert.deepEqual([seen(ann, RED_SHRINE), ann.takeAll(m.SMSG_DEFENSE_MESSAGE).at(-1).text], [
    [],
    "Northpass is blue.",
  ]);
  await war.put(ann, { ...shrine.position, map: 0 });
  await act(ann, m.CMSG_GAMEOBJ_USE, { guid: shrine.guid });
  await war.wait(1);
  assert.deepEqual([war.auras(ann), seen(ann, BLUE_SHRINE).length], [[11414, CURE], 1]);

  await war.take(band, PLAGUEWOOD, 2370);
  const [steward] = seen(ann, FLIGHT_MASTER);
  assert.deepEqual([steward.words[UnitField.FACTION_TEMPLATE], war.auras(steward)], [774, [17327]]);

  const wakesAt = async (client) => {
    await war.put(client, { ...GRAVEYARD, x: 1700 });
    await war.command("die", client);
    await act(client, m.CMSG_REPOP_REQUEST, {});
    const { id } = [GRAVEYARD, CHAPEL].find((each) => flatDistance(each, client.me.position) < 1)!;
    await war.revive(client);
    return id;
  };
  assert.equal(await wakesAt(delver), CHAPEL.id);
  await war.take(band, CROWN_GUARD, 2378);
  assert.deepEqual([war.auras(delver), await wakesAt(delver), await wakesAt(await war.orc())], [
    [1386],
    927,
    CHAPEL.id,
  ]);
  assert.deepEqual([credits(ann), statesOf(ann)[ALLIANCE_COUNT]], [[189, 189, 189], 4]);
  assert.deepEqual(ann.takeAll(m.SMSG_QUESTUPDATE_ADD_KILL).map(({ entry }) => entry), [
    17690,
    17696,
    17698,
    17689,
  ]);
});

Deno.test("towers outlast a restart, and their rewards go over to the Horde", needsShared, async () => {
  await using war = await startWar();
  const band = await war.band(war.human);
  await war.take(band, NORTHPASS, 2372);
  await war.take(band, EASTWALL, 2354);
  assert.deepEqual(seen(band[0], COMMANDER), [], "nobody marches on a tower of their own");
  await war.take(band, PLAGUEWOOD, 2370);
  await war.restart();

  const orcs = await war.band(war.orc), [orc] = orcs;
  await war.march(orcs, PLAGUEWOOD);
  assert.deepEqual([statesOf(orc)[ALLIANCE_COUNT], seen(orc, FLIGHT_MASTER).length], [3, 1]);
  await war.take(orcs, PLAGUEWOOD, 2353);
  assert.deepEqual([statesOf(orc)[ALLIANCE_COUNT], seen(orc, FLIGHT_MASTER), statesOf(orc)[SLIDER]], [
    2,
    [],
    59,
  ]);
  await war.take(orcs, PLAGUEWOOD, 2371);
  assert.deepEqual(seen(orc, FLIGHT_MASTER).map(({ words }) => words[UnitField.FACTION_TEMPLATE]), [775]);
  await war.take(orcs, EASTWALL, 2356);
  assert.deepEqual([seen(orc, VETERAN).length, seen(orc, FIGHTER).length], [1, 4]);
  await war.march(orcs, NORTHPASS);
  assert.equal(seen(orc, BLUE_SHRINE).length, 1);
  await war.take(orcs, NORTHPASS, 2373);
  assert.deepEqual([seen(orc, BLUE_SHRINE).length, seen(orc, RED_SHRINE).length], [0, 1]);
  assert.deepEqual([credits(orc), war.auras(orc), statesOf(orc)[HORDE_COUNT]], [[189, 189, 189], [30682], 3]);

  const ann = await war.reenter(band[0]);
  assert.deepEqual([war.auras(ann), credits(ann), ann.field(0x4e6)], [[], [], 3 * 189]);
});
