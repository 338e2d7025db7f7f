/** Darkshore's escorts. Most of what happens on Remtravel's and Volcor's ways is in their paths' own scripts. */
import { setFaction } from "../../../features/creatures/api.ts";
import { isUnderway } from "../../../features/quests/api.ts";
import { isPlayer } from "../../../kernel/entity.ts";
import type { World } from "../../../kernel/world.ts";
import { StandState } from "../../../protocol/codes/units.ts";
import {
  type Actor,
  type CreatureHooks,
  creatureScripts,
  type Delay,
  escort,
  type Journey,
  Puppet,
} from "../../api.ts";
import { bindByName } from "../../spells/kit.ts";
import { Faction } from "../kit.ts";

const Remtravel = { QUEST: 731, PATH: 2917, ATTACKED: [938, 939, 940, 941, 942, 943], AMBUSHER_APPEARED: 5 };
const Volcor = { ATTACKED: [1250, 1251, 1252, 1253], FAREWELL_MS: 26_000 };
const BY_FORCE = { quest: 994, path: 3693 };
const BY_STEALTH = { quest: 995, path: 3692 };
const Therylune = { QUEST: 945, SETS_OUT: -1000905, RUNS_OFF: -1000906 };
const Machine = {
  QUEST: 2078,
  GELKAK: 6667,
  IDLE: 718,
  KEY_FITS: 758,
  STARTS: -1000325,
  GELKAK_SHOUTS: -1000326,
};
const Kerlonian = {
  QUEST: 5321,
  LILADRIS: 11219,
  BEAR_FORM: 18309,
  SLEEP: 25148,
  HORN: 17536,
  SETS_OUT: -1000434,
  NODS: [-1000435, -1000436, -1000437],
  MUMBLES: [-1000438, -1000439, -1000440, -1000441],
  ARRIVES: -1000444,
  WAKES: -1000445,
};

export function darkshore(world: World): void {
  creatureScripts.of(world)
    .set("npc_prospector_remtravel", remtravel)
    .set("npc_volcor", volcor)
    .set("npc_therylune", therylune)
    .set("npc_threshwackonator", threshwackonator)
    .set("npc_kerlonian", kerlonian);
  // His own script hears the horn.
  bindByName(world, { spell_awaken_kerlonian: {} });
}

function remtravel(me: Actor): CreatureHooks {
  escort(me, {
    quest: Remtravel.QUEST,
    path: Remtravel.PATH,
    faction: Faction.ALLIANCE_ESCORT,
    returnsAtOnce: true,
    at: { 38: (journey) => journey.succeed() },
  });
  return {
    onFight: (enemy) => me.sayOneOf(Remtravel.ATTACKED, enemy),
    onSignal: (type, sender) =>
      type === Remtravel.AMBUSHER_APPEARED && new Puppet(me.world, sender).attack(me.unit),
  };
}

function volcor(me: Actor): CreatureHooks {
  const partAfter = (ms: number) => (journey: Journey): void => {
    journey.succeed();
    journey.leave(ms);
  };
  me.pose(StandState.SIT);
  escort(me, { ...BY_FORCE, at: { 15: partAfter(Volcor.FAREWELL_MS) } });
  escort(me, { ...BY_STEALTH, pace: "run", at: { 3: partAfter(1000) } });
  return { onFight: () => me.world.random.chance(67) && me.sayOneOf(Volcor.ATTACKED) };
}

function therylune(me: Actor): CreatureHooks {
  escort(me, {
    quest: Therylune.QUEST,
    path: "own",
    faction: Faction.ALLIANCE_ESCORT_ACTIVE,
    isExposed: true,
    onStart: ({ player }) => me.say(Therylune.SETS_OUT, player),
    at: {
      18: (journey) => journey.succeed(),
      20: (journey) => {
        me.say(Therylune.RUNS_OFF, journey.player);
        journey.setPace("run");
      },
    },
  });
  return {};
}

/** It follows whoever has its key, and turns on them in front of its maker. The quest is to kill it. */
function threshwackonator(me: Actor): CreatureHooks {
  const runAmok = (journey: Journey): void => {
    me.neighbour(Machine.GELKAK, 10)?.say(Machine.GELKAK_SHOUTS);
    me.standStill();
    setFaction(me.unit, Faction.MONSTER);
    me.attack(journey.player);
    journey.when(() => !me.isFighting, () => journey.leave());
    // Its death is the goal, and no failure.
    journey.succeed();
  };
  escort(me, {
    quest: Machine.QUEST,
    offer: "Turn the key.",
    returnsAtOnce: true,
    onStart(journey): void {
      me.say(Machine.STARTS);
      me.follow(journey.player);
      journey.when(
        () => !me.isFighting && me.neighbour(Machine.GELKAK, 10) !== undefined,
        () => runAmok(journey),
      );
    },
  });
  return {
    onGossip: ({ player, greet }) =>
      greet(isUnderway(player, Machine.QUEST) ? Machine.KEY_FITS : Machine.IDLE),
  };
}

/** He follows, but keeps falling asleep, and only a horn wakes him. */
function kerlonian(me: Actor): CreatureHooks {
  let isAsleep = false;
  const walkUntilTired = (journey: Journey, delay: Delay): void => {
    me.follow(journey.player);
    journey.after(delay, () =>
      journey.when(() => !me.isFighting, () => {
        isAsleep = true;
        me.standStill();
        me.sayOneOf(Kerlonian.NODS);
        me.sayOneOf(Kerlonian.MUMBLES);
        me.castNow(Kerlonian.SLEEP, me.unit);
        me.pose(StandState.SLEEP);
      }));
  };
  me.castNow(Kerlonian.BEAR_FORM, me.unit);
  const walk = escort(me, {
    quest: Kerlonian.QUEST,
    faction: Faction.FRIENDLY_ESCORT,
    isExposed: true,
    onStart(journey): void {
      me.dropAura(Kerlonian.BEAR_FORM);
      me.say(Kerlonian.SETS_OUT, journey.player);
      walkUntilTired(journey, [10_000, 45_000]);
      journey.when(() => !me.isFighting && me.neighbour(Kerlonian.LILADRIS, 25) !== undefined, () => {
        me.say(Kerlonian.ARRIVES);
        journey.succeed();
        journey.leave(1000);
      });
    },
  });
  return {
    onSpellHit(spell, caster): void {
      if (spell.id !== Kerlonian.HORN || !isPlayer(caster) || !isAsleep || !walk.journey) return;
      isAsleep = false;
      me.dropAura(Kerlonian.SLEEP);
      me.pose(StandState.STAND);
      me.say(Kerlonian.WAKES);
      walkUntilTired(walk.journey, [25_000, 90_000]);
    },
  };
}
