/** The starter world's dungeon. `data/starter/hubs/maltings.ts` has its figures. */
import {
  MALTINGS_CREATURES as CREATURES,
  MALTINGS_OBJECTS as OBJECTS,
  MALTINGS_SCRIPTS as SCRIPTS,
  MALTINGS_SPELLS as SPELLS,
} from "../../../data/starter/ids/maltings.ts";
import { flatDistance, pointOf } from "../../../lib/geometry.ts";
import { isPlayer } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import {
  type Actor,
  type CreatureHooks,
  creatureScripts,
  type DoorRule,
  instanceScripts,
  type Phase,
} from "../api.ts";

const ENCOUNTERS = { cooper: "cooper", mother: "mother", landlord: "landlord" } as const;

const ROOM_YARDS = 70;
const LOOK_ROUND_MS = 1000;

export function maltings(world: World): void {
  creatureScripts.of(world).set(SCRIPTS.cooper, cooper).set(SCRIPTS.mother, mother).set(
    SCRIPTS.landlord,
    landlord,
  );
  instanceScripts.of(world).set(SCRIPTS.instance, (_world, _map, stage) => {
    // Each shuts again for the next boss's fight, or the dead could run back into it without end.
    const between = (before: string, after: string): DoorRule => ({
      opensWhen: () => stage.encounter(before).isDone,
      shutsWhen: () => stage.encounter(after).isUnderWay,
    });
    stage.door(OBJECTS.cooperageDoor, between(ENCOUNTERS.cooper, ENCOUNTERS.mother));
    stage.door(OBJECTS.taproomDoor, between(ENCOUNTERS.mother, ENCOUNTERS.landlord));
    return {};
  });
}

/** A boss that is lured away gives up, or it could be worn down at the entrance by the newly risen. */
function leadInRoom(me: Actor, name: string): void {
  const encounter = me.leads(name), post = pointOf(me.unit);
  me.inFight(LOOK_ROUND_MS, LOOK_ROUND_MS, () => {
    if (flatDistance(me.unit, post) > ROOM_YARDS) encounter.reset();
  });
}

/** One from each such piece of furniture. They make for whoever keeps furthest back. */
function callIn(me: Actor, entry: number, furniture: number): void {
  for (const place of me.stage.objects(furniture)) me.summon(entry, place, { attacks: me.pick("furthest") });
}

/** Blows that only armour stands, and later adds to pick up. */
function cooper(me: Actor): CreatureHooks {
  leadInRoom(me, ENCOUNTERS.cooper);
  me.inFight([5000, 7000], [9000, 11_000], () => me.cast(SPELLS.bungMallet));

  const alone: Phase = (phase) => me.belowHealth(60, () => me.enter(shorthanded), phase);
  const shorthanded: Phase = (phase) =>
    phase.every(0, 25_000, () => {
      me.announce("%s whistles for his apprentices.");
      callIn(me, CREATURES.apprentice, OBJECTS.workbench);
    });
  return {
    onFight(): void {
      me.yell("Hold still. You will fit once I have had a bit off the top.");
      me.enter(alone);
    },
    onDeath: () => me.say("Scraping... the bottom..."),
  };
}

/** Ground to step out of. Half way she hides in her vat until her adds are dead, and comes out worse. */
function mother(me: Actor): CreatureHooks {
  leadInRoom(me, ENCOUNTERS.mother);
  const spill = (): boolean => me.castNow(SPELLS.sourPuddle, "anyone");

  const sharp: Phase = (phase) => {
    phase.every(4000, [9000, 11_000], spill);
    phase.every(7000, [8000, 10_000], () => me.cast(SPELLS.tartRemark, "anyone"));
    me.belowHealth(50, () => me.enter(steeping), phase);
  };
  const steeping: Phase = (phase) => {
    me.announce("%s retires to a vat, and the dregs rise.");
    me.stopCasting();
    me.setUntouchable(true);
    me.holdBack(true);
    me.moveTo(me.stage.objects(OBJECTS.vat)[0]);
    callIn(me, CREATURES.dreg, OBJECTS.vat);
    phase.whenClear(() => me.enter(soured));
  };
  const soured: Phase = (phase) => {
    me.yell("I have only improved with keeping!");
    me.setUntouchable(false);
    me.holdBack(false);
    phase.every(2000, [5000, 7000], spill);
  };
  return {
    onFight(): void {
      me.yell("Wipe your feet. On second thoughts, I shall dissolve them.");
      me.enter(sharp);
    },
    onDeath: () => me.say("I have... gone off..."),
  };
}

/** A blow that only a tank survives and a bellow to run from, then adds besides, and at the end a race. Each death heals him. */
function landlord(me: Actor): CreatureHooks {
  leadInRoom(me, ENCOUNTERS.landlord);
  me.inFight([6000, 8000], [10_000, 12_000], () => me.cast(SPELLS.onTheHouse));
  me.inFight(12_000, [18_000, 22_000], () => {
    if (!me.cast(SPELLS.lastOrders, me.unit)) return false;
    me.announce("%s draws a very deep breath. Stand back!");
  });

  const open: Phase = (phase) => me.belowHealth(65, () => me.enter(lockIn), phase);
  const lockIn: Phase = (phase) => {
    phase.every(0, 30_000, () => {
      me.yell("A free pint for whoever throws them out!");
      callIn(me, CREATURES.regular, OBJECTS.snug);
    });
    me.belowHealth(25, () => me.enter(closing), phase);
  };
  const closing: Phase = (phase) => {
    me.announce("%s rolls up his sleeves.");
    me.castNow(SPELLS.chuckingOut, me.unit);
    phase.onEnd(() => me.dropAura(SPELLS.chuckingOut));
  };
  return {
    onFight(): void {
      me.yell("We never close!");
      me.enter(open);
    },
    onKill(victim): void {
      if (isPlayer(victim) && me.castNow(SPELLS.absentFriends, me.unit)) me.yell("To absent friends!");
    },
    onDeath: () => me.say("Have you no... homes to go to?"),
  };
}
