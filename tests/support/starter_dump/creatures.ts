import { PLAIN_TRAITS } from "../../../data/content/behaviour.ts";
import type { Content } from "../../../data/content/content.ts";
import type { CreatureTemplate } from "../../../data/content/creatures.ts";
import { keyed, numbered, range, type Row, type Tables } from "./cells.ts";

/** A multiplier that has the template's own figures count. */
const AS_STATED = -1;
const RESISTED = ["Holy", "Fire", "Nature", "Frost", "Shadow", "Arcane"];
const ExtraFlag = { NO_AGGRO_ON_SIGHT: 0x2, GUARD: 0x400, NO_CALL_FOR_HELP: 0x800, NO_MELEE: 0x2_0000 };
const StaticFlag = { UNKILLABLE: 0x8, SESSILE: 0x100 };
const NO_CRUSHING_BLOWS = 0x10;

export function creatureTables(content: Content): Tables {
  return {
    creature_template: keyed(content.creatures, (entry, creature) => ({
      ...creatureRow(creature),
      ...conductCells(content, entry),
      TrainerType: content.trainers.get(entry)?.type ?? 0,
      TrainerClass: content.trainers.get(entry)?.class ?? 0,
      TrainerRace: content.trainers.get(entry)?.race ?? 0,
    })),
    creature_template_spells: keyed(
      content.templateSpells,
      (entry, spells) => ({
        entry,
        setId: 0,
        ...numbered(10, (index, n) => ({ [`spell${n}`]: spells[index] ?? 0 })),
      }),
    ),
    creature_immunities: [...content.creatureImmunities].flatMap(([Entry, all]) =>
      all.map(({ type, value }) => ({ Entry, SetId: 0, Type: type, Value: value }))
    ),
    creature_model_info: keyed(content.creatureModels, (modelid, model) => ({
      modelid,
      bounding_radius: model.boundingRadius,
      combat_reach: model.combatReach,
      gender: model.gender,
    })),
  };
}

function conductCells({ creatureTraits }: Content, entry: number): Row {
  const traits = creatureTraits.get(entry) ?? PLAIN_TRAITS;
  const flagIf = (isSet: boolean, flag: number): number => isSet ? flag : 0;
  return {
    ExtraFlags: flagIf(traits.isDefensive, ExtraFlag.NO_AGGRO_ON_SIGHT) |
      flagIf(traits.isGuard, ExtraFlag.GUARD) |
      flagIf(!traits.callsForHelp, ExtraFlag.NO_CALL_FOR_HELP) | flagIf(!traits.swings, ExtraFlag.NO_MELEE),
    StaticFlags1: flagIf(traits.cannotDie, StaticFlag.UNKILLABLE) |
      flagIf(traits.isSessile, StaticFlag.SESSILE),
    StaticFlags2: flagIf(traits.melee?.cannotCrush ?? false, NO_CRUSHING_BLOWS),
    DamageSchool: traits.melee?.school ?? 0,
    CallForHelp: traits.helpYards,
    Civilian: Number(traits.isCivilian ?? false),
    RacialLeader: Number(traits.isRacialLeader ?? false),
    SpellList: traits.spellList,
    ...numbered(
      RESISTED.length,
      (index) => ({ [`Resistance${RESISTED[index]}`]: traits.defences?.resistances[index] ?? 0 }),
    ),
    SchoolImmuneMask: traits.defences?.immuneSchools ?? 0,
    MechanicImmuneMask: traits.defences?.immuneMechanics ?? 0,
  };
}

function creatureRow(creature: CreatureTemplate): Row {
  return {
    Entry: creature.entry,
    Name: creature.name,
    SubName: creature.subName,
    ...range("MinLevel", "MaxLevel", creature.level),
    ...numbered(4, (index, n) => ({ [`DisplayId${n}`]: creature.displayIds[index] ?? 0 })),
    Faction: creature.factionTemplate,
    Scale: creature.scale,
    Family: creature.family,
    CreatureTypeFlags: creature.typeFlags ?? 0,
    PetSpellDataId: creature.petSpellData ?? 0,
    CreatureType: creature.type,
    NpcFlags: creature.npcFlags,
    UnitFlags: creature.unitFlags,
    MovementType: 0,
    SpeedWalk: creature.walkSpeed,
    SpeedRun: creature.runSpeed,
    Detection: creature.detection,
    UnitClass: creature.unitClass,
    Rank: creature.rank,
    DamageMultiplier: AS_STATED,
    ArmorMultiplier: AS_STATED,
    ExperienceMultiplier: creature.experienceMultiplier,
    ...range("MinLevelHealth", "MaxLevelHealth", creature.health),
    ...range("MinLevelMana", "MaxLevelMana", creature.mana),
    ...range("MinMeleeDmg", "MaxMeleeDmg", creature.meleeDamage),
    Armor: creature.armor,
    MeleeAttackPower: 0,
    MeleeBaseAttackTime: creature.attackTimeMs,
    ...range("MinLootGold", "MaxLootGold", creature.lootMoney),
    LootId: creature.lootId,
    SkinningLootId: creature.skinLootId ?? 0,
    PickpocketLootId: creature.pocketLootId ?? 0,
    TrainerTemplateId: 0,
    VendorTemplateId: 0,
    GossipMenuId: creature.gossipMenu,
    EquipmentTemplateId: 0,
    ScriptName: creature.scriptName,
  };
}
