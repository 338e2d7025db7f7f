import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_SET_PROFICIENCY } from "../../protocol/messages/entering.ts";
import { hasSkill, proficiencies, type SkillState, skillState, writeSkill } from "../../rules/skills.ts";
import { forgetSpell, learnSpell } from "../spellbook/api.ts";
import { type Ability, indexesOf, isFor, SkillFlag, stateAtLevel, termsOf } from "./lines.ts";
import { showFreeProfessions } from "./primary.ts";

export { beginsProfession, freeProfessions } from "./primary.ts";

/** The skills that a spell belongs to. */
export function abilitiesOf(world: World, spell: number): readonly Ability[] {
  return indexesOf(world.content).abilitiesBySpell.get(spell) ?? [];
}

export function learnSkill(world: World, player: Player, skill: number): void {
  const state = hasSkill(player, skill) ? undefined : stateAtLevel(world, player, skill);
  if (state) setSkill(world, player, skill, state);
}

/** By a point, as far as its maximum allows. */
export function raiseSkill(world: World, player: Player, skill: number): void {
  const state = skillState(player, skill);
  if (state && state.value < state.max) setSkill(world, player, skill, { ...state, value: state.value + 1 });
}

/** With the spells that come with so much of it. Undefined takes the skill away, and all of its spells. */
export function setSkill(world: World, player: Player, skill: number, state: SkillState | undefined): void {
  const isNewOrLost = hasSkill(player, skill) !== (state !== undefined), before = proficiencies(player);
  writeSkill(player, skill, state);
  showFreeProfessions(world, player);
  if (isNewOrLost && world.isPlaced(player)) {
    const changed = proficiencies(player).filter(({ subclassMask }, i) =>
      subclassMask !== before[i].subclassMask
    );
    for (const proficiency of changed) world.send(player, SMSG_SET_PROFICIENCY, proficiency);
  }
  for (const ability of indexesOf(world.content).abilitiesBySkill.get(skill) ?? []) {
    if (!state) forgetSpell(world, player, ability.spell);
    else if (ability.acquireMethod !== 0 && state.value >= ability.requiredValue && isFor(player, ability)) {
      learnSpell(world, player, ability.spell);
    }
  }
}

/** The level from which a trainer may teach the spell to this race and class; undefined for never. */
export function teachableFrom(world: World, player: Player, spell: number): number | undefined {
  const abilities = indexesOf(world.content).abilitiesBySpell.get(spell);
  if (!abilities) return 0;
  const ability = abilities.find((each) => isFor(player, each));
  const terms = ability && termsOf(world, player, ability.skill);
  if (!ability || (terms?.flags ?? 0) & SkillFlag.NOT_TAUGHT) return undefined;
  return terms?.minLevel ?? 0;
}
