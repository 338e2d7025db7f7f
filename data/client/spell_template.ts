/** CMaNGOS's `spell_template`: the columns of Spell.dbc by name, and a few of the server's own. */
import type { Fields } from "./dbc/columns.ts";
import { EFFECTS_PER_SPELL, SPELLS } from "./dbc/spells.ts";
import { type SpellLookups, spellOf } from "./spells.ts";
import type { ClientTables, Spell } from "./tables.ts";

/** Names match in any letter case. */
export interface SpellTemplateRow {
  has(column: string): boolean;
  number(column: string): number;
  text(column: string): string;
}

const FAMILY_FLAGS = "SpellFamilyFlags";
/** Runs of columns, each by the field of Spell.dbc at which it starts. `Name*3` is Name1 to Name3. */
const RUNS: Readonly<Record<number, string>> = {
  0: `Id School Category CastUI Dispel Mechanic Attributes AttributesEx AttributesEx2 AttributesEx3
    AttributesEx4 Stances StancesNot Targets TargetCreatureType RequiresSpellFocus CasterAuraState
    TargetAuraState CastingTimeIndex RecoveryTime CategoryRecoveryTime InterruptFlags AuraInterruptFlags
    ChannelInterruptFlags ProcFlags ProcChance ProcCharges MaxLevel BaseLevel SpellLevel DurationIndex
    PowerType ManaCost ManaCostPerlevel ManaPerSecond ManaPerSecondPerLevel RangeIndex Speed ModalNextSpell
    StackAmount Totem*2 Reagent*8 ReagentCount*8 EquippedItemClass EquippedItemSubClassMask
    EquippedItemInventoryTypeMask Effect*3 EffectDieSides*3 EffectBaseDice*3 EffectDicePerLevel*3
    EffectRealPointsPerLevel*3 EffectBasePoints*3 EffectMechanic*3 EffectImplicitTargetA*3
    EffectImplicitTargetB*3 EffectRadiusIndex*3 EffectApplyAuraName*3 EffectAmplitude*3 EffectMultipleValue*3
    EffectChainTarget*3 EffectItemType*3 EffectMiscValue*3 EffectTriggerSpell*3 EffectPointsPerComboPoint*3
    SpellVisual`,
  117: "SpellIconID ActiveIconID SpellPriority SpellName",
  129: "Rank1",
  156: `ManaCostPercentage StartRecoveryCategory StartRecoveryTime MaxTargetLevel SpellFamilyName
    ${FAMILY_FLAGS} ${FAMILY_FLAGS} MaxAffectedTargets DmgClass PreventionType StanceBarOrder DmgMultiplier*3`,
};

const COLUMN_AT = new Map(
  Object.entries(RUNS).flatMap(([first, names]) =>
    names.split(/\s+/).flatMap(numbered).map((name, i) => [Number(first) + i, name] as const)
  ),
);
const [BONUS, ATTACK_POWER_BONUS] = ["EffectBonusCoefficient", "EffectBonusCoefficientFromAP"]
  .map((name) => numbered(`${name}*${EFFECTS_PER_SPELL}`));

/** The spell that a row states. Of the client's spell with that id it keeps the texts, in their language. */
export function spellFromTemplate(
  row: SpellTemplateRow,
  tables: SpellLookups & Pick<ClientTables, "spells">,
): Spell {
  const spell = spellOf(SPELLS.row.read(fieldsOf(row)), tables);
  const { name, rank, description } = tables.spells.get(spell.id) ?? spell;
  function optional(column: string): number {
    return row.has(column) ? row.number(column) : 0;
  }
  const familyFlags = BigInt(row.text(FAMILY_FLAGS));
  // Changed in place, since a copy of so many fields is slow.
  for (const effect of spell.effects) {
    Object.assign(effect, {
      bonusCoefficient: optional(BONUS[effect.index]),
      attackPowerCoefficient: optional(ATTACK_POWER_BONUS[effect.index]),
    });
  }
  return Object.assign(spell, {
    name,
    rank,
    description,
    familyFlagsLow: Number(BigInt.asUintN(32, familyFlags)),
    familyFlagsHigh: Number(BigInt.asUintN(32, familyFlags >> 32n)),
    serverAttributes: optional("AttributesServerside"),
  });
}

function fieldsOf(row: SpellTemplateRow): Fields {
  function number(at: number): number {
    return row.number(COLUMN_AT.get(at)!);
  }
  return {
    word: (at) => number(at) >>> 0,
    float: number,
    text: (at) => COLUMN_AT.has(at) ? row.text(COLUMN_AT.get(at)!) : "",
  };
}

function numbered(pattern: string): string[] {
  const [name, count] = pattern.split("*");
  return count ? Array.from({ length: Number(count) }, (_, i) => `${name}${i + 1}`) : [name];
}
