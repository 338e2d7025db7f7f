/** Creatures that have no spawn, and the end of any creature at a script's word. */
import type { CreatureVariant } from "../../../data/content/behaviour.ts";
import { type Pose, poseOf } from "../../../lib/geometry.ts";
import { Component } from "../../kernel/component.ts";
import { type Entity, type GameMap, isUnit, type Unit } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import { minionsOf, type Role, roleOf, setOwner } from "../../rules/ownership.ts";
import { freeGuid, withdraw } from "../spawns/api.ts";
import { wake } from "./agenda.ts";
import { creatureEvaded, creatureSummoned, fightBegan } from "./events.ts";
import { findPath, STANDING, walking } from "./routines.ts";
import { makeCreature, settleIn, traitsOf } from "./spawning.ts";
import { creatureState, type Routine } from "./state.ts";

export interface Summons {
  readonly entry: number;
  readonly map: GameMap;
  readonly pose: Pose;
  readonly summoner?: Entity;
  /** It goes after this long, whatever it is doing. */
  readonly despawnAfterMs?: number;
  /** It goes once it has been out of a fight for this long. */
  readonly despawnIdleMs?: number;
  /** By default its corpse lies as long as any. */
  readonly despawnCorpseMs?: number;
  /** With this it belongs to its summoner, and goes when that dies or leaves. */
  readonly role?: Role;
  /** By default any that its template allows. */
  readonly level?: number;
  /** Which of its template's paths it walks, if it walks one. */
  readonly path?: number;
  readonly variant?: CreatureVariant;
}

/** Alive or dead, of one first summoner. */
const MAX_BROOD = 200;
const OWNER_CHECK_MS = 250;
const GUARDIAN_PLACE = { angle: Math.PI / 2, yards: 2 };

const broodOf = new Component<Set<Unit>>(() => new Set());

/** Undefined where the entry has no template, or the summoner has too many. Both are counted. */
export function summonCreature(world: World, summons: Summons): Unit | undefined {
  const { entry, map, pose, summoner, role, level } = summons;
  if (map.isGone) return undefined;
  const brood = summoner
    ? creatureState.find(summoner)?.summoning?.brood ?? broodOf.of(summoner)
    : new Set<Unit>();
  if (brood.size >= MAX_BROOD) {
    return void world.countUnsupported(`summoning of creature ${entry}, which loops`);
  }
  const unit = makeCreature(world, {
    entry,
    guid: freeGuid(world, "creature", entry),
    origin: poseOf(pose),
    routine: firstRoutine(world, summons),
    variant: summons.variant,
    level,
    summoning: { summoner, brood, idleMs: summons.despawnIdleMs, corpseMs: summons.despawnCorpseMs },
  });
  if (!unit) return void world.countUnsupported(`summoning of creature ${entry}, which is missing`);
  brood.add(unit);
  if (role && summoner && isUnit(summoner)) bindTo(world, summoner, unit, role);
  world.place(unit, map, pose, true);
  settleIn(world, unit);
  wake(world, unit);
  restartIdleTimer(world, unit);
  if (summons.despawnAfterMs !== undefined) despawn(world, unit, summons.despawnAfterMs);
  if (summoner) world.emit(creatureSummoned, { creature: unit, summoner });
  return unit;
}

/** It goes in a later tick, so never in the middle of a spell or a script. A spawn comes back in its own time. */
export function despawn(world: World, creature: Unit, delayMs: number = 0): void {
  world.after(delayMs, creature, () => withdraw(world, creature));
}

export function summonerOf(creature: Entity): Entity | undefined {
  return creatureState.find(creature)?.summoning?.summoner;
}

export function guardiansOf(owner: Unit): Unit[] {
  return minionsOf(owner).filter((unit) => roleOf(unit) === "guardian");
}

export function summonedCreatures(world: World): void {
  const stopIdleTimer = (unit: Unit): void => creatureState.find(unit)?.summoning?.idleTimer?.cancel();
  world.on(fightBegan, ({ creature }) => stopIdleTimer(creature));
  world.on(unitDied, ({ victim }) => stopIdleTimer(victim));
  world.on(creatureEvaded, (creature) => restartIdleTimer(world, creature));
  world.on(entityLeaving, (entity) => {
    creatureState.find(entity)?.summoning?.brood.delete(entity as Unit);
  });
}

export function restartIdleTimer(world: World, unit: Unit): void {
  const { summoning } = creatureState.of(unit);
  if (summoning?.idleMs === undefined) return;
  summoning.idleTimer?.cancel();
  summoning.idleTimer = world.after(summoning.idleMs, unit, () => withdraw(world, unit));
}

function bindTo(world: World, owner: Unit, unit: Unit, role: Role): void {
  setOwner(unit, owner, role);
  world.every(OWNER_CHECK_MS, unit, () => {
    if (owner.isGone || !isAlive(owner) || owner.map !== unit.map) withdraw(world, unit);
  });
}

function firstRoutine(world: World, { entry, path = 0, summoner, role }: Summons): Routine {
  if (role && role !== "totem" && summoner && isUnit(summoner)) {
    return { kind: "follow", leader: summoner, ...GUARDIAN_PLACE };
  }
  const { patrol } = traitsOf(world, entry), points = patrol && findPath(world, 0, entry, path);
  return points ? walking(points, patrol) : STANDING;
}
