/** Spells that give skills: by an effect, or by belonging to one. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { LANGUAGE_SKILLS, Skill, skillFor, skillState } from "../../rules/skills.ts";
import { effectKinds } from "../../rules/spells/effects.ts";
import { spellForgotten, spellLearnt } from "../spellbook/api.ts";
import { learnSkill, setSkill } from "./api.ts";
import { type Ability, indexesOf, ROGUE_CRAFTS, stateAtStep, termsOf } from "./lines.ts";

const E = SpellEffectType;
const COMES_WITH_RACE_OR_CLASS = 2;
const SUBCLASSES = Array.from({ length: 32 }, (_, subclass) => subclass);

/** By effect, the skills that it gives. */
const GRANTS: Readonly<Record<number, (effect: SpellEffect, spell: Spell) => number[]>> = {
  [E.DUAL_WIELD]: () => [Skill.DUAL_WIELD],
  [E.LANGUAGE]: ({ miscValue }) => [LANGUAGE_SKILLS.get(miscValue) ?? 0],
  [E.PROFICIENCY]: (_, { equippedItemClass, equippedItemSubclassMask }) =>
    SUBCLASSES.filter((subclass) => equippedItemSubclassMask & 1 << subclass)
      .map((subclass) => skillFor({ class: equippedItemClass, subclass })),
};
const STEPS: readonly number[] = [E.SKILL, E.SKILL_STEP];

export function skillsFromSpells(world: World): void {
  for (const type of [...Object.keys(GRANTS).map(Number), ...STEPS]) {
    effectKinds.of(world).set(type, (_, { spell, target }, _amount, effect) => {
      if (isPlayer(target)) applyEffect(world, target, spell, effect);
    });
  }
  world.on(spellLearnt, ({ player, spell }) => learnSkillsOf(world, player, spell));
  world.on(spellForgotten, ({ player, spell }) => {
    for (
      const effect of spell.effects.filter(({ type }) => type === E.PROFICIENCY || type === E.DUAL_WIELD)
    ) {
      // Fist weapons share the skill of bare hands, which nobody loses.
      const lost = granted(effect, spell).filter((skill) => skill !== Skill.UNARMED);
      for (const skill of lost) setSkill(world, player, skill, undefined);
    }
  });
}

export function learnSkillsOf(world: World, player: Player, spell: Spell): void {
  for (const effect of spell.effects) applyEffect(world, player, spell, effect);
  for (const ability of indexesOf(world.content).abilitiesBySpell.get(spell.id) ?? []) {
    if (bringsItsSkill(ability) && termsOf(world, player, ability.skill)) {
      learnSkill(world, player, ability.skill);
    }
  }
}

function applyEffect(world: World, player: Player, spell: Spell, effect: SpellEffect): void {
  for (const skill of granted(effect, spell)) learnSkill(world, player, skill);
  if (!STEPS.includes(effect.type)) return;
  const skill = effect.miscValue,
    step = effect.basePoints + effect.baseDice,
    reached = skillState(player, skill);
  const state = step > (reached?.step ?? 0) ? stateAtStep(world, player, skill, step, reached) : undefined;
  if (state) setSkill(world, player, skill, state);
}

function granted(effect: SpellEffect, spell: Spell): number[] {
  return GRANTS[effect.type]?.(effect, spell).filter((skill) => skill !== 0) ?? [];
}

/** A rogue's craft comes with its one spell that is no recipe. */
function bringsItsSkill({ skill, acquireMethod, greyAt }: Ability): boolean {
  return ROGUE_CRAFTS.includes(skill) ? greyAt === 0 : acquireMethod === COMES_WITH_RACE_OR_CLASS;
}
