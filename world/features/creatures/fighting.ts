/** A creature in a fight: it chases, flees, gives up, and runs home. */
import { CreatureType } from "../../../data/content/creatures.ts";
import { bearing, distance, flatDistance, pointOf, poseOf, stepFrom } from "../../../lib/geometry.ts";
import { TAU } from "../../../lib/math.ts";
import type { Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { StandState } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { AiReaction, SMSG_AI_REACTION } from "../../protocol/messages/combat.ts";
import { removeAuras } from "../../rules/auras/auras.ts";
import { startAttack, stopAttack } from "../../rules/combat/auto_attack.ts";
import { canAttack, isInMeleeReach } from "../../rules/combat/targets.ts";
import { feuds, leaveCombat } from "../../rules/combat/threat.ts";
import { followPath, halt } from "../../rules/motion/splines.ts";
import { takesOrders } from "../../rules/ownership.ts";
import { isDungeon } from "../../rules/places.ts";
import { setPosture } from "../../rules/posture.ts";
import { interruptCast } from "../../rules/spells/cast.ts";
import { isCasting } from "../../rules/spells/state.ts";
import { restoreVitals } from "../../rules/vitals.ts";
import { wake } from "./agenda.ts";
import { canPayFor, isInSpellRange } from "./casting.ts";
import { creatureEvaded, fightBegan, reachedHome } from "./events.ts";
import { alertNeighbours, callForHelp } from "./help.ts";
import { setTapper } from "./kills.ts";
import { applyAddon, FactionChange, setFaction, setMount } from "./looks.ts";
import { opponentOf } from "./nearby.ts";
import { onGroundAt, runErrand, travel } from "./routines.ts";
import { appear } from "./spawning.ts";
import { conductOf, type Creature, creatureState, RangedMode, Temper } from "./state.ts";
import { restartIdleTimer } from "./summons.ts";

/** It gives up once it has been left alone this long, and its victim is this far from where that was. */
const PURSUIT_MS = 15_000;
const LEASH_YARDS = 30;
const BLOCKED_MS = 10_000;
/** It runs until it is this near, and chooses a new path where its victim has left the old one's end. */
const CLOSE_YARDS = 3;
const FLEE_YARDS = 15;
/** It flees within this angle of straight away. */
const FLEE_SPREAD = Math.PI / 4;

export function provoke(world: World, unit: Unit, creature: Creature): void {
  creature.provokedAt = world.now;
  creature.provokedWhere = pointOf(unit);
  if (creature.mode !== "idle") return;
  appear(world, unit);
  const enemy = opponentOf(unit);
  if (creature.mode !== "idle" || !enemy || enemy === unit || unit.isGone) return;
  creature.mode = "fighting";
  if (creature.routine.kind === "path" || creature.routine.kind === "follow") creature.home = poseOf(unit);
  creature.errand = undefined;
  wake(world, unit);
  halt(world, unit);
  setPosture(world, unit, StandState.STAND);
  setMount(unit, 0);
  unit.fields.set(UnitField.EMOTE_STATE, 0);
  world.broadcast(unit, SMSG_AI_REACTION, { guid: unit.guid, reaction: AiReaction.HOSTILE });
  alertNeighbours(world, unit, enemy);
  world.emit(fightBegan, { creature: unit, enemy });
}

export function fight(world: World, unit: Unit, creature: Creature): void {
  const victim = opponentOf(unit), { conduct, errand } = creature;
  if (!victim || hasLostInterest(world, unit, creature, victim)) return evade(world, unit);
  if (conduct.temper === Temper.PASSIVE) return stopAttack(world, unit);
  if (creature.fleesUntil > 0) return panic(world, unit, creature, victim);
  if (errand && conduct.rooted === "no") return runErrand(world, unit, creature, errand);
  creature.errand = undefined;
  const keepsAway = isRanged(world, unit);
  if (conduct.swings && conduct.rangedMode !== RangedMode.NEVER_MELEE) startAttack(world, unit, victim);
  else {
    stopAttack(world, unit);
    unit.fields.setGuid(UnitField.TARGET, victim.guid);
  }
  const isInPlace = isCasting(unit) || !conduct.chases || conduct.rooted !== "no" ||
    (keepsAway && isInFiringRange(world, unit, victim));
  if (isInPlace) holdGround(world, unit, creature, victim);
  else chase(world, unit, creature, victim);
}

/** Whether it fights from afar just now. */
export function isRanged(world: World, unit: Unit): boolean {
  const { rangedMode, mainSpell } = conductOf(unit), spell = world.content.spells.get(mainSpell);
  if (rangedMode === RangedMode.NONE || !spell) return false;
  if (rangedMode === RangedMode.NEVER_MELEE) return true;
  const victim = opponentOf(unit);
  return canPayFor(unit, spell) &&
    (rangedMode === RangedMode.CASTER || !victim || !isInMeleeReach(unit, victim));
}

export function isBlocked(unit: Unit): boolean {
  return creatureState.of(unit).blockedSince !== undefined;
}

/** It leaves its fight and runs home, or with `staysHere` is at peace where it stands. */
export function evade(world: World, unit: Unit, staysHere: boolean = false): void {
  const creature = creatureState.of(unit), { conduct } = creature;
  if (!isAlive(unit) || unit.isGone || creature.mode === "returning" || takesOrders(unit)) return;
  stopAttack(world, unit);
  interruptCast(world, unit);
  leaveCombat(unit);
  halt(world, unit);
  unit.fields.setGuid(UnitField.TARGET, NO_GUID);
  if (creature.factionChange & FactionChange.ENDS_WITH_FIGHT) setFaction(unit, 0);
  if (conduct.rooted === "for this fight") conduct.rooted = "no";
  creature.blockedSince = creature.errand = undefined;
  creature.fleesUntil = 0;
  creature.mode = staysHere ? "idle" : "returning";
  if (staysHere) return restartIdleTimer(world, unit);
  // From here on, so that nothing which an aura does as it ends can start the fight again.
  feuds.of(unit).isEvading = true;
  removeAuras(world, unit, ({ caster }) => caster !== unit);
  setTapper(world, unit, undefined);
  wake(world, unit);
  world.emit(creatureEvaded, unit);
}

export function returnHome(world: World, unit: Unit, creature: Creature): void {
  const { home, conduct } = creature;
  if (conduct.rooted === "no" && travel(world, unit, home, "run", home.orientation)) return;
  creature.mode = "idle";
  feuds.of(unit).isEvading = false;
  if (creature.factionChange & FactionChange.ENDS_AT_HOME) setFaction(unit, 0);
  applyAddon(world, unit);
  restoreVitals(unit, 1);
  world.emit(reachedHome, unit);
}

function hasLostInterest(world: World, unit: Unit, creature: Creature, victim: Unit): boolean {
  if (world.now - (creature.blockedSince ?? world.now) > BLOCKED_MS) return true;
  if (!feuds.of(unit).threat.keys().some((enemy) => canAttack(world, unit, enemy))) return true;
  return world.now - creature.provokedAt > PURSUIT_MS && !isDungeon(world, unit.map.id) &&
    (creature.template.type === CreatureType.CRITTER ||
      flatDistance(victim, creature.provokedWhere) > LEASH_YARDS);
}

function isInFiringRange(world: World, unit: Unit, victim: Unit): boolean {
  const { rangedYards, mainSpell } = conductOf(unit);
  return distance(unit, victim) <= (rangedYards || Infinity) &&
    isInSpellRange(unit, victim, world.content.spells.get(mainSpell)!);
}

function holdGround(world: World, unit: Unit, creature: Creature, victim: Unit): void {
  halt(world, unit);
  unit.orientation = bearing(unit, victim);
  creature.blockedSince = undefined;
}

function chase(world: World, unit: Unit, creature: Creature, victim: Unit): void {
  const heading = unit.motion.spline?.points.at(-1);
  if (isInMeleeReach(unit, victim) && (!heading || flatDistance(unit, victim) <= CLOSE_YARDS)) {
    return holdGround(world, unit, creature, victim);
  }
  if (heading && flatDistance(heading, victim) <= CLOSE_YARDS) return;
  const route = unit.map.geography.findRoute(unit, victim);
  // Without a mesh under it, a creature goes straight, as it does on CMaNGOS.
  const points = "points" in route
    ? route.points
    : route.status === "target_off_mesh"
    ? undefined
    : [unit, pointOf(victim)];
  const isReachable = points !== undefined && flatDistance(points.at(-1)!, victim) <= CLOSE_YARDS;
  creature.blockedSince = isReachable ? undefined : creature.blockedSince ?? world.now;
  if (points) followPath(world, unit, points, creature.conduct.chasePace);
}

function panic(world: World, unit: Unit, creature: Creature, victim: Unit): void {
  if (world.now >= creature.fleesUntil) {
    creature.fleesUntil = 0;
    return provoke(world, unit, creature);
  }
  callForHelp(world, unit);
  if (unit.motion.spline || creature.conduct.rooted !== "no") return;
  const away = flatDistance(unit, victim) < LEASH_YARDS
    ? bearing(victim, unit) + world.random.float(-FLEE_SPREAD, FLEE_SPREAD)
    : world.random.float(0, TAU);
  const goal = onGroundAt(unit, stepFrom(unit, away, FLEE_YARDS)),
    route = unit.map.geography.findRoute(unit, goal);
  if (route.status !== "target_off_mesh") {
    followPath(world, unit, "points" in route ? route.points : [unit, goal], "run");
  }
}
