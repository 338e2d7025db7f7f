/** Creatures appearing, and coming back after they die. */
import { Power } from "../../../data/client/spell_codes.ts";
import {
  type CreatureSpawn,
  type CreatureTemplate,
  NpcFlag,
  type Range,
} from "../../../data/content/creatures.ts";
import { Layer, type Unit } from "../../kernel/entity.ts";
import { standingStill } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { ObjectField, ObjectType, UnitField } from "../../protocol/fields.ts";
import { HighGuid, makeGuid, NO_GUID } from "../../protocol/guid.ts";
import { BASE_SPEEDS } from "../../protocol/movement_info.ts";
import { baseStats, recomputeStats } from "../../rules/stats/stats.ts";
import { restoreVitals } from "../../rules/vitals.ts";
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

export function spawnCreature(world: World, spawn: CreatureSpawn): void {
  const template = world.content.creatures.get(spawn.entry);
  if (!template) return world.countUnsupported("spawn without a template");
  const unit = world.create(ObjectType.CREATURE, makeGuid(HighGuid.CREATURE, spawn.id, spawn.entry)) as Unit;
  unit.motion = standingStill(unit);
  unit.motion.speeds = { ...BASE_SPEEDS, walk: BASE_SPEEDS.walk * template.walkSpeed };
  if (template.npcFlags & (NpcFlag.SPIRIT_HEALER | NpcFlag.SPIRIT_GUIDE)) unit.layers = Layer.SPIRITS;
  embody(world, unit, template);
  setStats(world, unit, template);
  creatureState.set(unit, {
    spawn,
    template,
    mode: "idle",
    thinksAt: 0,
    wandersAt: world.now + world.random.int(0, MAX_FIRST_PAUSE_MS),
    noticesFrom: world.now + NOTICE_DELAY_MS,
    provokedAt: 0,
    provokedWhere: spawn,
    blockedSince: undefined,
    tapper: NO_GUID,
  });
  world.place(unit, world.map(spawn.map), spawn);
}

export function decayAndRespawn(world: World, corpse: Unit, { spawn, template }: Creature): void {
  const respawnMs = 1000 * world.random.int(...spawn.respawnSeconds);
  world.after(
    Math.min(1000 * CORPSE_SECONDS[template.rank], MAX_CORPSE_SHARE * respawnMs),
    corpse,
    () => world.remove(corpse),
  );
  world.after(respawnMs, undefined, () => spawnCreature(world, spawn));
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
