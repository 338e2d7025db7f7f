/** The events that a creature looks for each time it thinks. */
import { Power } from "../../../data/client/spell_codes.ts";
import { distance } from "../../../lib/geometry.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { aurasOn } from "../../rules/auras/state.ts";
import { combinedReach, isFacing, isInLineOfSight, reactionTo } from "../../rules/combat/targets.ts";
import { isEvading, isInCombat } from "../../rules/combat/threat.ts";
import { holdsIn } from "../../rules/conditions.ts";
import { canDetect } from "../../rules/control/stealth.ts";
import { healthOf, maxHealthOf, maxPowerOf, powerOf } from "../../rules/vitals.ts";
import { isCasting } from "../../rules/spells/state.ts";
import {
  bearsSpell,
  creaturesNear,
  enemiesOf,
  friendsNear,
  isBlocked,
  mostHurt,
  needsDispel,
  opponentOf,
  playersNear,
} from "../creatures/api.ts";
import { On } from "./codes.ts";
import type { Parties } from "./mind.ts";

/** Whether the event holds now, or who has a part in it. */
type Watch = (world: World, unit: Unit, values: readonly number[]) => boolean | Parties | undefined;

const BuffWhen = { ALWAYS: 0x1, AT_PEACE: 0x2 } as const;
const FACING_YARDS = 5;

export const WATCHES = new Map<number, Watch>([
  [On.TIMER_IN_COMBAT, (_, unit) => isInCombat(unit)],
  [On.TIMER_AT_PEACE, (_, unit) => isAtPeace(unit)],
  [On.TIMER, () => true],
  [On.HEALTH, (_, unit, values) => (isInCombat(unit) || values[4] !== 0) && hasHealthIn(unit, values)],
  [On.MANA, (_, unit, values) => isInCombat(unit) && hasManaIn(unit, values)],
  [On.AURA, (_, unit, values) => hasStacks(unit, values)],
  [On.NO_AURA, (_, unit, values) => !hasStacks(unit, values)],
  [On.TARGET_HEALTH, ofVictim(hasHealthIn)],
  [On.TARGET_MANA, ofVictim(hasManaIn)],
  [On.TARGET_CASTING, ofVictim(isCasting)],
  [On.TARGET_AURA, ofVictim(hasStacks)],
  [On.TARGET_NO_AURA, ofVictim((victim, values) => !hasStacks(victim, values))],
  [On.TARGET_UNREACHABLE, ofVictim((_, __, unit) => isBlocked(unit))],
  [On.RANGE, ofVictim((victim, values, unit) => isBetween(unit, victim, values))],
  [
    On.FACING_TARGET,
    ofVictim((victim, [isInFront], unit) =>
      isBetween(unit, victim, [0, FACING_YARDS]) && isFacing(victim, unit) === (isInFront === 1)
    ),
  ],
  [
    On.ENEMY_IN_RANGE,
    (world, unit, values) =>
      finding(world.random.pick(enemiesOf(unit).filter((enemy) => isBetween(unit, enemy, values)))),
  ],
  [
    On.FRIEND_HURT,
    (world, unit, [lack, yards, , , isPercent]) =>
      isInCombat(unit) && finding(mostHurt(friendsNear(world, unit, yards), lack, isPercent !== 0)),
  ],
  [
    On.FRIEND_HELD,
    (world, unit, [, yards]) =>
      isInCombat(unit) && finding(friendsNear(world, unit, yards).find(needsDispel)),
  ],
  [On.FRIEND_UNBUFFED, unbuffedFriend],
  [On.SIGHT, sighting],
]);

function isAtPeace(unit: Unit): boolean {
  return !isInCombat(unit) && !isEvading(unit);
}

function ofVictim(test: (victim: Unit, values: readonly number[], unit: Unit) => boolean): Watch {
  return (_, unit, values) => {
    const victim = opponentOf(unit);
    return victim && test(victim, values, unit);
  };
}

function finding(found: Unit | undefined): Parties | undefined {
  return found && { found };
}

function isShareIn(amount: number, most: number, [highest, lowest]: readonly number[]): boolean {
  const percent = Math.floor(100 * amount / most);
  return percent <= highest && percent >= lowest;
}

function hasHealthIn(unit: Unit, values: readonly number[]): boolean {
  return isShareIn(healthOf(unit), maxHealthOf(unit), values);
}

function hasManaIn(unit: Unit, values: readonly number[]): boolean {
  return isShareIn(powerOf(unit, Power.MANA), maxPowerOf(unit, Power.MANA), values);
}

function hasStacks(unit: Unit, [spellId, least]: readonly number[]): boolean {
  return aurasOn.of(unit).some(({ spell, stacks }) => spell.id === spellId && stacks >= least);
}

function isBetween(unit: Unit, other: Unit, [least, most]: readonly number[]): boolean {
  const gap = Math.max(0, distance(unit, other) - combinedReach(unit, other));
  return gap >= least && gap <= most;
}

function unbuffedFriend(
  world: World,
  unit: Unit,
  [spell, yards, , , when]: readonly number[],
): Parties | undefined {
  const isFighting = isInCombat(unit);
  if (!(when & BuffWhen.ALWAYS) && isFighting === Boolean(when & BuffWhen.AT_PEACE)) return undefined;
  return finding(
    friendsNear(world, unit, yards).find((friend) =>
      (!isFighting || isInCombat(friend)) && !bearsSpell(friend, spell)
    ),
  );
}

function sighting(
  world: World,
  unit: Unit,
  [seeksFriends, yards, , , playersOnly, condition]: readonly number[],
): Parties | undefined {
  if (!isAtPeace(unit)) return undefined;
  const invoker = [...playersNear(unit, yards), ...playersOnly ? [] : creaturesNear(unit, yards)].find((
    other,
  ) =>
    isAlive(other) && (reactionTo(world, unit, other) === "hostile") === !seeksFriends &&
    isInLineOfSight(unit, other) && canDetect(unit, other) &&
    (!isPlayer(other) || holdsIn(world, { map: unit.map, target: other, source: unit }, condition))
  );
  return invoker && { invoker };
}
