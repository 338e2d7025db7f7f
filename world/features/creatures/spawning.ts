/** Creatures appearing, and coming back after they die. */
import { Power } from "../../../data/client/spell_codes.ts";
import {
  CreatureRank,
  type CreatureSpawn,
  type CreatureTemplate,
  NpcFlag,
  type Range,
  type Waypoint,
} from "../../../data/content/creatures.ts";
import { Layer, type Unit } from "../../kernel/entity.ts";
import { standingStill } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { ObjectField, ObjectType, UnitField } from "../../protocol/fields.ts";
import { HighGuid, makeGuid, NO_GUID } from "../../protocol/guid.ts";
import { BASE_SPEEDS } from "../../protocol/movement_info.ts";
import { baseStats, recomputeStats } from "../../rules/stats/stats.ts";
import { restoreVitals } from "../../rules/vitals.ts";
import { scheduleRespawn } from "../spawns/api.ts";
import { type Creature, creatureState } from "./state.ts";

const NOTICE_DELAY_MS = 5000;
const MAX_FIRST_PAUSE_MS = 10_000;
const ARMED = 1;
/** Has its buffs drawn as buffs. */
const SHOWS_AURAS = 0x10;
const UNKNOWN_MODEL = { boundingRadius: 0.389, combatReach: 1.5, gender: 2 };
/** By `CreatureRank`. */
const CORPSE_SECONDS = [300, 600, 1200, 3600, 900];
/** A corpse is gone a little before its creature comes back. */
const MAX_CORPSE_SHARE = 0.9;

export function makeCreature(world: World, spawn: CreatureSpawn, entry: number): Unit | undefined {
  const template = world.content.creatures.get(entry);
  if (!template) return undefined;
  const unit = world.create(ObjectType.CREATURE, makeGuid(HighGuid.CREATURE, spawn.id, entry)) as Unit;
  unit.motion = standingStill(unit);
  unit.motion.speeds = { ...BASE_SPEEDS, walk: BASE_SPEEDS.walk * template.walkSpeed };
  if (template.npcFlags & (NpcFlag.SPIRIT_HEALER | NpcFlag.SPIRIT_GUIDE)) unit.layers = Layer.SPIRITS;
  embody(world, unit, template);
  setStats(world, unit, template);
  creatureState.set(unit, {
    spawn,
    template,
    mode: "idle",
    home: spawn,
    waypoints: waypointsOf(world, spawn, entry),
    nextWaypoint: 0,
    thinksAt: 0,
    wandersAt: world.now + world.random.int(0, MAX_FIRST_PAUSE_MS),
    noticesFrom: world.now + NOTICE_DELAY_MS,
    provokedAt: 0,
    provokedWhere: spawn,
    blockedSince: undefined,
    tapper: NO_GUID,
  });
  return unit;
}

export function decayAndRespawn(world: World, corpse: Unit, { template }: Creature): void {
  const decayMs = 1000 * (CORPSE_SECONDS[template.rank] ?? CORPSE_SECONDS[CreatureRank.NORMAL]);
  const respawnMs = scheduleRespawn(world, corpse);
  world.after(Math.min(decayMs, MAX_CORPSE_SHARE * respawnMs), corpse, () => world.remove(corpse));
}

function embody(world: World, { fields }: Unit, template: CreatureTemplate): void {
  const displayId = world.random.pick(template.displayIds),
    model = world.content.creatureModels.get(displayId) ?? UNKNOWN_MODEL;
  fields.set(ObjectField.ENTRY, template.entry);
  fields.setFloat(ObjectField.SCALE, template.scale);
  fields.setBytes(UnitField.BYTES_0, [
    0,
    template.unitClass,
    model.gender,
    template.mana[1] > 0 ? Power.MANA : Power.RAGE,
  ]);
  fields.setBytes(UnitField.BYTES_2, [ARMED, SHOWS_AURAS]);
  fields.set(UnitField.FACTION_TEMPLATE, template.factionTemplate);
  fields.set(UnitField.FLAGS, template.unitFlags);
  fields.set(UnitField.NPC_FLAGS, template.npcFlags);
  fields.set(UnitField.DISPLAY_ID, displayId);
  fields.set(UnitField.NATIVE_DISPLAY_ID, displayId);
  fields.setFloat(UnitField.BOUNDING_RADIUS, template.scale * model.boundingRadius);
  fields.setFloat(UnitField.COMBAT_REACH, template.scale * model.combatReach);
  fields.setFloat(UnitField.CAST_SPEED, 1);
  template.equipment.forEach((entry, hand) => {
    const item = world.content.items.get(entry);
    if (!item) return;
    fields.set(UnitField.HELD_DISPLAYS + hand, item.displayId);
    fields.setBytes(UnitField.HELD_ITEMS + 2 * hand, [
      item.class,
      item.subclass,
      item.material,
      item.inventoryType,
      item.sheath,
    ]);
  });
}

function setStats(world: World, unit: Unit, template: CreatureTemplate): void {
  const [lowest, highest] = template.level, level = world.random.int(lowest, highest);
  const atLevel = ([least, most]: Range): number =>
    Math.floor(least + (most - least) * ((level - lowest) / (highest - lowest) || 0));
  const [minDamage, maxDamage] = template.meleeDamage;
  unit.fields.set(UnitField.LEVEL, level);
  baseStats.set(unit, {
    stats: [],
    baseHealth: atLevel(template.health),
    baseMana: atLevel(template.mana),
    armor: template.armor,
    weapon: { minDamage, maxDamage, attackTimeMs: template.attackTimeMs },
    runSpeed: template.runSpeed,
  });
  recomputeStats(world, unit);
  restoreVitals(unit, 1);
}

function waypointsOf({ content }: World, { id, patrol }: CreatureSpawn, entry: number): readonly Waypoint[] {
  const path = (patrol && (content.spawnWaypoints.get(id) ?? content.templateWaypoints.get(entry))) ?? [];
  return patrol === "back and forth" ? [...path, ...path.slice(1, -1).reverse()] : path;
}
