/** Silverpine Forest: Erland's walk through the wolves, and the ambush of Pyrewood's council. */
import type { World } from "../../../kernel/world.ts";
import { type Actor, type CreatureHooks, creatureScripts, escort, type Journey } from "../../api.ts";
import { at } from "../kit.ts";

const Erland = {
  QUEST: 435,
  SETS_OUT: -1000306,
  WARNS: -1000307,
  ATTACKED: [-1000308, -1000309, -1000310],
  ARRIVES: -1000312,
  REPORTS: -1000314,
  EXCUSES_HIMSELF: -1000315,
  GREETS_QUINN: -1000316,
  BYE: -1000318,
};
const RANE = { entry: 1950, line: -1000313 };
const QUINN = { entry: 1951, line: -1000317 };
const EARSHOT_YARDS = 45;

const Faerleia = { QUEST: 452, POTION: 3359, BEGINS: -1000553, ENDS: -1000554 };
/** Each wave's creatures, in the order of `DOORWAY`. */
const COUNCIL = [[2060], [2062, 2061], [2063, 2066, 2064], [2065, 2067, 2068]];
const DOORWAY = [
  at(-398.35, 1510.75, 18.87, 4.76),
  at(-396.41, 1511.06, 18.87, 4.74),
  at(-397.45, 1509.56, 18.87, 4.73),
];
const HALL = at(-410.69, 1498.04, 19.77);
const WAVE_GAP_MS = 10_000;

export function silverpine(world: World): void {
  creatureScripts.of(world).set("npc_deathstalker_erland", erland).set("npc_deathstalker_faerleia", faerleia);
}

function erland(me: Actor): CreatureHooks {
  const hear = ({ entry, line }: typeof RANE) => (): void =>
    me.neighbour(entry, EARSHOT_YARDS)?.say(line, me.unit);
  escort(me, {
    quest: Erland.QUEST,
    path: "own",
    onStart: () => me.say(Erland.SETS_OUT),
    at: {
      1: ({ player }) => me.say(Erland.WARNS, player),
      14: (journey) => {
        me.say(Erland.ARRIVES, journey.player);
        journey.succeed();
      },
      15: hear(RANE),
      16: () => me.say(Erland.REPORTS),
      17: () => me.say(Erland.EXCUSES_HIMSELF),
      25: () => me.say(Erland.GREETS_QUINN),
      26: hear(QUINN),
      27: () => me.say(Erland.BYE),
    },
  });
  return { onFight: (enemy) => me.sayOneOf(Erland.ATTACKED, enemy) };
}

function faerleia(me: Actor): CreatureHooks {
  function awaitWave(journey: Journey, wave: number): void {
    journey.after(WAVE_GAP_MS, () => {
      for (const [index, entry] of COUNCIL[wave].entries()) {
        const councilman = journey.summon(entry, DOORWAY[index], { despawnCorpseMs: 20_000 });
        councilman?.moveTo(HALL, { pace: "walk", onArrival: () => journey.setOn(councilman) });
      }
      journey.whenClear(() => {
        me.cast(Faerleia.POTION, me.unit);
        if (wave + 1 < COUNCIL.length) return awaitWave(journey, wave + 1);
        me.say(Faerleia.ENDS);
        journey.succeed();
        journey.stay();
      });
    });
  }
  escort(me, {
    quest: Faerleia.QUEST,
    returnsAtOnce: true,
    onStart(journey): void {
      me.say(Faerleia.BEGINS, journey.player);
      awaitWave(journey, 0);
    },
  });
  return {};
}
