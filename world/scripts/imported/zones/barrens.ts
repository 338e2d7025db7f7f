/** The Barrens: a prisoner's walk to Ratchet, and a stolen shredder. */
import { isPlayer } from "../../../kernel/entity.ts";
import type { World } from "../../../kernel/world.ts";
import { StandState } from "../../../protocol/codes/units.ts";
import { type Actor, type CreatureHooks, creatureScripts, escort, type Journey } from "../../api.ts";
import { at, Faction } from "../kit.ts";

const Gilthares = {
  QUEST: 898,
  MERCHANT_COAST: 391,
  SETS_OUT: -1000370,
  AT_LAST: -1000371,
  GOES_ON: -1000372,
  SEES_PIRATES: -1000373,
  ATTACKED: [-1000374, -1000375, -1000376, -1000377],
  NEARLY_THERE: -1000378,
  SEES_RATCHET: -1000379,
  ARRIVES: -1000380,
};
const Shredder = {
  QUEST: 863,
  PILOT: 3451,
  SETS_OUT: -1000298,
  FUMBLES: -1000299,
  GETS_GOING: -1000300,
  FLEES: -1000302,
  BREAKS_DOWN: -1000303,
  GIVES_UP: -1000304,
  BYE: -1000305,
};
const Mercenaries = {
  ENTRY: 3282,
  HALT: -1000301,
  PLACES: [at(1128.49, -3037.61, 92.7, 1.47), at(1160.17, -2980.17, 97.31, 3.69)],
};

export function barrens(world: World): void {
  creatureScripts.of(world).set("npc_gilthares", gilthares).set("npc_wizzlecranks_shredder", shredder);
}

function gilthares(me: Actor): CreatureHooks {
  const { world, unit } = me, tell = (line: number) => ({ player }: Journey): void => me.say(line, player);
  escort(me, {
    quest: Gilthares.QUEST,
    path: "own",
    faction: Faction.HORDE_ESCORT_ACTIVE,
    isExposed: true,
    onStart: tell(Gilthares.SETS_OUT),
    at: {
      17: tell(Gilthares.AT_LAST),
      18: tell(Gilthares.GOES_ON),
      19: tell(Gilthares.SEES_PIRATES),
      38: tell(Gilthares.NEARLY_THERE),
      48: tell(Gilthares.SEES_RATCHET),
      54: (journey) => {
        me.say(Gilthares.ARRIVES, journey.player);
        journey.succeed();
      },
    },
  });
  return {
    onFight(enemy): void {
      const isPirate = !isPlayer(enemy) && unit.map.geography.areaAt(unit) === Gilthares.MERCHANT_COAST;
      if (isPirate && world.random.chance(25)) me.sayOneOf(Gilthares.ATTACKED, enemy);
    },
  };
}

function shredder(me: Actor): CreatureHooks {
  escort(me, {
    quest: Shredder.QUEST,
    path: "own",
    pace: "run",
    faction: Faction.RATCHET,
    onStart: () => me.say(Shredder.SETS_OUT),
    at: {
      1: ({ player }) => me.say(Shredder.FUMBLES, player),
      10: (journey) => {
        me.say(Shredder.GETS_GOING, journey.player);
        journey.setPace("walk");
      },
      18: (journey) => {
        const { ENTRY, PLACES, HALT } = Mercenaries;
        journey.ambush(ENTRY, PLACES, { despawnIdleMs: 120_000 })[0]?.say(HALT);
      },
      19: (journey) => {
        me.say(Shredder.FLEES, journey.player);
        journey.setPace("run");
      },
      25: (journey) =>
        journey.scene(
          1000,
          () => me.say(Shredder.BREAKS_DOWN),
          5000,
          () => me.say(Shredder.GIVES_UP, journey.player),
          5000,
          () => me.say(Shredder.BYE),
          5000,
          () => {
            journey.succeed();
            me.stage.summon(Shredder.PILOT, me.unit, { despawnAfterMs: 180_000 });
            me.pose(StandState.DEAD);
          },
        ),
    },
  });
  return {};
}
