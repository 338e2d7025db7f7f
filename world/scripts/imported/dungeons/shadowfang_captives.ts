/** Shadowfang Keep's two prisoners, either of whom opens the courtyard, and the deathstalker who fell in it. */
import { conductOf, evade, setFaction } from "../../../features/creatures/api.ts";
import { StandState } from "../../../protocol/codes/units.ts";
import { healthOf } from "../../../rules/vitals.ts";
import { type Actor, type CreatureHooks, escort, type EscortPlan, type Journey } from "../../api.ts";
import { Faction } from "../kit.ts";

export const ADAMANT = 3849;
export const ASHCROMBE = 3850;
export const COURTYARD = { door: 18895, progress: "courtyard door" };
export const INTRO = "arugal's taunt";

const Adamant = {
  GREETING: 799,
  FREE: -1033003,
  AT_DOOR: -1033004,
  FUMBLES: -1033015,
  DONE: -1033005,
  BYE: -1033006,
};
const Ashcrombe = { GREETING: 798, FREE: -1033000, AT_DOOR: -1033001, DONE: -1033002, VANISHES: -1033014 };
const Spell = { UNLOCK: 6421, FIRE: 6422 };
const VINCENT_FALLS = -1033016;

export function prisoner(me: Actor): CreatureHooks {
  const isAdamant = me.unit.entry === ADAMANT, lines = isAdamant ? Adamant : Ashcrombe;
  const walk = escort(me, {
    path: "own",
    onStart: () => me.say(lines.FREE),
    at: isAdamant ? adamantsWay(me) : ashcrombesWay(me),
  });
  return {
    onGossip({ player, greet, offer }): void {
      greet(lines.GREETING);
      if (me.stage.progress(COURTYARD.progress) === 0) {
        offer("Open the way to the courtyard.", () => walk.start(player));
      }
    },
  };
}

function adamantsWay(me: Actor): EscortPlan["at"] {
  return {
    12: (journey) =>
      journey.scene(
        () => stopAtDoor(me, journey),
        () => me.say(Adamant.AT_DOOR),
        () => me.say(Adamant.FUMBLES),
        6000,
        () => openDoor(me, Adamant.DONE),
        2000,
        () => {
          me.say(Adamant.BYE);
          journey.setPace("run");
          journey.resume();
        },
      ),
  };
}

function ashcrombesWay(me: Actor): EscortPlan["at"] {
  return {
    11: () => me.say(Ashcrombe.AT_DOOR),
    12: (journey) =>
      journey.scene(
        () => stopAtDoor(me, journey),
        () => me.cast(Spell.UNLOCK, me.unit),
        5000,
        () => openDoor(me, Ashcrombe.DONE),
        2000,
        () => me.cast(Spell.FIRE, me.unit),
        2500,
        () => me.say(Ashcrombe.VANISHES),
        () => journey.leave(),
      ),
  };
}

function stopAtDoor(me: Actor, journey: Journey): void {
  journey.pause();
  for (const door of me.stage.objects(COURTYARD.door)) me.face(door);
}

function openDoor(me: Actor, line: number): void {
  me.stage.setProgress(COURTYARD.progress, 1);
  me.say(line);
}

/** He stands until Arugal has been, and what would kill him only lays him down. */
export function vincent(me: Actor): CreatureHooks {
  conductOf(me.unit).cannotDie = true;
  me.pose(me.stage.encounter(INTRO).isDone ? StandState.DEAD : StandState.STAND);
  me.inFight(0, 0, () => {
    if (healthOf(me.unit) > 1) return false;
    me.say(VINCENT_FALLS);
    setFaction(me.unit, Faction.FRIENDLY);
    evade(me.world, me.unit);
  });
  return {};
}
