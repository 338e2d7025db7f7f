/** Escorts that walk a path: each to its reward, and each failing and being begun again. */
import assert from "node:assert/strict";
import { START } from "../../../data/starter/places.ts";
import { joinBattleRaid } from "../../../world/features/groups/api.ts";
import {
  CMSG_QUESTLOG_REMOVE_QUEST,
  SMSG_QUESTUPDATE_COMPLETE,
} from "../../../world/protocol/messages/mod.ts";
import { sendTo } from "../../../world/rules/motion/transit.ts";
import { GREEN } from "../battles.ts";
import type { WireClient } from "../wire_client.ts";
import type { Play, Scenario } from "./play.ts";
import type { Spot, StandIn } from "./stand_ins.ts";

/** It takes back every quest. */
export const CLERK = 1;
export const clerk = (quests: number[]): StandIn => ({
  entry: CLERK,
  at: [START.x, START.y, START.z],
  isFriend: true,
  quests,
});

interface Walk {
  readonly name: string;
  readonly script: string;
  readonly entry: number;
  readonly quest: number;
  readonly map?: number;
  readonly at?: Spot;
  readonly path: StandIn["path"];
  readonly lines: number[];
  /** One for each creature that attacks on the way. */
  readonly foes?: number[];
  readonly others?: StandIn[];
}

const times = (count: number, entry: number) => Array<number>(count).fill(entry);

const WALKS: Walk[] = [
  {
    name: "the Defias Traitor",
    script: "npc_defias_traitor",
    entry: 467,
    quest: 155,
    path: { id: 467, points: 94 },
    lines: [9, 10, 11],
  },
  {
    name: "Corporal Keeshan",
    script: "npc_corporal_keeshan",
    entry: 349,
    quest: 219,
    path: { id: 349, points: 70 },
    lines: [25, 26, 27, 30],
  },
  {
    name: "Daphne Stilwell",
    script: "npc_daphne_stilwell",
    entry: 6182,
    quest: 1651,
    at: [-11468, 1535, 50],
    path: { points: 17 },
    lines: [-1000293, -1000413, -1000296, -1000297],
    foes: times(12, 6180),
  },
  {
    name: "Miran",
    script: "npc_miran",
    entry: 1379,
    quest: 309,
    at: [-5700, -3733, 318],
    path: { id: 1379, points: 21 },
    lines: [510, 512, 512, 511, 498],
    foes: times(2, 2149),
  },
  {
    name: "Deathstalker Erland",
    script: "npc_deathstalker_erland",
    entry: 1978,
    quest: 435,
    at: [1300, 1205, 55],
    path: { points: 27 },
    lines: [-1000306, -1000307, -1000312, -1000313, -1000314, -1000315, -1000316, -1000317, -1000318],
    others: [{ entry: 1950, at: [1288, 1205, 53], isFriend: true }, {
      entry: 1951,
      at: [1313, 1207, 58],
      isFriend: true,
    }],
  },
  {
    name: "Prospector Remtravel",
    script: "npc_prospector_remtravel",
    entry: 2917,
    quest: 731,
    map: 1,
    path: { id: 2917, points: 39 },
    lines: [],
  },
  {
    name: "Volcor by force",
    script: "npc_volcor",
    entry: 3692,
    quest: 994,
    map: 1,
    path: { id: 3693, points: 15 },
    lines: [],
  },
  {
    name: "Volcor by stealth",
    script: "npc_volcor",
    entry: 3692,
    quest: 995,
    map: 1,
    path: { id: 3692, points: 3 },
    lines: [],
  },
  {
    name: "Therylune",
    script: "npc_therylune",
    entry: 3584,
    quest: 945,
    map: 1,
    path: { points: 21 },
    lines: [-1000905, -1000906],
  },
  {
    name: "Gilthares",
    script: "npc_gilthares",
    entry: 3465,
    quest: 898,
    map: 1,
    path: { points: 54 },
    lines: [-1000370, -1000371, -1000372, -1000373, -1000378, -1000379, -1000380],
  },
  {
    name: "Wizzlecrank's shredder",
    script: "npc_wizzlecranks_shredder",
    entry: 3439,
    quest: 863,
    map: 1,
    at: [1130, -3020, 92],
    path: { points: 25, lastWaitMs: 40_000 },
    lines: [-1000298, -1000299, -1000300, -1000302, -1000303, -1000304, -1000305],
    foes: times(2, 3282),
  },
];

