/** Creatures' templates and models. */
import type { ClientTables } from "../../client/tables.ts";
import type { CreatureModel, CreatureTemplate, Range } from "../creatures.ts";
import { TAMEABLE } from "../pets.ts";
import { type Row, series, type Source } from "./source.ts";

interface LevelFigures {
  readonly health: number;
  readonly mana: number;
  readonly damage: number;
  readonly attackPower: number;
  readonly armor: number;
}

type Figures = Pick<CreatureTemplate, "health" | "mana" | "meleeDamage" | "armor">;

const ATTACK_POWER_PER_DAMAGE = 14;
const USUAL_ATTACK_TIME_MS = 2000;
const StaticFlag = { NO_EXPERIENCE: 0x2, NO_LOOT: 0x4, TAMEABLE: 0x10 } as const;
/** Static flags that stand for unit flags: immune to players, immune to creatures, and not selectable. */
const AS_UNIT_FLAGS = [[0x20, 0x100], [0x40, 0x200], [0x200, 0x200_0000]] as const;

export async function loadCreatures(
  source: Source,
  tables: ClientTables,
): Promise<Map<number, CreatureTemplate>> {
  const byClassAndLevel = new Map<string, LevelFigures>();
  await source.each(
    "creature_template_classlevelstats",
    (row) =>
      byClassAndLevel.set(`${row.number("Class")} ${row.number("Level")}`, {
        health: row.number("BaseHealthExp0"),
        mana: row.number("BaseMana"),
        damage: row.number("BaseDamageExp0"),
        attackPower: row.number("BaseMeleeAttackPower"),
        armor: row.number("BaseArmor"),
      }),
  );
  const equipment = await loadEquipment(source);

  return source.byKey("creature_template", "Entry", (row): CreatureTemplate | undefined => {
    // A display that the client lacks crashes it.
    const isDrawable = (id: number): boolean =>
      tables.creatureDisplays.size === 0 || tables.creatureDisplays.has(id);
    const displayIds = series(4, (n) => row.number(`DisplayId${n}`)).filter(isDrawable);
    if (displayIds.length === 0) return source.leaveOut("creature template without a display");
    const [lowest, highest] = row.range("MinLevel", "MaxLevel"),
      level: Range = [Math.max(1, lowest), Math.max(1, highest)];
    const [first, last] = level.map((each) => byClassAndLevel.get(`${row.number("UnitClass")} ${each}`));
    const has = (flag: number): boolean => (row.number("StaticFlags1") & flag) !== 0;
    return {
      entry: row.number("Entry"),
      name: row.text("Name"),
      subName: row.text("SubName"),
      level,
      displayIds,
      scale: row.number("Scale") || tables.creatureDisplays.get(displayIds[0])?.scale || 1,
      factionTemplate: row.number("Faction"),
      type: row.number("CreatureType"),
      typeFlags: row.number("CreatureTypeFlags") | (has(StaticFlag.TAMEABLE) ? TAMEABLE : 0) || undefined,
      family: row.number("Family"),
      petSpellData: row.number("PetSpellDataId") || undefined,
      rank: row.number("Rank"),
      unitClass: row.number("UnitClass"),
      npcFlags: row.number("NpcFlags"),
      unitFlags: AS_UNIT_FLAGS.reduce(
        (flags, [fixed, flag]) => has(fixed) ? (flags | flag) >>> 0 : flags,
        row.number("UnitFlags"),
      ),
      walkSpeed: row.number("SpeedWalk") || 1,
      runSpeed: row.number("SpeedRun") || 1,
      detection: row.number("Detection"),
      ...first && last ? scaledFigures(row, first, last) : statedFigures(row),
      attackTimeMs: row.number("MeleeBaseAttackTime") || USUAL_ATTACK_TIME_MS,
      experienceMultiplier: has(StaticFlag.NO_EXPERIENCE) ? 0 : row.number("ExperienceMultiplier"),
      lootId: has(StaticFlag.NO_LOOT) ? 0 : row.number("LootId"),
      pocketLootId: row.number("PickpocketLootId") || undefined,
      skinLootId: row.number("SkinningLootId") || undefined,
      lootMoney: has(StaticFlag.NO_LOOT) ? [0, 0] : row.range("MinLootGold", "MaxLootGold"),
      gossipMenu: row.number("GossipMenuId"),
      equipment: equipment.get(row.number("EquipmentTemplateId")) ?? [],
      scriptName: row.text("ScriptName"),
    };
  });
}

export async function loadCreatureDamages(source: Source): Promise<Map<number, number[]>> {
  const byClass = new Map<number, number[]>();
  await source.each("creature_template_classlevelstats", (row) => {
    byClass.getOrInsert(row.number("Class"), [])[row.number("Level")] = row.number("BaseDamageExp0");
  });
  return byClass;
}

export function loadEquipment(source: Source): Promise<Map<number, number[]>> {
  return source.byKey(
    "creature_equip_template",
    "entry",
    (row) => [1, 2, 3].map((n) => row.number(`equipentry${n}`)),
  );
}

export function loadCreatureModels(source: Source): Promise<Map<number, CreatureModel>> {
  return source.byKey("creature_model_info", "modelid", (row) => ({
    displayId: row.number("modelid"),
    boundingRadius: row.number("bounding_radius"),
    combatReach: row.number("combat_reach"),
    gender: row.number("gender"),
  }));
}

/** What the template itself states, for a class and level that the table of figures lacks. */
function statedFigures(row: Row): Figures {
  const multiplier = Math.abs(row.number("DamageMultiplier")) || 1,
    [least, most] = row.range("MinMeleeDmg", "MaxMeleeDmg");
  const bonus = row.number("MeleeAttackPower") / ATTACK_POWER_PER_DAMAGE;
  return {
    health: row.range("MinLevelHealth", "MaxLevelHealth"),
    mana: row.range("MinLevelMana", "MaxLevelMana"),
    meleeDamage: [(least + bonus) * multiplier, (most + bonus) * multiplier],
    armor: row.number("Armor"),
  };
}

/** A multiplier below zero means that the template states that figure itself. */
function scaledFigures(row: Row, first: LevelFigures, last: LevelFigures): Figures {
  const armor = row.number("ArmorMultiplier"), damage = row.number("DamageMultiplier");
  if (armor < 0) return statedFigures(row);
  const scaled = (
    figure: "health" | "mana",
    by: number,
  ): Range => [Math.round(first[figure] * (by || 1)), Math.round(last[figure] * (by || 1))];
  const mean = (figure: keyof LevelFigures): number => (first[figure] + last[figure]) / 2;
  const swing = (share: number): number =>
    (mean("damage") * share + mean("attackPower") / ATTACK_POWER_PER_DAMAGE) * damage;
  const spread = row.number("DamageVariance") / 2;
  return {
    health: scaled("health", Math.max(0, row.number("HealthMultiplier"))),
    mana: scaled("mana", Math.max(0, row.number("PowerMultiplier"))),
    meleeDamage: damage < 0 ? statedFigures(row).meleeDamage : [swing(1 - spread), swing(1 + spread)],
    armor: Math.round(mean("armor") * armor),
  };
}
