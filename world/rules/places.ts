/** Where a unit is, and where it is from. */
import type { Side } from "../../data/client/sides.ts";
import type { Portal } from "../../data/content/character_tables.ts";
import { type Content, findPlayerStart } from "../../data/content/content.ts";
import { type Place, type PlayerStart, Team } from "../../data/content/players.ts";
import type { Point } from "../../lib/geometry.ts";
import { Component } from "../kernel/component.ts";
import type { Player, Unit } from "../kernel/entity.ts";
import { raceOf } from "../kernel/units.ts";
import type { World } from "../kernel/world.ts";
import { Language } from "../protocol/messages/chat.ts";

/** Where a hearthstone leads. */
export interface Home extends Place {
  readonly area: number;
}

export const homeOf = new Component<Home>();

/** The height from which `groundHeight` finds the topmost floor. */
export const ABOVE_ALL_GROUND = 10_000;

const RAID_KIND = 2;
const BATTLEGROUND_KIND = 3;
const DUNGEON_KINDS: readonly number[] = [1, RAID_KIND];

/** For five, or for a raid. */
export function isDungeon(world: World, map: number): boolean {
  return DUNGEON_KINDS.includes(world.content.maps.get(map)?.kind ?? 0);
}

export function isRaidMap(world: World, map: number): boolean {
  return world.content.maps.get(map)?.kind === RAID_KIND;
}

export function isBattleground(world: World, map: number): boolean {
  return world.content.maps.get(map)?.kind === BATTLEGROUND_KIND;
}

/** Whether the map is a dungeon, a raid or a battleground. */
export function isInstance(world: World, map: number): boolean {
  return (world.content.maps.get(map)?.kind ?? 0) !== 0;
}

export function portalInto(world: World, map: number): Portal | undefined {
  return world.content.portals.values().find(({ destination }) => destination.map === map);
}

/** 0 where the land has no area. */
export function zoneOf(world: World, unit: Point & Pick<Unit, "map">): number {
  const area = world.content.areas.get(unit.map.geography.areaAt(unit));
  return area ? area.parent || area.id : 0;
}

export function placeOf({ map, x, y, z, orientation }: Unit): Place {
  return { map: map.id, x, y, z, orientation };
}

/** What content says of the player's race and class. */
export function startOf(world: World, { session: { character } }: Player): PlayerStart {
  const start = findPlayerStart(world.content, character);
  if (!start) {
    throw new Error(`This content has no start for race ${character.race} and class ${character.class}`);
  }
  return start;
}

export function teamOf(world: World, player: Player): number {
  return teamOfRace(world.content, raceOf(player));
}

export function sideOf(world: World, player: Player): Side {
  return teamOf(world, player) === Team.HORDE ? "horde" : "alliance";
}

export function teamOfRace(content: Content, race: number): number {
  const isHorde = content.races.get(race)?.baseLanguage === Language.ORCISH;
  return isHorde ? Team.HORDE : Team.ALLIANCE;
}
