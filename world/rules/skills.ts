/** Skills, which live in the player's wire fields. */
import { ItemClass, type ItemTemplate } from "../../data/content/items.ts";
import type { Player } from "../kernel/entity.ts";
import { levelOf } from "../kernel/units.ts";
import { PlayerField, SKILL_SLOTS, SKILL_STRIDE } from "../protocol/fields.ts";
import { Language } from "../protocol/messages/chat.ts";

export const Skill = { DEFENCE: 95, DUAL_WIELD: 118, UNARMED: 162 } as const;
export const SKILL_PER_LEVEL = 5;
const LANGUAGE_FLUENCY = 300;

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
const ARMOR_SKILLS = [0, 415, 414, 413, 293, 0, 433];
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

export function skillsOf(player: Player): number[] {
  const skills: number[] = [];
  for (let slot = 0; slot < SKILL_SLOTS && player.fields.get(fieldOf(slot)); slot++) {
    skills.push(player.fields.get(fieldOf(slot)));
  }
  return skills;
}

/** 0 for a skill that the player lacks. */
export function skillValue(player: Player, skill: number): number {
  const slot = skillsOf(player).indexOf(skill);
  return slot < 0 ? 0 : player.fields.get(fieldOf(slot) + 1) & 0xffff;
}

export function hasSkill(player: Player, skill: number): boolean {
  return skillsOf(player).includes(skill);
}

/** Gives the player these skills, each at the most that its level allows. */
export function setSkills(player: Player, skills: readonly number[]): void {
  const languages = [...LANGUAGE_SKILLS.values()];
  skills.slice(0, SKILL_SLOTS).forEach((skill, slot) => {
    const value = languages.includes(skill)
      ? LANGUAGE_FLUENCY
      : ARMOR_SKILLS.includes(skill)
      ? 1
      : SKILL_PER_LEVEL * levelOf(player);
    player.fields.set(fieldOf(slot), skill);
    player.fields.set(fieldOf(slot) + 1, value | value << 16);
  });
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
