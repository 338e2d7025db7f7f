/** The starter world's tower. One player moves its slider 2 in each five seconds, and three or more move it 5. */
import assert from "node:assert/strict";
import { SORE } from "../../../data/starter/ids/sore_point.ts";
import { offset } from "../../../data/starter/land/sites.ts";
import { SORE_SITES } from "../../../data/starter/land/sore_point.ts";
import { onMap, START } from "../../../data/starter/places.ts";
import { flatDistance } from "../../../lib/geometry.ts";
import { castOn } from "../../../tests/support/objects.ts";
import { credits, HIDE, looksFlagged, startFeud, statesOf } from "../../../tests/support/pvp.ts";
import { act } from "../../../tests/support/social.ts";
import * as m from "../../protocol/messages/mod.ts";

const TOWER = onMap(SORE_SITES.tower), AWAY = onMap(offset(SORE_SITES.tower, 0, -50));
const AT_TOWER = { at: TOWER, isFlagged: true }, BLESSING = SORE.spells.blessing;
const [SHOWN, SLIDER, BAND, ALLIANCE, HORDE, NEUTRAL] = [9601, 9602, 9603, 9606, 9607, 9608];
const reaches = (feud, client, slider) => feud.realm.clock.until(() => statesOf(client)[SLIDER] === slider);
const holder = (client) => [ALLIANCE, HORDE, NEUTRAL].filter((state) => statesOf(client)[state]);

Deno.test("a tower is taken past 60, lost at 60 and taken by the Horde below 40", async () => {
  await using feud = await startFeud();
  const ann = await feud.human(AT_TOWER), idler = await feud.human({ at: AWAY }), home = await feud.orc();
  await reaches(feud, ann, 60);
  assert.deepEqual([statesOf(ann)[SHOWN], statesOf(ann)[BAND], holder(ann), credits(ann)], [
    1,
    20,
    [NEUTRAL],
    [],
  ]);
  await feud.wait(5);
  assert.deepEqual([holder(idler), credits(ann), credits(idler), feud.auras(idler)], [[ALLIANCE], [20], [], [
    BLESSING,
  ]]);
  assert.deepEqual([statesOf(home), home.takeAll(m.SMSG_DEFENSE_MESSAGE)], [{}, [{
    zone: SORE.areas.zone,
    text: "The Alliance now holds the Last Word.",
  }]]);

  await feud.put(ann, AWAY);
  const orc = await feud.orc(AT_TOWER);
  await reaches(feud, orc, 60);
  await orc.settle();
  assert.deepEqual([statesOf(ann)[SHOWN], holder(ann), feud.auras(ann)], [0, [NEUTRAL], []]);
  await reaches(feud, orc, 40);
  assert.deepEqual(credits(orc), []);
  await feud.wait(5);
  assert.deepEqual([holder(orc), credits(orc), feud.auras(orc)], [[HORDE], [20], [BLESSING]]);
  await feud.put(orc, { ...START, map: 0 });
  assert.deepEqual([feud.auras(orc), statesOf(orc)], [[], {}]);
});

Deno.test("only the lead counts, of those who are flagged, alive and in plain sight", async () => {
  await using feud = await startFeud();
  const ann = await feud.human(AT_TOWER),
    orc = await feud.orc(AT_TOWER),
    unflagged = await feud.human({ at: TOWER });
  const pace = async () => {
    await feud.wait(5);
    const before = statesOf(ann)[SLIDER];
    await feud.wait(5);
    return statesOf(ann)[SLIDER] - before;
  };
  assert.deepEqual([await pace(), statesOf(unflagged)[SHOWN]], [0, undefined]);
  await castOn(orc, HIDE);
  assert.equal(await pace(), 2);
  for (let more = 0; more < 3; more++) await feud.human(AT_TOWER);
  assert.equal(await pace(), 5);
});

Deno.test("the flag does not run out at the tower", async () => {
  await using feud = await startFeud();
  const ann = await feud.human(AT_TOWER);
  await act(ann, m.CMSG_TOGGLE_PVP, { isOn: false });
  await feud.wait(310);
  assert.deepEqual([looksFlagged(ann), statesOf(ann)[SLIDER], credits(ann)], [true, 100, [20]]);
  await feud.put(ann, AWAY);
  await feud.wait(306);
  assert.equal(looksFlagged(ann), false);
});

Deno.test("its graveyard serves its holders alone", async () => {
  await using feud = await startFeud();
  const ann = await feud.human(AT_TOWER);
  await reaches(feud, ann, 62);
  const orc = await feud.orc(AT_TOWER), rivals = [[ann, orc], [orc, ann]];
  for (const [victim, killer] of rivals) {
    await feud.slay(killer, victim);
    await act(victim, m.CMSG_REPOP_REQUEST, {});
    const yards = Math.round(flatDistance(victim.me.position, TOWER));
    assert.equal(yards, victim === ann ? 40 : 108);
    await feud.revive(victim);
    await feud.put(victim, TOWER);
  }
});

Deno.test("a restart or a relog keeps the tower, and neither they nor a defence rewards it again", async () => {
  await using feud = await startFeud();
  let ann = await feud.human(AT_TOWER);
  await reaches(feud, ann, 56);
  await feud.restart();
  ann = await feud.reenter(ann);
  await feud.realm.clock.until(() => statesOf(ann)[SLIDER]);
  assert.equal(statesOf(ann)[SLIDER], 58);
  await reaches(feud, ann, 70);
  assert.deepEqual(credits(ann), [20]);
  await feud.restart();
  const orc = await feud.orc(AT_TOWER);
  await reaches(feud, orc, 64);
  await orc.logOut();
  ann = await feud.reenter(ann);
  await reaches(feud, ann, 72);
  assert.deepEqual([holder(ann), feud.auras(ann), credits(ann), ann.field(0x4e6)], [
    [ALLIANCE],
    [BLESSING],
    [],
    20,
  ]);

  // The tower is lost while she is away, and her blessing with it.
  await ann.logOut();
  await orc.enter(orc.guid);
  await reaches(feud, orc, 58);
  await ann.enter(ann.guid);
  assert.deepEqual(feud.auras(ann), []);
});
