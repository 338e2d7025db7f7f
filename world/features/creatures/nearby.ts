/** Finding what is around a creature, nearest first. */
import { distance } from "../../../lib/geometry.ts";
import type { Entity, Unit } from "../../kernel/entity.ts";
import { STRAY_YARDS } from "../../kernel/sight.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { victimOf } from "../../rules/combat/auto_attack.ts";
import { isOutOfTheFight } from "../../rules/combat/sparing.ts";
import { isInMeleeReach, reactionTo } from "../../rules/combat/targets.ts";
import { feuds, isInCombat, mostHated } from "../../rules/combat/threat.ts";
import { isHeldInPlace } from "../../rules/control/state.ts";
import { byDistance } from "../../rules/nearby.ts";
import { healthOf, maxHealthOf } from "../../rules/vitals.ts";
import { isCreature } from "./state.ts";

export { byDistance, playersNear } from "../../rules/nearby.ts";

/** No search looks further, whatever a row says. */
const MAX_SEARCH_YARDS = 1000;

/** All but players and `centre` itself. */
export function thingsNear(centre: Entity, yards: number, test: (thing: Entity) => boolean): Entity[] {
  const found: Entity[] = [], reach = Math.min(yards, MAX_SEARCH_YARDS);
  for (const cell of centre.map!.others.cellsNear(centre.x, centre.y, reach + STRAY_YARDS)) {
    for (const thing of cell) {
      if (thing !== centre && distance(centre, thing) <= reach && test(thing)) found.push(thing);
    }
  }
  return byDistance(centre, found);
}

/** The living ones. */
export function creaturesNear(
  centre: Entity,
  yards: number,
  test: (creature: Unit) => boolean = () => true,
): Unit[] {
  return thingsNear(centre, yards, (thing) => isCreature(thing) && isAlive(thing) && test(thing)) as Unit[];
}

/** The creature itself comes first. */
export function friendsNear(world: World, unit: Unit, yards: number): Unit[] {
  return [unit, ...creaturesNear(unit, yards, (other) => areAllies(world, unit, other))];
}

/** The friend in a fight that lacks the most health, if that is more than `least`. */
export function mostHurt(friends: readonly Unit[], least: number, isPercent: boolean): Unit | undefined {
  const lack = (unit: Unit): number =>
    (maxHealthOf(unit) - healthOf(unit)) * (isPercent ? 100 / maxHealthOf(unit) : 1);
  return friends.filter((each) => isInCombat(each) && lack(each) > least).sort((one, other) =>
    lack(other) - lack(one)
  )[0];
}

export function isSameFaction(one: Unit, other: Unit): boolean {
  return one.fields.get(UnitField.FACTION_TEMPLATE) === other.fields.get(UnitField.FACTION_TEMPLATE);
}

export function areAllies(world: World, one: Unit, other: Unit): boolean {
  return isSameFaction(one, other) || reactionTo(world, one, other) === "friendly";
}

/** Its enemies, the most hated first. */
export function enemiesOf(unit: Unit): Unit[] {
  return [...feuds.of(unit).threat].sort(([, one], [, other]) => other - one).map(([enemy]) => enemy);
}

/** Whom it fights, whether or not it swings. One that is rooted makes do with an enemy that it can reach. */
export function opponentOf(unit: Unit): Unit | undefined {
  const hated = mostHated(unit, victimOf(unit), (enemy) => isOutOfTheFight(enemy, unit));
  if (!hated || !isHeldInPlace(unit) || isInMeleeReach(unit, hated)) return hated;
  return enemiesOf(unit).find((enemy) => isInMeleeReach(unit, enemy)) ?? hated;
}
