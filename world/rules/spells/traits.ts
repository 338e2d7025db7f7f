/** What can be told of a spell from its data alone. */
import {
  AuraType,
  CHOSEN_ENEMY_TARGETS,
  DamageClass,
  ENEMY_TARGETS,
  SpellAttribute,
  SpellAttributeEx,
  SpellAttributeEx2,
  SpellAttributeEx3,
  SpellEffectType,
} from "../../../data/client/spell_codes.ts";
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import type { Content } from "../../../data/content/content.ts";
import type { ItemTemplate } from "../../../data/content/items.ts";
import type { FamilyMask, SpellRules } from "../../../data/content/spell_rules.ts";
import { TargetFlag } from "../../protocol/messages/spells.ts";

export const Hand = { MAIN: 0, OFF: 1, RANGED: 2 } as const;
export type Hand = typeof Hand[keyof typeof Hand];

const AURA_EFFECTS: readonly number[] = [
  SpellEffectType.APPLY_AURA,
  SpellEffectType.APPLY_AREA_AURA_PARTY,
  SpellEffectType.APPLY_AREA_AURA_PET,
];
const DAMAGE_EFFECTS: readonly number[] = [
  SpellEffectType.SCHOOL_DAMAGE,
  SpellEffectType.HEALTH_LEECH,
  SpellEffectType.POWER_BURN,
];
const SERVER_SAYS_FROM_BEHIND = 0x8;
const NEUTRAL_EFFECTS: readonly number[] = [SpellEffectType.DUMMY, SpellEffectType.TRIGGER_SPELL];

export function hasEffect({ effects }: Spell, type: number): boolean {
  return effects.some((effect) => effect.type === type);
}

export function hasTarget(effect: SpellEffect, targets: readonly number[]): boolean {
  return targets.includes(effect.targetA) || targets.includes(effect.targetB);
}

/** Whether a cast must name an enemy. */
export function aimsAtEnemy(spell: Spell): boolean {
  return spell.effects.some((effect) => hasTarget(effect, CHOSEN_ENEMY_TARGETS));
}

export function isHarmful(spell: Spell): boolean {
  return (spell.attributes & SpellAttribute.DEBUFF) !== 0 ||
    spell.effects.some((effect) => hasTarget(effect, ENEMY_TARGETS));
}

export function reachesTheDead({ attributesEx2, targets, effects }: Spell): boolean {
  return effects.some(({ type }) => type === SpellEffectType.SKINNING) ||
    (attributesEx2 & SpellAttributeEx2.ALLOWS_DEAD_TARGET) !== 0 ||
    (targets & (TargetFlag.CORPSE | TargetFlag.ENEMY_CORPSE | TargetFlag.DEAD_UNIT)) !== 0;
}

export function isPassive(spell: Spell): boolean {
  return (spell.attributes & SpellAttribute.PASSIVE) !== 0;
}

export function isChannelled(spell: Spell): boolean {
  return (spell.attributesEx & SpellAttributeEx.CHANNELLED) !== 0;
}

export function isAutoRepeat(spell: Spell): boolean {
  return (spell.attributesEx2 & SpellAttributeEx2.AUTO_REPEAT) !== 0;
}

export function isFinishingMove(spell: Spell): boolean {
  return (spell.attributesEx & SpellAttributeEx.FINISHING_MOVE) !== 0;
}

export function isFromBehind(spell: Spell): boolean {
  const isSoByItsFlags = spell.attributesEx2 & SpellAttributeEx2.FROM_BEHIND &&
    spell.attributesEx & SpellAttributeEx.STARTS_AUTO_ATTACK;
  return Boolean(isSoByItsFlags || spell.serverAttributes & SERVER_SAYS_FROM_BEHIND);
}

/** Where the content does not say, blows and direct damage need it, and curses and their like do not. */
export function needsFacing(content: Content, spell: Spell): boolean {
  const strikes = handOf(spell) !== undefined ||
    spell.effects.some(({ type }) => DAMAGE_EFFECTS.includes(type));
  return ruleOf(content, spell, "needsFacing") ?? (strikes && aimsAtEnemy(spell));
}

export function appliesAura({ type }: SpellEffect): boolean {
  return AURA_EFFECTS.includes(type);
}

/** Such a spell is resisted whole or not at all, since it does something besides direct damage. */
export function isBinary(spell: Spell): boolean {
  return spell.effects.some(({ type }) =>
    !DAMAGE_EFFECTS.includes(type) && !NEUTRAL_EFFECTS.includes(type)
  ) &&
    !(spell.effects.some(({ type }) => DAMAGE_EFFECTS.includes(type)) &&
      spell.effects.every(({ type, aura }) =>
        DAMAGE_EFFECTS.includes(type) || aura === AuraType.PERIODIC_DAMAGE
      ));
}

export function hasMechanic(spell: Spell, mechanic: number): boolean {
  return spell.mechanic === mechanic || spell.effects.some((effect) => effect.mechanic === mechanic);
}

/** The hand whose weapon an ability uses; undefined for a spell. */
export function handOf(spell: Spell): Hand | undefined {
  if (spell.damageClass === DamageClass.RANGED || isAutoRepeat(spell)) return Hand.RANGED;
  if (spell.damageClass !== DamageClass.MELEE) return undefined;
  return spell.attributesEx3 & SpellAttributeEx3.USES_OFF_HAND ? Hand.OFF : Hand.MAIN;
}

/** Whether the item is of the kind that the spell asks for. A spell that asks for none takes anything. */
export function suits(spell: Spell, item: ItemTemplate | undefined): boolean {
  if (spell.equippedItemClass < 0) return true;
  return item?.class === spell.equippedItemClass &&
    ((spell.equippedItemSubclassMask || -1) & 1 << item.subclass) !== 0;
}

export function isInFamily(spell: Spell, family: number, [low, high]: FamilyMask): boolean {
  return spell.family === family && (spell.familyFlagsLow & low | spell.familyFlagsHigh & high) !== 0;
}

export function firstRankOf(content: Content, spell: Spell): number {
  return content.spellRanks.get(spell.id)?.first ?? spell.id;
}

/** From 1; 0 for a spell that has no ranks. */
export function rankNumberOf(content: Content, spell: Spell): number {
  return content.spellRanks.get(spell.id)?.rank ?? 0;
}

export function ruleOf<K extends keyof SpellRules>(content: Content, spell: Spell, rule: K): SpellRules[K] {
  return content.spellRules.get(spell.id)?.[rule] ??
    content.spellRules.get(firstRankOf(content, spell))?.[rule];
}
