/** A character has room for two primary professions. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerField } from "../../protocol/fields.ts";
import { skillsOf } from "../../rules/skills.ts";

const PRIMARY_CATEGORY = 11;
const MAX_PRIMARY_PROFESSIONS = 2;

export function freeProfessions(world: World, player: Player): number {
  const taken = skillsOf(player).filter((skill) => isPrimary(world, skill)).length;
  return Math.max(0, MAX_PRIMARY_PROFESSIONS - taken);
}

export function showFreeProfessions(world: World, player: Player): void {
  player.fields.set(PlayerField.FREE_PROFESSIONS, freeProfessions(world, player));
}

/** Whether the spell is the first rank of one. */
export function beginsProfession(world: World, { effects }: Spell): boolean {
  return effects.some(({ type, miscValue, basePoints, baseDice }) =>
    type === SpellEffectType.SKILL && isPrimary(world, miscValue) && basePoints + baseDice === 1
  );
}

function isPrimary(world: World, skill: number): boolean {
  return world.content.skillLines.get(skill)?.category === PRIMARY_CATEGORY;
}
