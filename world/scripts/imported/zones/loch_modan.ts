/** Loch Modan: two ambushes of Miran's powder cart. */
import { creaturesNear, FactionChange, setFaction } from "../../../features/creatures/api.ts";
import { completeQuestEvent, isUnderway } from "../../../features/quests/api.ts";
import type { Player } from "../../../kernel/entity.ts";
import { isAlive } from "../../../kernel/units.ts";
import type { World } from "../../../kernel/world.ts";
import {
  type Actor,
  type CreatureHooks,
  creatureScripts,
  escort,
  Puppet,
  type Stage,
  triggerScripts,
} from "../../api.ts";
import { at, Faction } from "../kit.ts";

const Npc = { MIRAN: 1379, SAEAN: 1380, AMBUSHER: 1981, HULDAR: 2057, RAIDER: 2149 };
const Shipment = { QUEST: 309, PATH: 1379, SUSPECTS: 510, THREAT: 512, RELIEVED: 511, ARRIVES: 498 };
const RAIDERS = [at(-5705.01, -3736.66, 318.57, 0.58), at(-5696.19, -3736.78, 318.58, 2.41)];
const Betrayal = { QUEST: 273, ALARM: -1010029, YARDS: 60 };
const SAEANS_PLACE = at(-5760.73, -3437.71, 305.54, 2.41);
const AMBUSHERS = [at(-5759.85, -3441.29, 305.57, 2.24), at(-5757.75, -3437.61, 304.32, 2.56)];
const BRIEFLY = { despawnCorpseMs: 25_000, despawnIdleMs: 300_000 };

export function lochModan(world: World): void {
  creatureScripts.of(world).set("npc_miran", miran);
  triggerScripts.of(world).set("at_huldar_miran", betrayal);
}

function miran(me: Actor): CreatureHooks {
  escort(me, {
    quest: Shipment.QUEST,
    path: Shipment.PATH,
    at: {
      16: () => me.say(Shipment.SUSPECTS),
      17: (journey) => {
        for (const raider of journey.ambush(Npc.RAIDER, RAIDERS, BRIEFLY)) {
          raider.say(Shipment.THREAT);
        }
        journey.fightOff(() => me.say(Shipment.RELIEVED));
      },
      21: (journey) => {
        me.say(Shipment.ARRIVES);
        journey.succeed();
        journey.leave(15_000);
      },
    },
  });
  return {};
}

/** Saean turns on the two others as the player comes up. */
function betrayal(stage: Stage, player: Player): void {
  const { world } = stage;
  const near = (wanted: number): Puppet | undefined =>
    creaturesNear(player, Betrayal.YARDS, ({ entry }) => entry === wanted).map((unit) =>
      new Puppet(world, unit)
    )[0];
  const carter = near(Npc.MIRAN), huldar = near(Npc.HULDAR);
  if (!carter || !huldar || !isAlive(player) || !isUnderway(player, Betrayal.QUEST)) return;
  carter.say(Betrayal.ALARM);
  completeQuestEvent(world, player, Betrayal.QUEST);
  if (carter.isFighting || huldar.isFighting) return;
  const saean = near(Npc.SAEAN) ?? stage.summon(Npc.SAEAN, SAEANS_PLACE, BRIEFLY);
  if (saean) setFaction(saean.unit, Faction.MONSTER, FactionChange.ENDS_AT_HOME);
  saean?.attack(carter.unit);
  if (!near(Npc.AMBUSHER)) stage.summonAll(Npc.AMBUSHER, AMBUSHERS, { ...BRIEFLY, attacks: huldar.unit });
}
