/** Westfall's escorts, and the one in the Redridge Mountains. */
import { conductOf, equip, setSheath, Temper } from "../../../features/creatures/api.ts";
import type { World } from "../../../kernel/world.ts";
import { StandState } from "../../../protocol/codes/units.ts";
import { type Actor, type CreatureHooks, creatureScripts, escort, type Journey } from "../../api.ts";
import { at, Emote, Faction, Sheath } from "../kit.ts";

const Traitor = {
  QUEST: 155,
  PATH: 467,
  SETS_OUT: 9,
  NEARLY_THERE: 10,
  ARRIVES: 11,
  ATTACKED: [485, 487, 489],
};
const Keeshan = { QUEST: 219, PATH: 349, SETS_OUT: 25, RESTS: 26, RISES: 27, ARRIVES: 30 };
const Daphne = {
  QUEST: 1651,
  SHOOT: 6660,
  RIFLE_IN_HAND: [-1, -1, 2511],
  SETS_OUT: -1000293,
  DEFIES: -1000413,
  WAVE_IS_DEAD: [-1000294, -1000295, -1000414],
  HAS_WON: -1000296,
  TO_THE_ORCHARD: -1000297,
};
const Raiders = { ENTRY: 6180, WAVES: [3, 4, 5], GAP_MS: 50_000, BATTLE_CRY: -1000412 };
/** Where each raider of a wave appears, where it turns, and where it stops. */
const RAIDS = [
  [at(-11428.52, 1612.76, 72.24), at(-11453.12, 1554.38, 53.1), at(-11475.07, 1534.26, 50.2)],
  [at(-11423, 1616.11, 74.15), at(-11449.69, 1554.67, 53.6), at(-11470.31, 1533.84, 50.27)],
  [at(-11430.35, 1618.33, 72.63), at(-11454.53, 1558.68, 52.5), at(-11471.95, 1539.6, 50.27)],
  [at(-11423.31, 1621.03, 74.22), at(-11449.49, 1557.82, 53.44), at(-11465.56, 1534.4, 50.65)],
  [at(-11427.14, 1623.22, 73.17), at(-11452.12, 1559.8, 52.89), at(-11467.39, 1537.99, 50.73)],
];

export function westfall(world: World): void {
  creatureScripts.of(world)
    .set("npc_defias_traitor", defiasTraitor)
    .set("npc_daphne_stilwell", daphneStilwell)
    .set("npc_corporal_keeshan", corporalKeeshan);
}

function defiasTraitor(me: Actor): CreatureHooks {
  conductOf(me.unit).temper = Temper.DEFENSIVE;
  escort(me, {
    quest: Traitor.QUEST,
    path: Traitor.PATH,
    pace: "run",
    returnsAtOnce: true,
    onStart: ({ player }) => me.say(Traitor.SETS_OUT, player),
    at: {
      65: (journey) => {
        journey.setPace("walk");
        me.say(Traitor.NEARLY_THERE, journey.player);
      },
      94: (journey) => {
        me.say(Traitor.ARRIVES, journey.player);
        journey.succeed();
        journey.leave(3000);
      },
    },
  });
  return { onFight: (enemy) => me.sayOneOf(Traitor.ATTACKED, enemy) };
}

function corporalKeeshan(me: Actor): CreatureHooks {
  escort(me, {
    quest: Keeshan.QUEST,
    path: Keeshan.PATH,
    faction: Faction.ALLIANCE_ESCORT_ACTIVE,
    returnsAtOnce: true,
    onStart: ({ player }) => me.say(Keeshan.SETS_OUT, player),
    at: {
      25: ({ player }) => {
        me.pose(StandState.SIT);
        me.say(Keeshan.RESTS, player);
      },
      26: ({ player }) => {
        me.pose(StandState.STAND);
        me.say(Keeshan.RISES, player);
      },
      69: (journey) => {
        journey.succeed();
        me.say(Keeshan.ARRIVES, journey.player);
      },
    },
  });
  return {};
}

/** She fetches her rifle, and holds her farm against three waves. */
function daphneStilwell(me: Actor): CreatureHooks {
  const { world, unit } = me;
  me.inFight(0, 2000, () => me.cast(Daphne.SHOOT));
  escort(me, {
    quest: Daphne.QUEST,
    path: "own",
    pace: "run",
    returnsAtOnce: true,
    onStart: () => me.say(Daphne.SETS_OUT),
    at: {
      4: () => me.emote(Emote.WORKING),
      5: () => {
        me.emote(Emote.NONE);
        equip(world, unit, Daphne.RIFLE_IN_HAND);
        setSheath(unit, Sheath.RANGED);
      },
      7: (journey) => {
        journey.setPace("walk");
        journey.pause();
        conductOf(unit).chases = false;
        raid(me, journey, 0);
        me.say(Daphne.DEFIES);
      },
      8: () => {
        me.say(Daphne.HAS_WON);
        me.emote(Emote.CHEER);
      },
      9: () => me.say(Daphne.TO_THE_ORCHARD),
      12: () => {
        equip(world, unit);
        setSheath(unit, Sheath.UNARMED);
        me.emote(Emote.WORKING);
      },
      13: () => me.emote(Emote.NONE),
      16: (journey) => journey.succeed(),
    },
  });
  return {};
}

function raid(me: Actor, journey: Journey, wave: number): void {
  for (const [index, [start, turn, stop]] of RAIDS.slice(0, Raiders.WAVES[wave]).entries()) {
    const raider = journey.summon(Raiders.ENTRY, start, { despawnIdleMs: 30_000 });
    raider?.moveTo(turn, {
      onArrival: () => raider.moveTo(stop, { onArrival: () => journey.setOn(raider) }),
    });
    if (index === 0) raider?.emote(Emote.ROAR);
    if (index === 0 && wave === 0) raider?.say(Raiders.BATTLE_CRY);
  }
  if (wave === Raiders.WAVES.length - 1) return journey.fightOff();
  let isLatest = true;
  journey.whenClear(() => void (isLatest && me.sayOneOf(Daphne.WAVE_IS_DEAD)));
  journey.after(Raiders.GAP_MS, () => {
    isLatest = false;
    raid(me, journey, wave + 1);
  });
}
