/** What the client's tables say of a skill for one race and class. */
import type { ClientRow, ClientTables } from "../../../data/client/tables.ts";
import type { Player } from "../../kernel/entity.ts";
import { classOf, levelOf, raceOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { maskAllows } from "../../rules/inventory/wearing.ts";
import { ARMOR_SKILLS, LANGUAGE_SKILLS, SKILL_PER_LEVEL, type SkillState } from "../../rules/skills.ts";

export type Ability = ClientRow<"skillAbilities">;
type Terms = ClientRow<"skillRaceClasses">;

export const SkillFlag = { ALWAYS_AT_MAX: 0x10, CAN_BE_UNLEARNT: 0x20, NOT_TAUGHT: 0x100 } as const;
/** Poisons and lockpicking, which are a class's but grow as a weapon's does. */
export const ROGUE_CRAFTS: readonly number[] = [40, 633];
const Category = { WEAPON: 6, LANGUAGE: 10, UNSHOWN: 12 } as const;
/** It only says who may hold one: their blows count as unarmed. */
const FIST_WEAPONS = 473;
const FLUENT: SkillState = { value: 300, max: 300, step: 0 };
const MERELY_KNOWN: SkillState = { value: 1, max: 1, step: 0 };

interface Indexes {
  readonly abilitiesBySkill: ReadonlyMap<number, readonly Ability[]>;
  readonly abilitiesBySpell: ReadonlyMap<number, readonly Ability[]>;
  readonly termsBySkill: ReadonlyMap<number, readonly Terms[]>;
}

const indexes = new WeakMap<ClientTables, Indexes>();

export function indexesOf(tables: ClientTables): Indexes {
  return indexes.getOrInsertComputed(tables, () => ({
    abilitiesBySkill: Map.groupBy(tables.skillAbilities.values(), ({ skill }) => skill),
    abilitiesBySpell: Map.groupBy(tables.skillAbilities.values(), ({ spell }) => spell),
    termsBySkill: Map.groupBy(tables.skillRaceClasses.values(), ({ skill }) => skill),
  }));
}

export function isFor(player: Player, { raceMask, classMask }: Ability | Terms): boolean {
  return maskAllows(raceMask || -1, raceOf(player)) && maskAllows(classMask || -1, classOf(player));
}

/** Undefined where the skill is not for the player's race and class. */
export function termsOf(world: World, player: Player, skill: number): Terms | undefined {
  return indexesOf(world.content).termsBySkill.get(skill)?.find((terms) => isFor(player, terms));
}

/**
 * A skill as the player's level has it, given what it has reached. A weapon's skill is practised up to five
 * for each level. One that the tables say nothing of is there already, unless other content left it short.
 */
export function stateAtLevel(
  world: World,
  player: Player,
  skill: number,
  reached?: SkillState,
): SkillState | undefined {
  const category = world.content.skillLines.get(skill)?.category, terms = termsOf(world, player, skill);
  const max = SKILL_PER_LEVEL * levelOf(player), full = { value: max, max, step: 0 };
  if (category === Category.UNSHOWN) return undefined;
  if (category === Category.LANGUAGE || LANGUAGE_SKILLS.values().some((id) => id === skill)) return FLUENT;
  if (reached?.step) return reached;
  if (ARMOR_SKILLS.includes(skill)) return MERELY_KNOWN;
  if (category === undefined) {
    return reached && reached.value < reached.max ? { ...full, value: Math.min(reached.value, max) } : full;
  }
  if ((category === Category.WEAPON && skill !== FIST_WEAPONS) || ROGUE_CRAFTS.includes(skill)) {
    return isAlwaysAtMax(terms) ? full : { ...full, value: Math.min(reached?.value ?? 1, max) };
  }
  return stateAtStep(world, player, skill, 1, reached) ?? (isAlwaysAtMax(terms) ? full : MERELY_KNOWN);
}

/** Undefined where the skill has no such step for the player. */
export function stateAtStep(
  world: World,
  player: Player,
  skill: number,
  step: number,
  reached?: SkillState,
): SkillState | undefined {
  const terms = termsOf(world, player, skill),
    max = world.content.skillTiers.get(terms?.tier ?? 0)?.maxValues[step - 1];
  if (!max) return undefined;
  return { value: isAlwaysAtMax(terms) ? max : Math.min(reached?.value ?? 1, max), max, step };
}

function isAlwaysAtMax(terms: Terms | undefined): boolean {
  return ((terms?.flags ?? 0) & SkillFlag.ALWAYS_AT_MAX) !== 0;
}
