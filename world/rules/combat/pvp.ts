/** Which players may fight each other: anyone may attack a flagged enemy, and features add other causes. */
import { FactionTemplateFlag } from "../../../data/client/reaction.ts";
import { Resource } from "../../kernel/component.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerFlag, UnitFlag } from "../../protocol/codes/units.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import { masterOf } from "../ownership.ts";
import { teamOf } from "../places.ts";
import { factionTemplateOf } from "../reputation.ts";

/** It is asked both ways round, so it need only say whether the first has a quarrel with the second. */
export type Quarrel = (one: Player, other: Player) => boolean;

const quarrels = new Resource<Quarrel[]>(() => []);

export function addQuarrel(world: World, quarrel: Quarrel): void {
  quarrels.of(world).push(quarrel);
}

/** Whether the two answer to players who are enemies whatever their sides and flags, as in a duel. */
export function areAtOdds(world: World, unit: Unit, otherUnit: Unit): boolean {
  const one = masterOf(unit);
  const other = masterOf(otherUnit);
  if (one === other || !isPlayer(one) || !isPlayer(other)) return false;
  return quarrels.of(world).some((holds) => holds(one, other) || holds(other, one));
}

/** Whether the two answer to players of whom the first may not attack the second. */
export function areAtPeace(world: World, attacker: Unit, target: Unit): boolean {
  const one = masterOf(attacker), other = masterOf(target);
  if (!isPlayer(one) || !isPlayer(other) || areAtOdds(world, one, other)) return false;
  return !isFlagged(other) || teamOf(world, one) === teamOf(world, other);
}

/** A minion goes by its master's flag. */
export function isFlagged(unit: Unit): boolean {
  return masterOf(unit).fields.hasFlag(UnitField.FLAGS, UnitFlag.PVP);
}

export function isFreeForAll(unit: Unit): boolean {
  return masterHas(unit, PlayerFlag.FREE_FOR_ALL);
}

/** Whether it has lately attacked a player. */
export function isContested(unit: Unit): boolean {
  return masterHas(unit, PlayerFlag.CONTESTED);
}

/** The guards of a neutral town turn on whoever starts a fight. */
export function isWantedBy(world: World, unit: Unit, guard: Unit): boolean {
  if (!isContested(unit)) return false;
  const flags = factionTemplateOf(world, guard)?.flags ?? 0;
  return (flags & FactionTemplateFlag.KEEPS_THE_PEACE) !== 0;
}

/** A spell that strikes all around never draws its unflagged caster into PvP. */
export function wouldBeDrawnIn(world: World, caster: Unit, bystander: Unit): boolean {
  return isPlayer(masterOf(caster)) && isPlayer(masterOf(bystander)) && !isFlagged(caster) &&
    !areAtOdds(world, caster, bystander);
}

function masterHas(unit: Unit, flag: number): boolean {
  const master = masterOf(unit);
  return isPlayer(master) && master.fields.hasFlag(PlayerField.FLAGS, flag);
}
