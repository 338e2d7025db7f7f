/** Turns a row of the spell table into what its tooltip tells a player. */
import {
  AuraInterrupt,
  AuraState,
  AuraType,
  CHOSEN_ENEMY_TARGETS,
  ENEMY_TARGETS,
  HEALTH_AS_POWER,
  Modifier,
  SpellAttribute,
  SpellAttributeEx,
  SpellAttributeEx2,
  SpellEffectType,
  SpellTarget,
} from "../../../data/client/spell_codes.ts";
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import { clamp } from "../../../lib/math.ts";
import { codeName } from "../../../world/protocol/codes/names.ts";
import { TargetFlag } from "../../../world/protocol/messages/mod.ts";
import type { KnownSpell, SpellEffectView, SpellTrait } from "../../contract/spells.ts";
import { POWER_TYPES, shownPower } from "./powers.ts";

/** What a spell's figures depend on. */
export interface Caster {
  readonly level: number;
  readonly baseMana: number;
  modified(spell: Spell, modifier: number, value: number): number;
}

const T = SpellTarget;
const NAMES_FRIEND: readonly number[] = [
  T.FRIEND,
  T.PARTY_MEMBER,
  T.FRIEND_AND_PARTY,
  T.HEALING_CHAIN,
  T.RAID_MEMBER,
  T.RAID_CLASS,
];
const NAMES_ANYONE: readonly number[] = [T.ANY_UNIT, T.UNIT_AS_DESTINATION, T.SCRIPT_UNIT];
const AT_THE_CASTER: readonly number[] = [T.CASTER_AS_SOURCE, T.CASTER_AS_DESTINATION];
const POWER_EFFECTS: readonly number[] = [SpellEffectType.ENERGIZE, SpellEffectType.POWER_DRAIN];
const POWER_AURAS: readonly number[] = [AuraType.PERIODIC_ENERGIZE, AuraType.MOD_POWER_REGEN];
const FORM_IDS = Array.from({ length: 32 }, (_, bit) => bit + 1);

const TRAITS: Readonly<Record<SpellTrait, (spell: Spell) => unknown>> = {
  channelled: (spell) => spell.attributesEx & SpellAttributeEx.CHANNELLED,
  next_swing: (spell) => spell.attributes & SpellAttribute.ON_NEXT_SWING,
  auto_repeat: (spell) => spell.attributesEx2 & SpellAttributeEx2.AUTO_REPEAT,
  finisher: (spell) => spell.attributesEx & SpellAttributeEx.FINISHING_MOVE,
  needs_stealth: (spell) => spell.attributes & SpellAttribute.ONLY_STEALTHED,
  needs_ranged_weapon: (spell) => spell.attributes & SpellAttribute.USES_RANGED_WEAPON,
  needs_dying_target: (spell) => spell.targetAuraState === AuraState.NEAR_DEATH,
  fishing: (spell) => spell.effects.some(({ targetA }) => targetA === SpellTarget.FISHING_SPOT),
  from_behind: (spell) =>
    spell.attributesEx2 & SpellAttributeEx2.FROM_BEHIND &&
    spell.attributesEx & SpellAttributeEx.STARTS_AUTO_ATTACK,
  not_in_combat: (spell) => spell.attributes & SpellAttribute.NOT_IN_COMBAT,
  not_shapeshifted: (spell) => spell.attributes & SpellAttribute.NOT_SHAPESHIFTED,
  broken_by_damage: (spell) => spell.auraInterruptFlags & AuraInterrupt.DAMAGE,
};

export function hasTrait(spell: Spell | undefined, trait: SpellTrait): boolean {
  return Boolean(spell && TRAITS[trait](spell));
}

