/** The tests that content puts on loot, wares, lessons and gossip. */
import { ConditionType } from "../../data/content/conditions.ts";
import { Resource } from "../kernel/component.ts";
import type { Player } from "../kernel/entity.ts";
import { classOf, levelOf, raceOf } from "../kernel/units.ts";
import type { World } from "../kernel/world.ts";
import { aurasOn } from "./auras/state.ts";
import { wornEntries } from "./gear.ts";
import { countIn, itemsOf } from "./inventory/state.ts";
import { maskAllows } from "./inventory/wearing.ts";
import { teamOf, zoneOf } from "./places.ts";
import { hasSkill, skillValue } from "./skills.ts";

export type ConditionKind = (player: Player, values: readonly number[], world: World) => boolean;

const MAX_NESTING = 16;
const LevelTest = { EQUAL: 0, AT_LEAST: 1 } as const;

/** By `ConditionType`. A feature adds the kinds that are its own. */
export const conditionKinds = new Resource(() =>
  new Map<number, ConditionKind>([
    [ConditionType.NONE, () => true],
    [ConditionType.AURA, (player, [id]) => aurasOn.of(player).some(({ spell }) => spell.id === id)],
    [ConditionType.ITEM, (player, [entry, count]) => countIn(itemsOf.of(player), entry) >= count],
    [ConditionType.ITEM_WORN, (player, [entry]) => wornEntries(player).includes(entry)],
    [ConditionType.AREA, (player, [area, isOutside], world) =>
      [player.map.geography.areaAt(player), zoneOf(world, player)].includes(area) !== (isOutside === 1)],
    [ConditionType.TEAM, (player, [team], world) =>
      teamOf(world, player) === team],
    [ConditionType.SKILL, (player, [skill, least]) =>
      skillValue(player, skill) >= Math.max(1, least)],
    [ConditionType.SKILL_BELOW, (player, [skill, limit]) =>
      limit === 1 ? !hasSkill(player, skill) : hasSkill(player, skill) && skillValue(player, skill) < limit],
    [ConditionType.RACE_CLASS, (player, [races, classes]) =>
      maskAllows(races || -1, raceOf(player)) && maskAllows(classes || -1, classOf(player))],
    [ConditionType.LEVEL, (player, [level, test]) =>
      test === LevelTest.EQUAL
        ? levelOf(player) === level
        : test === LevelTest.AT_LEAST
        ? levelOf(player) >= level
        : levelOf(player) <= level],
    [ConditionType.GENDER, (player, [gender]) =>
      player.session.character.gender === gender],
  ])
);

/** No condition always holds. One that cannot be tested is counted, and never holds. */
export function holds(world: World, player: Player, id: number = 0, depth: number = 0): boolean {
  if (id === 0) return true;
  const condition = world.content.conditions.get(id);
  if (!condition || depth > MAX_NESTING) {
    return untestable(world, `condition ${id}, which is missing or loops`);
  }
  const { type, values, isReversed } = condition,
    inner = (other: number): boolean => holds(world, player, other, depth + 1);
  const others = values.filter((other) => other !== 0);
  if (type === ConditionType.NOT) return inner(values[0]) === isReversed;
  if (type === ConditionType.AND) return others.every(inner) !== isReversed;
  if (type === ConditionType.OR) return others.some(inner) !== isReversed;
  const kind = conditionKinds.of(world).get(type);
  return kind ? kind(player, values, world) !== isReversed : untestable(world, `condition type ${type}`);
}

function untestable(world: World, what: string): false {
  world.countUnsupported(what);
  return false;
}
