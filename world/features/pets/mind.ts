/** What a unit under command does by itself. It keeps no threat and never evades: it has a quarry, or it has none. */
import { AuraInterrupt } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { bearing, distance, flatDistance, type Point, stepFrom } from "../../../lib/geometry.ts";
import type { Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { PetStance } from "../../protocol/messages/pets.ts";
import { aurasOn } from "../../rules/auras/state.ts";
import { startAttack, victimOf } from "../../rules/combat/auto_attack.ts";
import { canAttack, isInMeleeReach, reactionTo } from "../../rules/combat/targets.ts";
import { foesOf, isEvading } from "../../rules/combat/threat.ts";
import { isPossessed } from "../../rules/control/possession.ts";
import { canAct } from "../../rules/control/state.ts";
import { canDetect } from "../../rules/control/stealth.ts";
import { followPath, halt, routeOrLine } from "../../rules/motion/splines.ts";
import { isCasting } from "../../rules/spells/state.ts";
import { enemiesNear } from "../../rules/spells/targeting.ts";
import { isHarmful } from "../../rules/spells/traits.ts";
import { byDistance, isInSpellRange, onGroundAt } from "../creatures/api.ts";
import { autocast, boltOf, castAsOrdered } from "./casting.ts";
import { callOff, type Command, commandOf } from "./command.ts";

const THINK_MS = 200;
const HEEL = { angle: Math.PI / 2, yards: 2 };
/** It stirs only for a goal that is further than this from where it is heading. */
const SLACK_YARDS = 2;
/** An aggressive one attacks what comes this near. */
const AGGRESSION_YARDS = 20;
/** It joins no fight from further than this, and while it stays, none that is out of its reach. */
const ASSISTANCE_YARDS = 50;

export function setToObey(world: World, unit: Unit): void {
  const command = commandOf.of(unit);
  command.thoughts = world.every(THINK_MS, unit, () => think(world, unit, command));
}

export function placeAtHeel(leader: Unit): Point {
  return onGroundAt(leader, stepFrom(leader, leader.orientation + HEEL.angle, HEEL.yards));
}

function think(world: World, unit: Unit, command: Command): void {
  if (!isAlive(unit) || !canAct(unit) || isPossessed(unit)) return;
  if (command.quarry && !isFairGame(world, unit, command.quarry)) callOff(world, unit);
  if (isCasting(unit)) return;
  command.quarry ??= chooseQuarry(world, unit, command);
  if (command.quarry) unit.orientation = bearing(unit, command.quarry);
  if (command.opener) return openWith(world, unit, command, command.opener);
  autocast(world, unit, command);
  // A spell may have ended the command, or the fight.
  if (isCasting(unit) || unit.isGone || commandOf.find(unit) !== command) return;
  if (command.quarry) fight(world, unit, command, command.quarry);
  else if (!goTo(world, unit, command.post ?? placeAtHeel(command.commander))) command.isRetreating = false;
}

function isFairGame(world: World, unit: Unit, other: Unit): boolean {
  return canAttack(world, unit, other) && !isEvading(other) && canDetect(unit, other);
}

function chooseQuarry(
  world: World,
  unit: Unit,
  { commander, repertoire: { stance }, isRetreating, post }: Command,
): Unit | undefined {
  if (stance === PetStance.PASSIVE || isRetreating) return undefined;
  const isNear = (other: Unit): boolean =>
    post ? isInMeleeReach(unit, other) : distance(unit, other) <= ASSISTANCE_YARDS;
  const isOpen = (other: Unit): boolean =>
    isFairGame(world, unit, other) && isNear(other) && !isBestLeftAlone(other);
  const foes = [...foesOf(unit), ...foesOf(commander)].filter(isOpen);
  const chosen = foes.find((foe) => foe === victimOf(commander)) ?? byDistance(unit, foes).at(0);
  if (chosen || stance !== PetStance.AGGRESSIVE) return chosen;
  const hostile = enemiesNear(world, unit, unit, AGGRESSION_YARDS)
    .filter((other) => isOpen(other) && reactionTo(world, other, unit) === "hostile");
  return byDistance(unit, hostile).at(0);
}

/** It is held by something that a blow would break. */
function isBestLeftAlone(unit: Unit): boolean {
  return aurasOn.of(unit).some(({ spell }) =>
    isHarmful(spell) && spell.auraInterruptFlags & AuraInterrupt.DAMAGE
  );
}

function openWith(world: World, unit: Unit, command: Command, spell: Spell): void {
  const quarry = command.quarry!;
  if (!isInSpellRange(unit, quarry, spell) && !isInMeleeReach(unit, quarry)) {
    return void goTo(world, unit, quarry);
  }
  command.opener = undefined;
  castAsOrdered(world, unit, { spell, target: quarry });
}

function fight(world: World, unit: Unit, { repertoire }: Command, quarry: Unit): void {
  startAttack(world, unit, quarry);
  const bolt = boltOf(world, unit, repertoire);
  if (isInMeleeReach(unit, quarry) || (bolt && isInSpellRange(unit, quarry, bolt))) halt(world, unit);
  else goTo(world, unit, quarry);
}

/** False once it is there. */
function goTo(world: World, unit: Unit, goal: Point): boolean {
  const heading = unit.motion.spline?.points.at(-1);
  if (flatDistance(heading ?? unit, goal) <= SLACK_YARDS) return heading !== undefined;
  followPath(world, unit, routeOrLine(unit, goal), "run");
  return true;
}
