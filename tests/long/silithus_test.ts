import assert from "node:assert/strict";
import { SpellEffectType } from "../../data/client/spell_codes.ts";
import { MIDDLING_FACTION, QUESTS, TRIGGERS } from "../../data/starter/ids.ts";
import { START } from "../../data/starter/places.ts";
import { AT_SELF, effect, spell } from "../support/arena.ts";
import { frontRows, standIns } from "../support/fronts.ts";
import { needsShared } from "../support/needs.ts";
import { credits, looksFlagged, startFeud, statesOf } from "../support/pvp.ts";
import { act } from "../support/social.ts";
import { ObjectField } from "../../world/protocol/fields.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import { SILITHYST } from "../../world/features/outdoor_pvp/silithus.ts";

const [MOUND, GEYSER, LOAD, DROP, TRACES, FAVOUR] = [181597, 181598, 29519, 29533, 29534, 30754];
const [ALLIANCE_LOADS, HORDE_LOADS, GOAL, CENARION_CIRCLE, TEMPLE] = [2313, 2314, 2317, 609, 3428];
const CAMPS = {
  alliance: { id: 4162, map: 1, x: -7142.04, y: 1397.92, z: 4.327 },
  horde: { id: 4168, map: 1, x: -7588.48, y: 756.806, z: -16.425 },
};
const seen = (client, entry) =>
  [...client.objects.values()].filter(({ words }) => words[ObjectField.ENTRY] === entry);

async function startDesert() {
  const { gameObjects, gameObjectSpawns } = await frontRows([GEYSER]), geysers = [...gameObjectSpawns];
  const feud = await startFeud({
    content(sofar) {
      const own = standIns(sofar, {
        zone: 1377,
        valley: TEMPLE,
        auras: [LOAD, TRACES, FAVOUR],
        credits: [17090, 18199],
      });
      const drop = effect(SpellEffectType.SUMMON_OBJECT_WILD, 0, { ...AT_SELF, miscValue: MOUND });
      const trigger = sofar.areaTriggers.get(TRIGGERS.inn)!;
      return {
        ...own,
        gameObjects,
        gameObjectSpawns,
        spells: own.spells.set(DROP, spell(DROP, [drop], { durationMs: 60_000 })),
        areaTriggers: new Map(Object.values(CAMPS).map((camp) => [camp.id, { ...trigger, ...camp }])),
        factions: new Map([[CENARION_CIRCLE, {
          ...sofar.factions.get(MIDDLING_FACTION)!,
          id: CENARION_CIRCLE,
        }]]),
      };
    },
  });
  /** From the next geyser that nobody has used. */
  const gather = async (client) => {
    const geyser = geysers.pop()!;
    await feud.put(client, geyser);
    const { guid } = seen(client, GEYSER).find(({ position }) => Math.abs(position.x - geyser.x) < 0.1)!;
    await act(client, m.CMSG_GAMEOBJ_USE, { guid });
    assert.equal(client.objects.has(guid), false);
    return geyser;
  };
  const bring = async (client, camp) => {
    await feud.put(client, camp);
    await act(client, m.CMSG_AREATRIGGER, { trigger: camp.id });
  };
  return { ...feud, gather, bring };
}

Deno.test(
  "silithyst flags its carrier, and is rewarded once, at its own side's camp",
  needsShared,
  async () => {
    await using desert = await startDesert();
    const ann = await desert.human(), orc = await desert.orc({ at: CAMPS.horde });
    await desert.undertake(ann, QUESTS.kill);
    await desert.gather(ann);
    await desert.bring(ann, CAMPS.horde);
    assert.deepEqual([desert.auras(ann), looksFlagged(ann), credits(ann)], [[LOAD], true, []]);
    await desert.bring(ann, CAMPS.alliance);
    await desert.bring(ann, CAMPS.alliance);
    assert.deepEqual([desert.auras(ann), credits(ann), seen(ann, MOUND)], [[TRACES], [199], []]);
    assert.deepEqual(ann.takeAll(m.SMSG_SET_FACTION_STANDING), [{ standings: [{ slot: 0, standing: 20 }] }]);
    assert.deepEqual(ann.takeAll(m.SMSG_QUESTUPDATE_ADD_KILL).map(({ entry }) => entry), [17090]);
    assert.deepEqual(statesOf(orc), { [ALLIANCE_LOADS]: 1, [HORDE_LOADS]: 0, [GOAL]: 200 });
  },
);

Deno.test(
  "the 200th load wins the favour from the other side, and starts both afresh",
  needsShared,
  async () => {
    await using desert = await startDesert();
    desert.realm.world.records.of(SILITHYST).set(1377, { alliance: 150, horde: 198, favoured: "alliance" });
    await desert.wait(0.1);
    await desert.restart();
    const ann = await desert.human(), orc = await desert.orc();
    await desert.gather(orc);
    await desert.bring(orc, CAMPS.horde);
    assert.deepEqual([statesOf(orc)[HORDE_LOADS], desert.auras(ann), desert.auras(orc)], [199, [FAVOUR], [
      TRACES,
    ]]);
    await desert.gather(orc);
    await desert.bring(orc, CAMPS.horde);
    assert.deepEqual([statesOf(orc), desert.auras(ann), desert.auras(orc)], [
      { [ALLIANCE_LOADS]: 0, [HORDE_LOADS]: 0, [GOAL]: 200 },
      [],
      [TRACES, FAVOUR],
    ]);
    assert.deepEqual(ann.takeAll(m.SMSG_DEFENSE_MESSAGE), [{
      zone: 1377,
      text: "The Horde has brought in 200 loads of silithyst.",
    }]);
  },
);

for (
  const [how, lose] of Object.entries({
    "is killed": (desert, ann, orc) => desert.slay(orc, ann),
    "throws it off": (_, ann) => act(ann, m.CMSG_CANCEL_AURA, { spell: LOAD }),
    "leaves the map": (desert, ann) => desert.put(ann, { ...START, map: 0 }),
    "logs out": async (_, ann) => (await ann.logOut(), ann.enter(ann.guid)),
    "is kicked": async (
      desert,
      ann,
    ) => (await desert.command(`kick ${ann.name}`), await desert.wait(1), desert.reenter(ann)),
  })
) {
  Deno.test(`a carrier who ${how} leaves one mound, which the enemy can take`, needsShared, async () => {
    await using desert = await startDesert();
    const ann = await desert.human(), orc = await desert.orc({ at: await desert.gather(ann) });
    await lose(desert, ann, orc);
    await orc.settle();
    assert.deepEqual([desert.auras(ann), seen(orc, MOUND).length], [[], 1]);
    await act(orc, m.CMSG_GAMEOBJ_USE, { guid: seen(orc, MOUND)[0].guid });
    assert.deepEqual([desert.auras(orc), seen(orc, MOUND)], [[LOAD], []]);
  });
}
