/** The tests that content puts on loot, wares, lessons, gossip, scripts and spawns. */
import { SpellAttribute } from "../../data/client/spell_codes.ts";
import type { Spell } from "../../data/client/tables.ts";
import { ConditionType } from "../../data/content/conditions.ts";
import { distance } from "../../lib/geometry.ts";
import { Resource } from "../kernel/component.ts";
import { type Entity, type GameMap, isPlayer, isUnit, type Player } from "../kernel/entity.ts";
import { classOf, isAlive, levelOf, raceOf } from "../kernel/units.ts";
import type { World } from "../kernel/world.ts";
import { aurasOn, bearsSpell } from "./auras/state.ts";
import { isInCombat } from "./combat/threat.ts";
import { wornEntries } from "./gear.ts";
import { countIn, countWithBank, itemsOf } from "./inventory/state.ts";
import { maskAllows } from "./inventory/wearing.ts";
import { mapVariable } from "./map_variables.ts";
import { groupMatesOf } from "./parties.ts";
import { teamOf, zoneOf } from "./places.ts";
import { hasSkill, lastingSkillValue } from "./skills.ts";

export type ConditionKind = (player: Player, values: readonly number[], world: World) => boolean;

/** Where a condition is tested and on whom, which need not be a player. */
export interface Scene {
  readonly map: GameMap;
  readonly target?: Entity;
  readonly source?: Entity;
}

export type SceneConditionKind = (scene: Scene, values: readonly number[], world: World) => boolean;

/** By the sign in a test of a map's variable, from 1. */
const COMPARISONS: readonly ((one: number, other: number) => boolean)[] = [
  (one, other) => one === other,
  (one, other) => one !== other,
  (one, other) => one < other,
  (one, other) => one <= other,
  (one, other) => one > other,
  (one, other) => one >= other,
];
const Absentee = { GROUP: 1, EVERY_PLAYER: 2, CREATURE: 3 } as const;
const COMMISSION_VISUAL = 3580;
const MAX_NESTING = 16;
const LevelTest = { EQUAL: 0, AT_LEAST: 1 } as const;

/** By `ConditionType`. A feature adds the kinds that are its own. */
export const conditionKinds = new Resource(() =>
  new Map<number, ConditionKind>([
    [ConditionType.AREA_FLAG, (player, [wanted, barred], world) => {
      const flags = world.content.areas.get(player.map.geography.areaAt(player))?.flags ?? 0;
      return (wanted === 0 || (flags & wanted) !== 0) && !(flags & barred);
    }],
    [ConditionType.AURA, (player, [id]) => bearsSpell(player, id)],
    [
      ConditionType.ARGENT_COMMISSION,
      (player) => aurasOn.of(player).some(({ spell }) => isCommission(spell)),
    ],
    [ConditionType.ITEM, (player, [entry, count]) => countIn(itemsOf.of(player), entry) >= count],
    [
      ConditionType.ITEM_WITH_BANK,
      (player, [entry, count]) => countWithBank(itemsOf.of(player), entry) >= count,
    ],
    [ConditionType.ITEM_WORN, (player, [entry]) => wornEntries(player).includes(entry)],
    [
      ConditionType.AREA,
      (player, [area, isOutside], world) =>
        [player.map.geography.areaAt(player), zoneOf(world, player)].includes(area) !== (isOutside === 1),
    ],
    [ConditionType.TEAM, (player, [team], world) => teamOf(world, player) === team],
    [ConditionType.SKILL, (player, [skill, least]) => lastingSkillValue(player, skill) >= Math.max(1, least)],
    [
      ConditionType.SKILL_BELOW,
      (player, [skill, limit]) =>
        limit === 1
          ? !hasSkill(player, skill)
          : hasSkill(player, skill) && lastingSkillValue(player, skill) < limit,
    ],
    [
      ConditionType.RACE_CLASS,
      (player, [races, classes]) =>
        maskAllows(races || -1, raceOf(player)) && maskAllows(classes || -1, classOf(player)),
    ],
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

/** The kinds that need no player. */
export const sceneConditionKinds = new Resource(() =>
  new Map<number, SceneConditionKind>([
    [ConditionType.NONE, () => true],
    [ConditionType.DEAD_OR_AWAY, isDeadOrAway],
    [ConditionType.IN_COMBAT, isFighting],
    [ConditionType.MAP_VARIABLE, compareVariable],
  ])
);

export function holds(world: World, player: Player, id: number = 0): boolean {
  return id === 0 || holdsIn(world, { map: player.map, target: player }, id);
}

/** No condition always holds. One that cannot be tested is counted, and never holds. */
export function holdsIn(world: World, scene: Scene, id: number, depth: number = 0): boolean {
  if (id === 0) return true;
  const condition = world.content.conditions.get(id);
  if (!condition || depth > MAX_NESTING) {
    return untestable(world, `condition ${id}, which is missing or loops`);
  }
  const { type, values, isReversed } = condition,
    inner = (other: number): boolean => holdsIn(world, scene, other, depth + 1);
  const others = values.filter((other) => other !== 0);
  if (type === ConditionType.NOT) return inner(values[0]) === isReversed;
  if (type === ConditionType.AND) return others.every(inner) !== isReversed;
  if (type === ConditionType.OR) return others.some(inner) !== isReversed;
  const ofScene = sceneConditionKinds.of(world).get(type), ofPlayer = conditionKinds.of(world).get(type);
  if (ofScene) return ofScene(scene, values, world) !== isReversed;
  if (!ofPlayer) return untestable(world, `condition type ${type}`);
  const player = playerIn(scene);
  return player !== undefined && ofPlayer(player, values, world) !== isReversed;
}

export function playerIn({ target, source }: Pick<Scene, "target" | "source">): Player | undefined {
  return [target, source].find((each) => each !== undefined && isPlayer(each));
}

/** The trinkets of the Argent Dawn are told by the look of their aura. */
function isCommission({ visual, attributes }: Spell): boolean {
  return visual === COMMISSION_VISUAL &&
    (attributes & (SpellAttribute.CASTABLE_WHILE_MOUNTED | SpellAttribute.ABILITY)) !== 0;
}

function isDeadOrAway(scene: Scene, [who, yards]: readonly number[], world: World): boolean {
  const { source } = scene;
  const isLost = (one: Entity | undefined): boolean =>
    !one || one.isGone || !isUnit(one) || !isAlive(one) || one.map !== scene.map ||
    (yards > 0 && source !== undefined && distance(one, source) > yards);
  if (who === Absentee.EVERY_PLAYER) return world.players.values().every(isLost);
  const player = playerIn(scene);
  if (who === Absentee.GROUP && player) return groupMatesOf(player).every(isLost);
  return isLost(who === Absentee.CREATURE ? source : player);
}

function isFighting({ target }: Scene, [isAtPeace]: readonly number[]): boolean {
  return target !== undefined && isUnit(target) && isInCombat(target) === (isAtPeace === 0);
}

function compareVariable({ map }: Scene, [id, sign, other]: readonly number[]): boolean {
  return COMPARISONS[sign - 1]?.(mapVariable(map, id), other) ?? false;
}

function untestable(world: World, what: string): false {
  world.countUnsupported(what);
  return false;
}
