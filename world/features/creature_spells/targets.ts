/** Whom a listed spell is cast at. */
import { Power } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import type { SpellTargeting } from "../../../data/content/behaviour.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { powerTypeOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { isInMeleeReach } from "../../rules/combat/targets.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { isCasting } from "../../rules/spells/state.ts";
import {
  bearsSpell,
  byDistance,
  enemiesOf,
  friendsNear,
  isInSpellRange,
  mostHurt,
  needsDispel,
  opponentOf,
} from "../creatures/api.ts";

type Fixed = (world: World, unit: Unit, spell: Spell) => Unit | undefined;

const TargetingType = { FIXED: 0, ENEMY: 1 } as const;
const Order = { RANDOM: 0, MOST_HATED: 1, LEAST_HATED: 2, NEAREST: 3 } as const;

const friendWho =
  (skipped: number, test: (friend: Unit, spell: Spell) => boolean): Fixed => (world, unit, spell) =>
    friendsNear(world, unit, spell.maxRange).slice(skipped).find((friend) =>
      isInCombat(friend) && test(friend, spell)
    );
const lacksIt = (friend: Unit, { id }: Spell): boolean => !bearsSpell(friend, id);

/** By the targeting's id. The first leaves it to the spell. */
const FIXED: readonly Fixed[] = [
  (_, unit) => opponentOf(unit),
  (_, unit) => opponentOf(unit),
  (_, unit) => unit,
  friendWho(0, needsDispel),
  friendWho(1, needsDispel),
  friendWho(0, lacksIt),
  friendWho(1, lacksIt),
  (_, unit) => enemiesOf(unit).length > 1 ? opponentOf(unit) : undefined,
];

/** CMaNGOS's flags for selecting a target, each with what it asks of an enemy. */
const DEMANDS: readonly (readonly [number, (enemy: Unit, unit: Unit, spell: Spell) => boolean])[] = [
  [0x2, isPlayer],
  [0x4, (enemy) => powerTypeOf(enemy) === Power.MANA],
  [0x8, (enemy) => powerTypeOf(enemy) === Power.RAGE],
  [0x10, (enemy) => powerTypeOf(enemy) === Power.ENERGY],
  [0x40, (enemy, unit) => isInMeleeReach(unit, enemy)],
  [0x80, (enemy, unit) => !isInMeleeReach(unit, enemy)],
  [0x100, (enemy, _, spell) => !lacksIt(enemy, spell)],
  [0x200, (enemy, _, spell) => lacksIt(enemy, spell)],
  [0x1000, (enemy) => powerTypeOf(enemy) !== Power.MANA],
  [0x4000, (enemy, unit) => enemy !== opponentOf(unit)],
  [0x8000, isCasting],
];

export function findTarget(
  world: World,
  unit: Unit,
  spell: Spell,
  { id, type, values }: SpellTargeting,
): Unit | undefined {
  if (type === TargetingType.FIXED) return FIXED[id]?.(world, unit, spell);
  if (type === TargetingType.ENEMY) return findEnemy(world, unit, spell, values);
  const [lack, isPercent, includesItself] = values;
  return mostHurt(
    friendsNear(world, unit, spell.maxRange).slice(includesItself ? 0 : 1),
    lack,
    isPercent !== 0,
  );
}

function findEnemy(
  world: World,
  unit: Unit,
  spell: Spell,
  [order, skipped, flags]: readonly number[],
): Unit | undefined {
  const enemies = enemiesOf(unit).slice(skipped).filter((enemy) =>
    isInSpellRange(unit, enemy, spell) &&
    DEMANDS.every(([flag, test]) => !(flags & flag) || test(enemy, unit, spell))
  );
  if (order === Order.RANDOM) return world.random.pick(enemies);
  const ranked = order < Order.NEAREST ? enemies : byDistance(unit, enemies);
  return ranked.at(order === Order.MOST_HATED || order === Order.NEAREST ? 0 : -1);
}
