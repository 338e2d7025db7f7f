/** Creatures appearing, and coming back after they die. */
import { Power } from "../../../data/client/spell_codes.ts";
import { type CreatureTraits, type CreatureVariant, PLAIN_TRAITS } from "../../../data/content/behaviour.ts";
import {
  CreatureRank,
  type CreatureSpawn,
  type CreatureTemplate,
  CreatureType,
  NpcFlag,
} from "../../../data/content/creatures.ts";
import type { Range } from "../../../data/content/spawns.ts";
import type { Pose } from "../../../lib/geometry.ts";
import { clamp } from "../../../lib/math.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import { type Entity, type GameMap, Layer, type Unit } from "../../kernel/entity.ts";
import { standingStill } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { ObjectField, ObjectType, UnitField } from "../../protocol/fields.ts";
import { type Guid, HighGuid, makeGuid } from "../../protocol/guid.ts";
import { BASE_SPEEDS } from "../../protocol/movement_info.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { baseStats, recomputeStats } from "../../rules/stats/stats.ts";
import { healthOf, maxHealthOf, restoreVitals, setHealth } from "../../rules/vitals.ts";
import { freeGuid, postponeRespawn, scheduleRespawn } from "../spawns/api.ts";
import { creatureAppeared } from "./events.ts";
import { applyAddon, equip, setDisplay, setFaction } from "./looks.ts";
import { findPath, STANDING, walking } from "./routines.ts";
import {
  type Conduct,
  type Creature,
  creatureState,
  RangedMode,
  type Routine,
  type Summoning,
  Temper,
} from "./state.ts";

export interface Birth {
  readonly entry: number;
  readonly guid: Guid;
  readonly origin: Pose;
  readonly routine: Routine;
  readonly variant: CreatureVariant | undefined;
  readonly summoning?: Summoning;
  readonly level?: number;
}

const NOTICE_DELAY_MS = 5000;
const MAX_FIRST_PAUSE_MS = 10_000;
const ARMED = 1;
/** Has its buffs drawn as buffs. */
const SHOWS_AURAS = 0x10;
/** By `CreatureRank`. */
const CORPSE_SECONDS = [300, 600, 1200, 3600, 900];
/** A corpse is gone a little before its creature comes back. */
const MAX_CORPSE_SHARE = 0.9;

const decays = new Component<{ readonly at: number; readonly timer: Timer }>();

export function makeFromSpawn(
  world: World,
  spawn: CreatureSpawn,
  entry: number,
  map: GameMap,
): Unit | undefined {
  const { id, patrol, wanderDistance: yards } = spawn, path = patrol && findPath(world, id, entry, 0);
  const routine: Routine = path?.length
    ? walking(path, patrol!)
    : yards > 0
    ? { kind: "wander", centre: spawn, yards }
    : STANDING;
  return makeCreature(world, {
    entry,
    guid: map.copy ? freeGuid(world, "creature", entry) : makeGuid(HighGuid.CREATURE, id, entry),
    origin: spawn,
    routine,
    variant: world.content.spawnVariants.get(id),
  });
}

export function makeCreature(
  world: World,
  { entry, guid, origin, routine, variant, summoning, level }: Birth,
): Unit | undefined {
  const template = world.content.creatures.get(entry), traits = traitsOf(world, entry);
  if (!template) return undefined;
  const unit = world.create(ObjectType.CREATURE, guid) as Unit;
  unit.motion = standingStill(unit);
  unit.motion.speeds = { ...BASE_SPEEDS, walk: BASE_SPEEDS.walk * template.walkSpeed };
  if (template.npcFlags & (NpcFlag.SPIRIT_HEALER | NpcFlag.SPIRIT_GUIDE)) unit.layers = Layer.SPIRITS;
  const creature: Creature = {
    template,
    traits,
    variant,
    summoning,
    origin,
    routine,
    conduct: firstConduct(template, traits, variant),
    hasAppeared: false,
    mode: "idle",
    home: origin,
    errand: undefined,
    lastWaypoint: 0,
    factionChange: 0,
    thinksAt: Infinity,
    movesOnAt: 0,
    fleesUntil: 0,
    noticesFrom: summoning ? 0 : world.now + NOTICE_DELAY_MS,
    provokedAt: 0,
    provokedWhere: origin,
    blockedSince: undefined,
  };
  creatureState.set(unit, creature);
  unit.fields.setBytes(UnitField.BYTES_2, [ARMED, SHOWS_AURAS]);
  embody(world, unit, creature, level);
  restoreVitals(unit, 1);
  if (variant?.health) setHealth(unit, variant.health);
  if (!summoning) creature.movesOnAt = world.now + world.random.int(0, MAX_FIRST_PAUSE_MS);
  return unit;
}

/** It has just been placed. */
export function settleIn(world: World, unit: Unit): void {
  applyAddon(world, unit);
  world.after(0, unit, () => appear(world, unit));
}

export function appear(world: World, unit: Unit): void {
  const creature = creatureState.of(unit);
  if (creature.hasAppeared) return;
  creature.hasAppeared = true;
  world.emit(creatureAppeared, unit);
}

