/** `spell_template` is made by a dump of the client's table, which is not at hand. These are its columns. */

function numbered(names: string, count: number): string[] {
  return names.split(" ").flatMap((name) => Array.from({ length: count }, (_, at) => `${name}${at + 1}`));
}

const WHOLE = [
  ...("Id School Category CastUI Dispel Mechanic Attributes AttributesEx AttributesEx2 AttributesEx3 AttributesEx4 " +
    "Stances StancesNot Targets TargetCreatureType RequiresSpellFocus CasterAuraState TargetAuraState " +
    "CastingTimeIndex RecoveryTime CategoryRecoveryTime InterruptFlags AuraInterruptFlags ChannelInterruptFlags " +
    "ProcFlags ProcChance ProcCharges MaxLevel BaseLevel SpellLevel DurationIndex PowerType ManaCost " +
    "ManaCostPerlevel ManaPerSecond ManaPerSecondPerLevel RangeIndex ModalNextSpell StackAmount Totem1 Totem2 " +
    "SpellVisual SpellIconID ActiveIconID SpellPriority ManaCostPercentage StartRecoveryCategory StartRecoveryTime " +
    "MaxTargetLevel SpellFamilyName MaxAffectedTargets DmgClass PreventionType MinFactionId MinReputation " +
    "RequiredAuraVision IsServerSide").split(" "),
  ...numbered("ReagentCount", 8),
  ...numbered(
    "Effect EffectBaseDice EffectMechanic EffectImplicitTargetA EffectImplicitTargetB EffectRadiusIndex " +
      "EffectApplyAuraName EffectAmplitude EffectChainTarget EffectItemType EffectTriggerSpell",
    3,
  ),
];
const SIGNED = [
  ...["EquippedItemClass", "EquippedItemSubClassMask", "EquippedItemInventoryTypeMask", "StanceBarOrder"],
  ...numbered("Reagent", 8),
  ...numbered("EffectDieSides EffectBasePoints EffectMiscValue", 3),
];
const REAL = numbered(
  "EffectDicePerLevel EffectRealPointsPerLevel EffectMultipleValue EffectPointsPerComboPoint DmgMultiplier " +
    "EffectBonusCoefficient EffectBonusCoefficientFromAP",
  3,
).concat("Speed");

const columns = [
  ...WHOLE.map((name) => `${name} int unsigned NOT NULL DEFAULT 0`),
  ...SIGNED.map((name) => `${name} int NOT NULL DEFAULT 0`),
  ...REAL.map((name) => `${name} float NOT NULL DEFAULT 0`),
  "SpellFamilyFlags bigint unsigned NOT NULL DEFAULT 0",
  "SpellName text",
  "Rank1 text",
];

export const SPELL_TABLE = `CREATE TABLE spell_template (\n${
  columns.join(",\n")
},\nPRIMARY KEY (Id)) ENGINE=MyISAM DEFAULT CHARSET=utf8;\n`;
