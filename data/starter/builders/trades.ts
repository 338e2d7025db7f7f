/** Words for writing trades. */
import { SpellEffectType } from "../../client/spell_codes.ts";
import type { ClientRow, SpellEffect } from "../../client/tables.ts";
import type { Lesson } from "../../content/creatures.ts";
import type { Creature } from "./creatures.ts";
import { effect, SELF } from "./spells.ts";

type Ability = ClientRow<"skillAbilities">;

const TRADE_TRAINER = 2;
const WITH_THE_TRADE = 1;

/** Knowing a spell with it gives the first rank of the trade. */
export function apprenticeship(skill: number): SpellEffect {
  return { ...effect(SpellEffectType.SKILL, SELF, 1), miscValue: skill };
}

export function making(itemType: number): SpellEffect {
  return { ...effect(SpellEffectType.CREATE_ITEM, SELF, 1), itemType };
}

/** The spell is lost with the trade. Casting it teaches less from `yellowAt`, and nothing from `greyAt`. */
export function partOf(skill: number, spell: number, yellowAt: number = 0, greyAt: number = 0): Ability {
  const forAll = { raceMask: 0, classMask: 0, requiredValue: 0, supersededBy: 0, trainingPoints: 0 };
  return { ...forAll, id: spell, skill, spell, acquireMethod: 0, greyAt, yellowAt };
}

export function knownFromTheStart(ability: Ability): Ability {
  return { ...ability, acquireMethod: WITH_THE_TRADE };
}

export function lesson(spell: number, cost: number, skill: number = 0, skillValue: number = 0): Lesson {
  return { spell, cost, level: 1, skill, skillValue, requiredSpells: [], condition: 0 };
}

export function teaching(greeting: string, ...lessons: Lesson[]): Partial<Creature> {
  return { trainer: { type: TRADE_TRAINER, class: 0, greeting, lessons } };
}