export function spellFacts(spell: Spell, caster: Caster): KnownSpell {
  const modified = (modifier: number, value: number): number =>
    value > 0 ? Math.max(0, Math.floor(caster.modified(spell, modifier, value))) : 0;
  const cost = spell.powerCost + spell.powerCostPerLevel * Math.max(0, caster.level - spell.spellLevel) +
    caster.baseMana * spell.powerCostPercent / 100;
  return {
    spellId: spell.id,
    name: spell.name,
    rank: Number(spell.rank.match(/\d+/)?.[0] ?? 1),
    description: spell.description,
    level: spell.spellLevel,
    passive: (spell.attributes & SpellAttribute.PASSIVE) !== 0,
    powerType: spell.powerType === HEALTH_AS_POWER ? "health" : POWER_TYPES[spell.powerType],
    cost: shownPower(spell.powerType, modified(Modifier.COST, cost)),
    castTimeMs: modified(Modifier.CAST_TIME, spell.castTimeMs),
    cooldownMs: modified(Modifier.COOLDOWN, Math.max(spell.cooldownMs, spell.categoryCooldownMs)),
    durationMs: modified(Modifier.DURATION, spell.durationMs) || undefined,
    range: modified(Modifier.RANGE, spell.maxRange),
    minRange: spell.minRange || undefined,
    target: targetOf(spell),
    effects: spell.effects.map((effect) => effectFacts(spell, effect, caster.level)),
    traits: (Object.keys(TRAITS) as SpellTrait[]).filter((trait) => hasTrait(spell, trait)),
    formIds: unlessEmpty(FORM_IDS.filter((form) => spell.stances >>> form - 1 & 1)),
    reagents: unlessEmpty(spell.reagents.map(({ item, count }) => ({ itemId: item, count }))),
  };
}

export function reachesEnemies({ effects }: Spell): boolean {
  return effects.some((effect) => reaches(effect, ENEMY_TARGETS));
}

/** How far round its caster it strikes enemies; undefined where it does not. */
export function blastRadiusOf({ effects }: Spell): number | undefined {
  const blasts = effects.filter(({ targetA, targetB }) =>
    targetA === T.ENEMIES_AROUND || (AT_THE_CASTER.includes(targetA) && ENEMY_TARGETS.includes(targetB))
  );
  return Math.max(0, ...blasts.map(({ radius }) => radius)) || undefined;
}

export function auraKind(type: number): string {
  return codeName(AuraType, type).toLowerCase();
}

export function targetOf({ targets, effects }: Spell): KnownSpell["target"] {
  const names = (kinds: readonly number[]): boolean => effects.some((effect) => reaches(effect, kinds));
  if (targets & TargetFlag.DESTINATION) return "ground";
  if (targets & TargetFlag.ITEM) return "item";
  if (names(CHOSEN_ENEMY_TARGETS)) return "enemy";
  if (names(NAMES_ANYONE)) return "any";
  return names(NAMES_FRIEND) ? "friend" : "self";
}

function effectFacts(spell: Spell, effect: SpellEffect, level: number): SpellEffectView {
  const { type, aura, miscValue, periodMs } = effect;
  const ticks = periodMs > 0 && spell.durationMs > 0 ? Math.floor(spell.durationMs / periodMs) : 1;
  const isPower = POWER_EFFECTS.includes(type) || POWER_AURAS.includes(aura);
  const amount = meanAmount(spell, effect, level) * ticks;
  return {
    kind: aura ? auraKind(aura) : codeName(SpellEffectType, type).toLowerCase(),
    on: reachOf(effect),
    amount: isPower ? shownPower(miscValue, amount) : amount,
    perComboPoint: effect.pointsPerComboPoint * ticks || undefined,
    aura: aura !== 0 || undefined,
    radius: effect.radius || undefined,
    powerType: isPower ? POWER_TYPES[miscValue] : undefined,
    formId: aura === AuraType.MOD_SHAPESHIFT ? miscValue : undefined,
    itemId: type === SpellEffectType.CREATE_ITEM ? effect.itemType : undefined,
  };
}

function meanAmount(spell: Spell, effect: SpellEffect, level: number): number {
  const { basePoints, baseDice, dieSides, pointsPerLevel } = effect;
  const gained = Math.max(0, clamp(level, spell.baseLevel, spell.maxLevel || Infinity) - spell.spellLevel);
  const roll = dieSides > 1 ? (baseDice + dieSides) / 2 : baseDice;
  return Math.trunc(basePoints + roll + gained * pointsPerLevel);
}

function reachOf(effect: SpellEffect): SpellEffectView["on"] {
  if (reaches(effect, ENEMY_TARGETS)) return "enemy";
  if (reaches(effect, NAMES_ANYONE)) return "any";
  return reaches(effect, NAMES_FRIEND) ? "friend" : "self";
}

function reaches({ targetA, targetB }: SpellEffect, kinds: readonly number[]): boolean {
  return kinds.includes(targetA) || kinds.includes(targetB);
}

function unlessEmpty<T>(list: readonly T[]): readonly T[] | undefined {
  return list.length > 0 ? list : undefined;
}
