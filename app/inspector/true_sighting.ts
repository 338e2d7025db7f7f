/** A character as the simulation has it. Reading it changes nothing. */
import { POWER_TYPES, shownPower } from "../../bridge/client/view/powers.ts";
import { templateOf } from "../../world/features/creatures/api.ts";
import { templateOfObject } from "../../world/features/game_objects/api.ts";
import { isComplete, undertakingsOf } from "../../world/features/quests/api.ts";
import { type Entity, isPlayer, isUnit, type Player, type Unit } from "../../world/kernel/entity.ts";
import { classOf, isAlive, levelOf, powerTypeOf, raceOf } from "../../world/kernel/units.ts";
import type { World } from "../../world/kernel/world.ts";
import { PlayerField, UnitField } from "../../world/protocol/fields.ts";
import { reactionTo } from "../../world/rules/combat/targets.ts";
import { isInCombat } from "../../world/rules/combat/threat.ts";
import { isWorn } from "../../world/rules/inventory/positions.ts";
import { itemsOf, moneyOf, ownedIn, templateOfItem } from "../../world/rules/inventory/state.ts";
import { healthOf, maxHealthOf, maxPowerOf, powerOf } from "../../world/rules/vitals.ts";
import { CLASSES, RACES } from "../agent/character.ts";
import type { Decisions, Details, Seen, Sighting, Stack } from "./page/contract.ts";
import { spotOf } from "./scene.ts";

export function trueSighting(world: World, player: Player, decisions: Decisions): Sighting {
  const status = isInCombat(player) ? "fighting" : "alive";
  return {
    ...spotOf(player),
    name: player.session.character.name,
    race: RACES[raceOf(player) - 1],
    class: CLASSES[classOf(player) - 1],
    level: levelOf(player),
    map: player.map.id,
    copy: player.map.copy || undefined,
    facing: player.orientation,
    health: { value: healthOf(player), max: maxHealthOf(player) },
    status: isAlive(player) ? status : "dead",
    decisions,
    details: detailsOf(world, player),
  };
}

function detailsOf(world: World, player: Player): Details {
  const { fields } = player, power = powerTypeOf(player);
  const stacks = (worn: boolean): Stack[] =>
    ownedIn(itemsOf.of(player)).filter(([position]) => isWorn(position) === worn).map(([, item]) => {
      const { name, quality } = templateOfItem(world, item);
      return { name, quality, count: item.count };
    });
  return {
    area: world.content.areas.get(player.map.geography.areaAt(player))?.name ?? "",
    power: {
      kind: POWER_TYPES[power],
      value: Math.floor(shownPower(power, powerOf(player, power))),
      max: shownPower(power, maxPowerOf(player, power)),
    },
    experience: { value: fields.get(PlayerField.XP), max: fields.get(PlayerField.NEXT_LEVEL_XP) },
    money: moneyOf(player),
    worn: stacks(true),
    carried: stacks(false),
    quests: undertakingsOf(player).map(({ quest }) => ({
      title: quest.title,
      isComplete: isComplete(player, quest),
    })),
    inView: player.inSight.flatMap((entity) => seenBy(world, player, entity) ?? []),
  };
}

function seenBy(world: World, player: Player, entity: Entity): Seen | undefined {
  const place = spotOf(entity);
  if (!isUnit(entity)) {
    const template = templateOfObject(world, entity);
    return template && { ...place, name: template.name, kind: "object" };
  }
  return {
    ...place,
    name: isPlayer(entity) ? entity.session.character.name : templateOf(entity)?.name ?? "",
    kind: kindOf(world, player, entity),
    level: levelOf(entity),
    isTarget: player.fields.guid(UnitField.TARGET) === entity.guid || undefined,
  };
}

function kindOf(world: World, player: Player, unit: Unit): Seen["kind"] {
  if (isPlayer(unit)) return "player";
  return isAlive(unit) ? reactionTo(world, unit, player) : "dead";
}
