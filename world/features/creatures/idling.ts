/** A creature at peace: it keeps to its routine, and looks out for enemies. */
import { AuraType } from "../../../data/client/spell_codes.ts";
import { flatDistance } from "../../../lib/geometry.ts";
import type { Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { auraTotal, hasAura } from "../../rules/auras/state.ts";
import { canAttack, combinedReach, isInLineOfSight, reactionTo } from "../../rules/combat/targets.ts";
import { addThreat, foesOf, isEvading } from "../../rules/combat/threat.ts";
import { canDetect } from "../../rules/control/stealth.ts";
import { ownerOf } from "../../rules/ownership.ts";
import { isCasting } from "../../rules/spells/state.ts";
import { isDistracted } from "./distraction.ts";
import { creaturesNear } from "./nearby.ts";
import { keepRoutine, runErrand } from "./routines.ts";
import { type Creature, creatureState, Temper } from "./state.ts";

const MIN_NOTICE_YARDS = 5;
/** A creature notices a weaker enemy from a yard further for each level, up to this many. */
const MAX_LEVEL_LEAD = 25;
const MAX_NOTICE_HEIGHT = 3;

export function idle(world: World, unit: Unit, creature: Creature): void {
  const enemy = findEnemy(world, unit, creature);
  if (enemy) return addThreat(world, unit, enemy, 0);
  if (isCasting(unit) || isDistracted(world, unit) || creature.conduct.rooted !== "no") return;
  if (creature.errand) runErrand(world, unit, creature, creature.errand);
  else keepRoutine(world, unit, creature);
}

function findEnemy(world: World, unit: Unit, creature: Creature): Unit | undefined {
  const { template, traits, conduct } = creature;
  const ward = ownerOf(unit);
  const wardsEnemy = ward && conduct.temper !== Temper.PASSIVE ? attackerOf(world, unit, ward) : undefined;
  if (wardsEnemy) return wardsEnemy;
  const isWatchful = world.settings.creaturesAttack && world.now >= creature.noticesFrom &&
    template.detection > 0 &&
    conduct.temper === Temper.AGGRESSIVE && !unit.fields.hasFlag(UnitField.FLAGS, UnitFlag.NOT_ATTACKABLE);
  if (!isWatchful) return undefined;
  const isFoe = (other: Unit): boolean =>
    isNoticed(unit, other) && reactionTo(world, unit, other) === "hostile" && canAttack(world, unit, other) &&
    !isEvading(other) && canDetect(unit, other) && !hasAura(other, AuraType.FEIGN_DEATH) &&
    isInLineOfSight(unit, other);
  const player = unit.fields.hasFlag(UnitField.FLAGS, UnitFlag.IMMUNE_TO_PLAYERS)
    ? undefined
    : unit.viewers.find(isFoe);
  if (player || unit.fields.hasFlag(UnitField.FLAGS, UnitFlag.IMMUNE_TO_CREATURES)) return player;
  return creaturesNear(
    unit,
    template.detection,
    (other) => other.layers === unit.layers && isFoe(other),
  )[0] ??
    (traits.isGuard ? troublemakerNear(world, unit) : undefined);
}

function isNoticed(unit: Unit, other: Unit): boolean {
  const change = auraTotal(unit, AuraType.MOD_DETECT_RANGE) + auraTotal(other, AuraType.MOD_DETECTED_RANGE);
  const lead = Math.min(MAX_LEVEL_LEAD, levelOf(unit) - levelOf(other));
  return flatDistance(unit, other) <=
      Math.max(MIN_NOTICE_YARDS, creatureState.of(unit).template.detection + lead + change) &&
    Math.abs(unit.z - other.z) <= MAX_NOTICE_HEIGHT + combinedReach(unit, other);
}

function troublemakerNear(world: World, guard: Unit): Unit | undefined {
  return guard.viewers.values()
    .filter((player) => isNoticed(guard, player) && reactionTo(world, guard, player) === "friendly")
    .map((player) => attackerOf(world, guard, player)).find((enemy) => enemy);
}

function attackerOf(world: World, defender: Unit, ward: Unit): Unit | undefined {
  return foesOf(ward).find((enemy) => canAttack(world, defender, enemy));
}
