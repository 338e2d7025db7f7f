/** Whom and where each effect of a spell reaches. */
import { Modifier, SpellTarget } from "../../../data/client/spell_codes.ts";
import type { SpellEffect } from "../../../data/client/tables.ts";
import { distance, type Point, pointOf, stepFrom } from "../../../lib/geometry.ts";
import { isUnit, type Unit } from "../../kernel/entity.ts";
import { removeFrom } from "../../kernel/grid.ts";
import { STRAY_YARDS } from "../../kernel/sight.ts";
import { classOf, isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { wouldBeDrawnIn } from "../combat/pvp.ts";
import { canAssist, canAttack, isFacing, isInLineOfSight, reactionTo } from "../combat/targets.ts";
import { feuds } from "../combat/threat.ts";
import { byDistance } from "../nearby.ts";
import { closestMinionOf, isOfPlayers, ownerOf, partyOf, raidOf, roleOf } from "../ownership.ts";
import { homeOf } from "../places.ts";
import { waterAhead } from "../surroundings.ts";
import { healthOf, maxHealthOf } from "../vitals.ts";
import { modified } from "./modifiers.ts";
import { namedNear, namedTargets, soughtBy } from "./script_targets.ts";
import type { Cast } from "./state.ts";
import { hasTarget, ruleOf } from "./traits.ts";

interface Aim {
  readonly world: World;
  readonly cast: Cast;
  readonly effect: SpellEffect;
  readonly radius: number;
}

const T = SpellTarget;
const CONE_ARC = Math.PI / 2;
const WIDE_CONE_ARC = 104 / 180 * Math.PI;
const CHAIN_JUMP_YARDS = 10;
/** A packet counts its targets in one byte. */
const MAX_TARGETS = 100;

const caster = ({ cast }: Aim): Unit[] => [cast.caster];
const chosen = ({ cast }: Aim): Unit[] => [cast.target];
const party = ({ cast, radius }: Aim): Unit[] => within(partyOf(cast.caster), cast.caster, radius);
const aroundTarget = (
  { cast: { target }, radius }: Aim,
  units: Unit[],
): Unit[] => [...new Set([target, ...within(units, target, radius)])];
const enemiesAround = (aim: Aim): Unit[] =>
  enemiesNear(aim.world, aim.cast.caster, aim.cast.source ?? aim.cast.caster, aim.radius);
const friendsAround = (aim: Aim): Unit[] =>
  friendsNear(aim.world, aim.cast.caster, aim.cast.caster, aim.radius);
const inCone = (arc: number) => (aim: Aim): Unit[] =>
  enemiesAround(aim).filter((unit) => isFacing(aim.cast.caster, unit, arc));
const oneOf = (find: (aim: Aim) => Unit[]) => (aim: Aim): Unit[] =>
  byDistance(aim.cast.caster, find({ ...aim, radius: aim.radius || aim.cast.spell.maxRange })).slice(0, 1);

const UNITS: Readonly<Record<number, (aim: Aim) => Unit[]>> = {
  [T.CASTER]: caster,
  [T.ENEMY]: (aim) => chain(aim, enemiesNear),
  [T.HEALING_CHAIN]: (aim) =>
    chain(aim, (...near) => friendsNear(...near).filter((unit) => healthOf(unit) < maxHealthOf(unit))),
  [T.FRIEND]: chosen,
  [T.ANY_UNIT]: chosen,
  [T.PARTY_MEMBER]: chosen,
  [T.FRIEND_AND_PARTY]: (aim) => aroundTarget(aim, partyOf(aim.cast.target)),
  [T.RAID_MEMBER]: chosen,
  [T.RAID_CLASS]: (aim) =>
    aroundTarget(aim, raidOf(aim.cast.target).filter((unit) => classOf(unit) === classOf(aim.cast.target))),
  [T.PARTY_AROUND]: party,
  [T.PARTY_AT_SOURCE]: party,
  [T.PARTY_AT_DESTINATION]: party,
  [T.RAID_AROUND]: ({ cast, radius }) => within(raidOf(cast.caster), cast.caster, radius),
  [T.OWNER]: ({ cast }) => [ownerOf(cast.caster) ?? []].flat(),
  [T.MINION]: ({ cast }) => [closestMinionOf(cast.caster) ?? []].flat(),
  [T.SCRIPT_UNIT]: ({ world, cast, effect }) =>
    [soughtBy(world.content, cast, effect) ?? []].flat().filter(isUnit),
  [T.SCRIPT_UNITS_AT_SOURCE]: (aim) => namedUnits(aim, aim.cast.caster),
  [T.SCRIPT_UNITS_AT_DESTINATION]: (aim) => namedUnits(aim, aim.cast.destination ?? aim.cast.target),
  [T.SCRIPT_UNITS_IN_CONE]: (aim) =>
    namedUnits(aim, aim.cast.caster).filter((unit) => isFacing(aim.cast.caster, unit, CONE_ARC)),
  [T.ENEMY_NEAR]: oneOf(enemiesAround),
  [T.FRIEND_NEAR]: oneOf(friendsAround),
  [T.ENEMIES_AT_SOURCE]: enemiesAround,
  [T.ENEMIES_AROUND]: enemiesAround,
  [T.FRIENDS_AT_SOURCE]: friendsAround,
  [T.ENEMIES_AT_DESTINATION]: ({ world, cast, radius }) =>
    enemiesNear(world, cast.caster, cast.destination ?? cast.target, radius),
  [T.FRIENDS_AT_DESTINATION]: ({ world, cast, radius }) =>
    friendsNear(world, cast.caster, cast.destination ?? cast.target, radius),
  [T.ENEMIES_IN_CONE]: inCone(CONE_ARC),
  [T.ENEMIES_IN_WIDE_CONE]: inCone(WIDE_CONE_ARC),
};

const stepping = (turn: number) => ({ cast: { caster }, radius }: Aim): Point =>
  stepFrom(caster, caster.orientation + turn, radius);

const PLACES: Readonly<Record<number, (aim: Aim) => Point | undefined>> = {
  [T.STORED_PLACE]: ({ world, cast }) => ruleOf(world.content, cast.spell, "destination"),
  [T.CASTER_AS_DESTINATION]: ({ cast }) => pointOf(cast.source ?? cast.caster),
  [T.HOME]: ({ cast }) => homeOf.find(cast.target),
  [T.ENEMY_AS_DESTINATION]: ({ cast }) => pointOf(cast.target),
  [T.UNIT_AS_DESTINATION]: ({ cast }) => pointOf(cast.target),
  [T.FISHING_SPOT]: ({ cast }) => waterAhead(cast.caster, cast.spell),
  [T.AHEAD]: stepping(0),
  [T.LEAP_AHEAD]: stepping(0),
  [T.BEHIND]: stepping(Math.PI),
  [T.LEFT]: stepping(Math.PI / 2),
  [T.RIGHT]: stepping(-Math.PI / 2),
  [T.MINION_PLACE]: stepping(Math.PI / 4),
  [T.AHEAD_LEFT]: stepping(Math.PI / 4),
  [T.AHEAD_RIGHT]: stepping(-Math.PI / 4),
  [T.BEHIND_LEFT]: stepping(3 * Math.PI / 4),
  [T.BEHIND_RIGHT]: stepping(-3 * Math.PI / 4),
  [T.SCRIPT_PLACE]: ({ world, cast, effect }) =>
    pointOf(soughtBy(world.content, cast, effect) ?? cast.caster),
};

/** These name no unit and no place of their own. */
const PLAIN: readonly number[] = [
  0,
  T.CASTER_AS_SOURCE,
  T.OBJECT,
  T.LOCKED,
  T.SCRIPT_OBJECT,
  T.ENEMIES_ON_GROUND,
  T.FRIENDS_ON_GROUND,
];

export function isKnownTarget(target: number): boolean {
  return target in UNITS || target in PLACES || PLAIN.includes(target);
}

/** The cast with the destination and the object that its effects name, where they name one. */
export function withDestination(world: World, cast: Cast): Cast {
  const named = cast.spell.effects.flatMap((effect) =>
    [effect.targetA, effect.targetB].flatMap((target) => PLACES[target]?.(aimOf(world, cast, effect)) ?? [])
  );
  const seeking = cast.spell.effects.find((effect) => hasTarget(effect, [T.SCRIPT_OBJECT]));
  const objectTarget = seeking ? soughtBy(world.content, cast, seeking) : cast.objectTarget;
  return { ...cast, objectTarget, destination: named[0] ?? cast.destination };
}

/** In the order of a chain's jumps. An effect that names no unit reaches the one that the cast is aimed at, or the caster. */
export function unitsReached(world: World, cast: Cast, effect: SpellEffect): Unit[] {
  const { targetA, targetB } = effect, unknown = [targetA, targetB].find((target) => !isKnownTarget(target));
  if (unknown !== undefined) world.countUnsupported(`spell target ${unknown}`);
  const find = UNITS[targetB] ?? UNITS[targetA];
  if (unknown !== undefined || !find) {
    return unknown !== undefined ? [] : [targetA === 0 ? cast.target : cast.caster];
  }
  const found = find(aimOf(world, cast, effect));
  while (found.length > (cast.spell.maxTargets || MAX_TARGETS) && effect.chainTargets <= 1) {
    removeFrom(found, world.random.pick(found));
  }
  return found;
}

export function radiusOf(world: World, { spell, caster }: Cast, effect: SpellEffect): number {
  return modified(world, caster, spell, Modifier.RADIUS, effect.radius);
}

export function enemiesNear(world: World, unit: Unit, centre: Point, radius: number): Unit[] {
  // A creature's spells spare bystanders that it has no quarrel with.
  const isFair = (other: Unit): boolean =>
    isOfPlayers(unit) || feuds.find(unit)?.threat.has(other) || reactionTo(world, unit, other) === "hostile";
  return unitsNear(unit, centre, radius).filter((other) =>
    canAttack(world, unit, other) && isFair(other) && roleOf(other) !== "totem" &&
    !wouldBeDrawnIn(world, unit, other)
  );
}

export function friendsNear(world: World, unit: Unit, centre: Point, radius: number): Unit[] {
  return unitsNear(unit, centre, radius).filter((other) =>
    canAssist(world, unit, other) && isOfPlayers(other) === isOfPlayers(unit) && roleOf(other) !== "totem"
  );
}

/** A spell that names nobody in particular reaches everyone. */
function namedUnits({ world, cast, effect, radius }: Aim, centre: Point): Unit[] {
  return namedTargets(world.content, cast.spell, effect).length > 0
    ? namedNear(world.content, cast, effect, centre, radius).filter(isUnit)
    : unitsNear(cast.caster, centre, radius).filter((unit) => unit !== cast.caster);
}

function unitsNear({ map }: Unit, centre: Point, radius: number): Unit[] {
  const cells = [map.players, map.others].flatMap((grid) =>
    grid.cellsNear(centre.x, centre.y, radius + STRAY_YARDS)
  );
  return cells.flat().filter(isUnit).filter((unit) =>
    isAlive(unit) && distance(unit, centre) <= radius && isInLineOfSight(unit, centre)
  );
}

function chain({ world, cast, effect }: Aim, near: typeof enemiesNear): Unit[] {
  const links = [cast.target],
    length = effect.chainTargets &&
      modified(world, cast.caster, cast.spell, Modifier.CHAIN_TARGETS, effect.chainTargets);
  while (links.length < length) {
    const last = links.at(-1)!,
      [next] = byDistance(
        last,
        near(world, cast.caster, last, CHAIN_JUMP_YARDS).filter((unit) => !links.includes(unit)),
      );
    if (!next) break;
    links.push(next);
  }
  return links;
}

function within(units: Unit[], centre: Point, radius: number): Unit[] {
  return units.filter((unit) => distance(unit, centre) <= radius);
}

function aimOf(world: World, cast: Cast, effect: SpellEffect): Aim {
  return { world, cast, effect, radius: radiusOf(world, cast, effect) };
}
