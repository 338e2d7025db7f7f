/** Skills, which live in the player's wire fields. */
import { AuraType } from "../../data/client/spell_codes.ts";
import { ItemClass, type ItemTemplate } from "../../data/content/items.ts";
import { Component } from "../kernel/component.ts";
import type { Player, Unit } from "../kernel/entity.ts";
import { PlayerField, SKILL_SLOTS, SKILL_STRIDE } from "../protocol/fields.ts";
import { Language } from "../protocol/messages/chat.ts";
import { about, auraTotal } from "./auras/state.ts";

export const Skill = { DEFENCE: 95, DUAL_WIELD: 118, UNARMED: 162 } as const;
export const Trade = { HERBALISM: 182, MINING: 186, FISHING: 356, SKINNING: 393, LOCKPICKING: 633 } as const;
export const SKILL_PER_LEVEL = 5;

/** By item subclass; 0 where none is needed. */
const WEAPON_SKILLS = [
  44,
  172,
  45,
  46,
  54,
  160,
  229,
  43,
  55,
  0,
  136,
  0,
  0,
  162,
  0,
  173,
  176,
  253,
  226,
  228,
  356,
];
export const ARMOR_SKILLS = [0, 415, 414, 413, 293, 0, 433];
const SKILLS_BY_ITEM_CLASS: ReadonlyMap<number, readonly number[]> = new Map([
  [ItemClass.WEAPON, WEAPON_SKILLS],
  [ItemClass.ARMOR, ARMOR_SKILLS],
]);

export const LANGUAGE_SKILLS: ReadonlyMap<number, number> = new Map([
  [Language.COMMON, 98],
  [Language.ORCISH, 109],
  [Language.DWARVISH, 111],
  [Language.DARNASSIAN, 113],
  [Language.TAURAHE, 115],
  [Language.GNOMISH, 313],
  [Language.TROLL, 315],
  [Language.GUTTERSPEAK, 673],
]);

/** What a player has reached in a skill, without bonuses. The step is that of a trade, from apprentice at 1. */
export interface SkillState {
  readonly value: number;
  readonly max: number;
  readonly step: number;
}

/** By skill, where it lies among the wire fields. */
const slotsOf = new Component<Map<number, number>>(() => new Map());

export function skillsOf(player: Player): number[] {
  return [...slotsOf.of(player).keys()];
}

export function hasSkill(player: Player, skill: number): boolean {
  return slotsOf.of(player).has(skill);
}

export function skillState(player: Player, skill: number): SkillState | undefined {
  const slot = slotsOf.of(player).get(skill);
  if (slot === undefined) return undefined;
  const step = player.fields.get(fieldOf(slot)) >>> 16, progress = player.fields.get(fieldOf(slot) + 1);
  return { value: progress & 0xffff, max: progress >>> 16, step };
}

/** With all bonuses; 0 for a skill that the player lacks. */
export function skillValue(player: Player, skill: number): number {
  const state = skillState(player, skill);
  return state ? Math.max(0, state.value + skillBonus(player, skill)) : 0;
}

/** As trainers and conditions count it: with talents and race, but without gear and buffs. */
export function lastingSkillValue(player: Player, skill: number): number {
  const state = skillState(player, skill);
  return state ? state.value + auraTotal(player, AuraType.MOD_SKILL_TALENT, about(skill)) : 0;
}

export function skillBonus(unit: Unit, skill: number): number {
  return auraTotal(unit, AuraType.MOD_SKILL, about(skill)) +
    auraTotal(unit, AuraType.MOD_SKILL_TALENT, about(skill));
}

/** Only writes it down: the skills feature also brings the spells that go with it. Undefined removes it. */
export function writeSkill(player: Player, skill: number, state: SkillState | undefined): void {
  const slots = slotsOf.of(player), slot = slots.get(skill) ?? freeSlot(player);
  if (slot === undefined) return;
  if (state) slots.set(skill, slot);
  else slots.delete(skill);
  player.fields.set(fieldOf(slot), state ? skill | state.step << 16 : 0);
  player.fields.set(fieldOf(slot) + 1, state ? state.value | state.max << 16 : 0);
  player.fields.set(fieldOf(slot) + 2, state ? bonusWord(player, skill) : 0);
}

export function showSkillBonuses(player: Player): void {
  for (const [skill, slot] of slotsOf.of(player)) {
    player.fields.set(fieldOf(slot) + 2, bonusWord(player, skill));
  }
}

function bonusWord(player: Player, skill: number): number {
  return auraTotal(player, AuraType.MOD_SKILL, about(skill)) & 0xffff |
    auraTotal(player, AuraType.MOD_SKILL_TALENT, about(skill)) << 16;
}

function freeSlot(player: Player): number | undefined {
  for (let slot = 0; slot < SKILL_SLOTS; slot++) if (player.fields.get(fieldOf(slot)) === 0) return slot;
}

/** Whether the player has learnt to use this kind of weapon or armour. */
export function isProficientWith(player: Player, item: Pick<ItemTemplate, "class" | "subclass">): boolean {
  const skill = skillFor(item);
  return !skill || hasSkill(player, skill);
}

/** 0 where the item needs none. */
export function skillFor(item: Pick<ItemTemplate, "class" | "subclass">): number {
  return SKILLS_BY_ITEM_CLASS.get(item.class)?.[item.subclass] ?? 0;
}

/** For each class of item, a bit for every subclass that the player may use. */
export function proficiencies(player: Player): { itemClass: number; subclassMask: number }[] {
  return [...SKILLS_BY_ITEM_CLASS].map(([itemClass, skills]) => ({
    itemClass,
    subclassMask: skills.reduce(
      (mask, _, subclass) =>
        mask | Number(isProficientWith(player, { class: itemClass, subclass })) << subclass,
      0,
    ),
  }));
}

function fieldOf(slot: number): number {
  return PlayerField.SKILLS + SKILL_STRIDE * slot;
}