/** It becomes another kind of creature, as hurt as it was. False where there is no such kind. */
export function changeTemplate(world: World, unit: Unit, entry: number): boolean {
  const template = world.content.creatures.get(entry), creature = creatureState.of(unit);
  if (!template) return false;
  const share = healthOf(unit) / maxHealthOf(unit), wasInCombat = isInCombat(unit);
  creature.template = template;
  creature.traits = traitsOf(world, entry);
  creature.conduct.gossipMenu = template.gossipMenu;
  creature.conduct.spellList = creature.traits.spellList;
  embody(world, unit, creature);
  unit.fields.setFlag(UnitField.FLAGS, UnitFlag.IN_COMBAT, wasInCombat);
  setHealth(unit, Math.ceil(share * maxHealthOf(unit)));
  return true;
}

/** Its health and mana stay within its template's. */
export function setCreatureLevel(world: World, unit: Unit, level: number): void {
  setStats(world, unit, creatureState.of(unit).template, level);
  restoreVitals(unit, 1);
}

export function decayAndRespawn(world: World, corpse: Unit, { template, summoning }: Creature): void {
  const decayMs = summoning?.corpseMs ??
    1000 * (CORPSE_SECONDS[template.rank] ?? CORPSE_SECONDS[CreatureRank.NORMAL]);
  const respawnMs = scheduleRespawn(world, corpse);
  decayIn(world, corpse, Math.min(decayMs, MAX_CORPSE_SHARE * respawnMs));
}

/** A corpse stays for at least this long, and its spawn waits for it. */
export function keepCorpse(world: World, corpse: Entity, ms: number): void {
  const decay = decays.find(corpse);
  if (!decay || decay.at >= world.now + ms) return;
  decay.timer.cancel();
  decayIn(world, corpse, ms);
  postponeRespawn(world, corpse, ms / MAX_CORPSE_SHARE);
}

function decayIn(world: World, corpse: Entity, ms: number): void {
  decays.set(corpse, { at: world.now + ms, timer: world.after(ms, corpse, () => world.remove(corpse)) });
}

export function traitsOf(world: World, entry: number): CreatureTraits {
  return world.content.creatureTraits.get(entry) ?? PLAIN_TRAITS;
}

function firstConduct(
  template: CreatureTemplate,
  traits: CreatureTraits,
  variant: CreatureVariant | undefined,
): Conduct {
  return {
    temper: template.type === CreatureType.CRITTER
      ? Temper.PASSIVE
      : traits.isDefensive
      ? Temper.DEFENSIVE
      : Temper.AGGRESSIVE,
    pace: variant?.runs ? "run" : "walk",
    chasePace: "run",
    swings: traits.swings,
    chases: true,
    rooted: traits.isSessile ? "always" : "no",
    follows: true,
    isPathPaused: false,
    isActive: false,
    cannotDie: traits.cannotDie,
    rangedMode: RangedMode.NONE,
    rangedYards: 0,
    mainSpell: 0,
    spellList: traits.spellList,
    gossipMenu: template.gossipMenu,
    isScripted: false,
  };
}

function embody(world: World, unit: Unit, { template, variant }: Creature, level?: number): void {
  const { fields } = unit;
  fields.set(ObjectField.ENTRY, template.entry);
  fields.setFloat(ObjectField.SCALE, template.scale);
  fields.setBytes(UnitField.BYTES_0, [
    0,
    template.unitClass,
    0,
    template.mana[1] > 0 ? Power.MANA : Power.RAGE,
  ]);
  fields.set(UnitField.FLAGS, variant?.unitFlags ?? template.unitFlags);
  fields.set(UnitField.NPC_FLAGS, variant?.npcFlags ?? template.npcFlags);
  fields.set(UnitField.NATIVE_DISPLAY_ID, variant?.displayId ?? world.random.pick(template.displayIds));
  fields.setFloat(UnitField.CAST_SPEED, 1);
  setFaction(unit, 0);
  setDisplay(world, unit, 0);
  equip(world, unit);
  setStats(world, unit, template, level ?? world.random.int(...template.level));
}

function setStats(world: World, unit: Unit, template: CreatureTemplate, level: number): void {
  const [lowest, highest] = template.level;
  const atLevel = ([least, most]: Range): number =>
    Math.floor(least + (most - least) * ((clamp(level, lowest, highest) - lowest) / (highest - lowest) || 0));
  const [minDamage, maxDamage] = template.meleeDamage;
  unit.fields.set(UnitField.LEVEL, level);
  baseStats.set(unit, {
    stats: [],
    baseHealth: atLevel(template.health),
    baseMana: atLevel(template.mana),
    armor: template.armor,
    weapon: { minDamage, maxDamage, attackTimeMs: template.attackTimeMs },
    runSpeed: template.runSpeed,
    ...traitsOf(world, template.entry).defences,
    melee: traitsOf(world, template.entry).melee,
    immunities: world.content.creatureImmunities.get(template.entry),
  });
  recomputeStats(world, unit);
}
