import assert from "node:assert/strict";
import { START } from "../../../data/starter/places.ts";
import { summonerOf } from "../../../world/features/creatures/api.ts";
import { sendTo } from "../../../world/rules/motion/transit.ts";
import type { Play, Scenario } from "./play.ts";
import type { Setting } from "./stand_ins.ts";

const [DISCIPLE, NARALEX, MUTANUS, RAPTOR, ADDER, VIPER, MOCCASIN, ECTOPLASM] = [
  3678,
  3679,
  3654,
  3636,
  5048,
  5755,
  5762,
  5763,
];
const LORDS = [3671, 3669, 3670, 3673];
const FOES = [RAPTOR, ADDER, VIPER, MOCCASIN, ECTOPLASM, MUTANUS];

const setting: Setting = {
  map: 43,
  instance: "instance_wailing_caverns",
  creatures: [
    {
      entry: DISCIPLE,
      at: [50, 235, -96],
      script: "npc_disciple_of_naralex",
      isFriend: true,
      path: { id: 3678, points: 79 },
    },
    { entry: NARALEX, at: [52, 240, -94], isFriend: true },
    ...LORDS.map((entry) => ({ entry, at: [0, 200, -90] as const })),
  ],
  auras: [5232],
};

async function begin(play: Play) {
  await play.slay(...LORDS);
  await play.chooseFrom(DISCIPLE);
}

export const WAILING_CAVERNS: Scenario[] = [{
  name: "once four Fanglords are dead the disciple wakes Naralex, through five waves, and only once",
  setting,
  async run(play) {
    await play.slay(...LORDS.slice(1));
    await play.hurtTo(50, LORDS[0]);
    await play.wipe();
    assert.deepEqual([await play.talkTo(DISCIPLE), play.castBy(DISCIPLE)], [[], [5232]]);
    await play.slayAll([play.unit(LORDS[0])]);
    play.assertHeard(2101);
    await play.restart();
    assert.deepEqual(LORDS.flatMap(play.units), []);
    await play.chooseFrom(DISCIPLE);
    const slain = await play.accompany(DISCIPLE, () => play.units(DISCIPLE).length === 0, FOES);
    const counts = [[RAPTOR], [ADDER, VIPER], [MOCCASIN], [ECTOPLASM], [MUTANUS]]
      .map((kinds) => slain.filter((entry) => kinds.includes(entry)).length);
    assert.deepEqual(counts, [2, 3, 3, 7, 1]);
    play.assertHeard(1256, 1258, 1259, 1264, 1265, 1268, 1269, 1270, 1271, 2101, 1272, 2103);
    await play.wait(40);
    assert.deepEqual([play.units(DISCIPLE), play.units(NARALEX)], [[], []]);
  },
}, {
  name: "the disciple's walk can be begun again after his death, a wipe, everyone leaving or a restart",
  setting,
  async run(play) {
    const ambushers = () => play.units(RAPTOR).filter(summonerOf).length;
    await begin(play);
    const mishaps = [
      () => play.slayAll([play.unit(DISCIPLE)]),
      () => play.wipe(2),
      async () => {
        const place = play.unit(DISCIPLE);
        sendTo(play.realm.world, play.player, { ...START, map: 0 });
        await play.wait(2);
        await play.goTo(place);
      },
      () => play.restart(),
      async () => {
        await play.slayAll([play.unit(DISCIPLE)]);
        await play.restart();
      },
    ];
    for (const mishap of mishaps) {
      await play.accompany(DISCIPLE, ambushers);
      await mishap();
      await play.wait(31);
      assert.equal(ambushers(), 0);
      await play.chooseFrom(DISCIPLE);
    }
  },
}, {
  name: "a restart just after Mutanus's death does not bring him again",
  setting,
  async run(play) {
    await begin(play);
    await play.accompany(DISCIPLE, () => play.units(MUTANUS).length > 0, FOES.slice(0, -1));
    await play.slayAll(play.units(MUTANUS));
    await play.restart();
    await play.wait(31);
    assert.deepEqual([DISCIPLE, MUTANUS].flatMap(play.units), []);
  },
}];
