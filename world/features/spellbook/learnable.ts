import type { Player } from "../../kernel/entity.ts";
import { classOf, raceOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { countWithBank, itemsOf } from "../../rules/inventory/state.ts";
import { maskAllows } from "../../rules/inventory/wearing.ts";
import { hasSkill, skillValue } from "../../rules/skills.ts";
import { knowsSpell } from "./api.ts";

/** Whether a recipe would be of use: the player has the skill for its spell, and has neither that nor the recipe. */
export function couldLearn(world: World, player: Player, spell: number, recipe: number): boolean {
  if (knowsSpell(player, spell) || countWithBank(itemsOf.of(player), recipe) > 0) return false;
  const ability = world.content.skillAbilities.values().find((each) => each.spell === spell);
  if (!ability) return false;
  const { skill, requiredValue, classMask, raceMask } = ability;
  return hasSkill(player, skill) && skillValue(player, skill) >= requiredValue &&
    maskAllows(classMask || -1, classOf(player)) && maskAllows(raceMask || -1, raceOf(player));
}