function settingOf({ script, entry, quest, map = 0, at = [3000, 3000, 50], path, others = [] }: Walk) {
  const spawn = { respawnSeconds: [20, 20] as const };
  return {
    map,
    creatures: [
      { entry, at, script, path, spawn, isFriend: true, quests: [quest] },
      clerk([quest]),
      ...others,
    ],
  };
}

export async function handIn(play: Play, quest: number) {
  await play.stepTo(START);
  await play.handIn(quest, CLERK);
}

async function retake(play: Play, { quest, entry }: Walk) {
  play.client.send(CMSG_QUESTLOG_REMOVE_QUEST, { slot: 0 });
  await play.wait(21);
  await play.accept(quest, entry);
}

const toTheEnd = (walk: Walk): Scenario => ({
  name: `${walk.name} is escorted to the reward, after a restart on the way`,
  setting: settingOf(walk),
  async run(play) {
    const { entry, quest, lines, foes = [] } = walk;
    await play.stepTo(play.realm.content.creatureSpawns.find((spawn) => spawn.entry === entry)!);
    await play.accept(quest, entry);
    await play.wait(2);
    await play.restart();
    await play.chooseFrom(entry);
    const unit = play.unit(entry), slain = await play.accompany(entry, () => unit.isGone, [...new Set(foes)]);
    assert.deepEqual([slain, play.news()], [foes, [`${quest} complete`]]);
    play.assertHeard(...lines);
    await handIn(play, quest);
  },
});

const MIRAN = { foes: [], ...WALKS.find(({ name }) => name === "Miran")! };

const DEPARTURES: Record<string, (play: Play, client: WireClient) => void> = {
  "logged out": (_, { link }) => link.close(),
  "gone to battle": ({ realm }, client) => {
    const { world } = realm, player = realm.playerOf(client);
    sendTo(world, player, { ...START, map: GREEN, orientation: 0 }, world.openCopy(GREEN));
    joinBattleRaid(world, player, undefined);
  },
};

export const ESCORTS: Scenario[] = [
  ...WALKS.map(toTheEnd),
  {
    name: "an escort fails for the group on a death or when it is left behind, and takes its ambush with it",
    setting: settingOf(MIRAN),
    async run(play) {
      const { entry, quest, foes: [raider] } = MIRAN;
      await play.stepTo(play.realm.content.creatureSpawns.find((spawn) => spawn.entry === entry)!);
      const mate = await play.withMate();
      await play.stepTo(START);
      await play.accept(quest, CLERK, mate);
      await play.accept(quest, entry);
      await play.accompany(entry, () => play.units(raider).length > 0);
      await play.slayAll([play.unit(entry)]);
      assert.deepEqual([play.news(), play.news(mate), play.units(raider)], [
        ["309 failed"],
        ["309 failed"],
        [],
      ]);

      await retake(play, MIRAN);
      const { x, y, z } = play.unit(entry);
      await play.stepTo({ x, y: y + 60, z });
      await play.wait(2);
      assert.deepEqual(play.news(), []);
      await play.stepTo({ x, y: y + 80, z });
      await play.wait(2);
      assert.deepEqual([play.news(), play.units(entry)], [["309 failed"], []]);
    },
  },
  ...Object.entries(DEPARTURES).map(([how, depart]): Scenario => ({
    name: `a group goes on with an escort whose starter has ${how}, and gets the credit`,
    setting: settingOf(MIRAN),
    async run(play) {
      const { entry, quest, foes } = MIRAN;
      await play.stepTo(play.realm.content.creatureSpawns.find((spawn) => spawn.entry === entry)!);
      const starter = await play.withMate();
      await play.stepTo(START);
      await play.accept(quest, CLERK);
      await play.stepTo(play.unit(entry));
      await play.accept(quest, entry, starter);
      depart(play, starter);
      await play.accompany(
        entry,
        () => play.client.inbox.some(({ message }) => message === SMSG_QUESTUPDATE_COMPLETE),
        foes.slice(1),
      );
      assert.notEqual(play.realm.playerOf(starter)?.map, play.player.map);
      await handIn(play, quest);
    },
  })),
];
