/** Entities and players as an operator is shown them. Reading changes nothing. */
import { templateOf } from "../features/creatures/api.ts";
import { templateOfObject } from "../features/game_objects/api.ts";
import { type Entity, isPlayer, isUnit, type Player, type Unit } from "../kernel/entity.ts";
import { classOf, isAlive, levelOf, raceOf } from "../kernel/units.ts";
import type { World } from "../kernel/world.ts";
import { codeWords } from "../protocol/codes/names.ts";
import { ClassId, RaceId } from "../protocol/codes/units.ts";
import { ObjectType, UnitField } from "../protocol/fields.ts";
import { aurasOn } from "../rules/auras/state.ts";
import { feuds, isEvading, isInCombat } from "../rules/combat/threat.ts";
import { healthOf, maxHealthOf } from "../rules/vitals.ts";
import type { EntityKind, EntityRow, OnlinePlayer } from "./routes.ts";

const MAX_VIEWERS_NAMED = 50;

export function kindOf(entity: Entity): EntityKind {
  if (isUnit(entity)) return isPlayer(entity) ? "player" : "creature";
  return entity.type === ObjectType.GAME_OBJECT ? "object" : "other";
}

export function nameOf(world: World, entity: Entity): string {
  if (isPlayer(entity)) return entity.session.character.name;
  return (isUnit(entity) ? templateOf(entity) : templateOfObject(world, entity))?.name ?? "";
}

export function rowOf(world: World, entity: Entity): EntityRow {
  return {
    guid: String(entity.guid),
    kind: kindOf(entity),
    entry: entity.entry,
    name: nameOf(world, entity),
    map: entity.map!.id,
    copy: entity.map!.copy || undefined,
    x: tenths(entity.x),
    y: tenths(entity.y),
    z: tenths(entity.z),
    ...isUnit(entity) && {
      level: levelOf(entity),
      health: healthOf(entity),
      maxHealth: maxHealthOf(entity),
      state: !isAlive(entity) ? "dead" : isInCombat(entity) ? "fighting" : "alive",
    },
  };
}

export function onlinePlayer(world: World, player: Player): OnlinePlayer {
  const { character, account } = player.session;
  return {
    name: character.name,
    account: account.name,
    accountLevel: account.level,
    level: levelOf(player),
    race: codeWords(RaceId, raceOf(player)),
    class: codeWords(ClassId, classOf(player)),
    map: player.map.id,
    area: areaOf(world, player),
  };
}

export function detailsOf(world: World, entity: Entity): EntityRow {
  const details = {
    orientation: tenths(entity.orientation),
    area: areaOf(world, entity),
    owner: entity.owner !== entity ? entity.owner?.session.character.name : undefined,
    viewerCount: entity.viewers.length,
    viewers: entity.viewers.slice(0, MAX_VIEWERS_NAMED).map((viewer) => nameOf(world, viewer)),
  };
  return { ...rowOf(world, entity), ...details, ...isUnit(entity) && unitDetailsOf(world, entity) };
}

function unitDetailsOf(world: World, unit: Unit): object {
  const named = (other: Entity): object => ({ guid: String(other.guid), name: nameOf(world, other) });
  const target = world.entities.get(unit.fields.guid(UnitField.TARGET)),
    goal = unit.motion.spline?.points.at(-1);
  return {
    faction: unit.fields.get(UnitField.FACTION_TEMPLATE),
    movingTo: goal && { x: tenths(goal.x), y: tenths(goal.y), z: tenths(goal.z) },
    target: target && named(target),
    isEvading: isEvading(unit),
    threat: [...feuds.find(unit)?.threat ?? []].map(([enemy, threat]) => ({ ...named(enemy), threat })),
    auras: (aurasOn.find(unit) ?? []).map(({ spell, stacks, endsAt, slot }) => ({
      spell: spell.id,
      name: spell.name,
      stacks,
      secondsLeft: Number.isFinite(endsAt) ? tenths((endsAt - world.now) / 1000) : undefined,
      isHidden: slot === undefined || undefined,
    })),
  };
}

export function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}

function areaOf(world: World, entity: Entity): string {
  return world.content.areas.get(entity.map!.geography.areaAt(entity))?.name ?? "";
}
