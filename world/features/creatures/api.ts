import type { CreatureVariant } from "../../../data/content/behaviour.ts";
import type { CreatureTemplate } from "../../../data/content/creatures.ts";
import { distance, type Pose, poseOf } from "../../../lib/geometry.ts";
import { Layer, type Player, type Unit } from "../../kernel/entity.ts";
import { isAlive, isGhost } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import type { Guid } from "../../protocol/guid.ts";
import { dealDamage } from "../../rules/combat/damage.ts";
import { combinedReach, reactionTo } from "../../rules/combat/targets.ts";
import { feuds } from "../../rules/combat/threat.ts";
import { isInFlight } from "../../rules/control/state.ts";
import { factionOf, isShunnedBy } from "../../rules/reputation.ts";
import { healthOf } from "../../rules/vitals.ts";
import { creatureState } from "./state.ts";

export { wake } from "./agenda.ts";
export * from "./casting.ts";
export * from "./events.ts";
export { evade, isBlocked, isRanged } from "./fighting.ts";
export { attack, callForHelp, engageEveryone, flee, retreat, signalAround } from "./help.ts";
export { isTappedBy, tapperOf } from "./kills.ts";
export {
  displayOf,
  equip,
  FactionChange,
  setDisplay,
  setFaction,
  setHover,
  setMount,
  setSheath,
} from "./looks.ts";
export * from "./movement_change.ts";
export * from "./nearby.ts";
export {
  onGroundAt,
  pausePath,
  prolongWait,
  routineOf,
  sendOnErrand,
  setRoutine,
  STANDING,
  turnTo,
  walking,
} from "./routines.ts";
export { changeTemplate, keepCorpse, makeCreature, setCreatureLevel, traitsOf } from "./spawning.ts";
export * from "./speech.ts";
export { type Conduct, conductOf, isCreature, type Pace, RangedMode, type Routine, Temper } from "./state.ts";
export { summonBySpell } from "./summoning_spells.ts";
export { despawn, guardiansOf, summonCreature, summonerOf, type Summons } from "./summons.ts";

const INTERACTION_YARDS = 5;

export function templateOf(unit: Unit): CreatureTemplate | undefined {
  return creatureState.find(unit)?.template;
}

/** Where the creature appeared, and how it differs from its template. */
export function birthOf(
  creature: Unit,
): { readonly origin: Pose; readonly variant: CreatureVariant | undefined } {
  return creatureState.of(creature);
}

/** Where it goes back to after a fight. */
export function setHome(creature: Unit, home: Pose): void {
  creatureState.of(creature).home = poseOf(home);
}

/** It dies by its own hand, even where nothing else could kill it. */
export function slay(world: World, creature: Unit): void {
  creatureState.of(creature).conduct.cannotDie = false;
  feuds.of(creature).isEvading = false;
  dealDamage(world, { attacker: creature, victim: creature, amount: healthOf(creature) });
}

/** Whether the player stands close enough to talk to the unit, or to loot it. */
export function isWithinTouch(player: Player, unit: Unit): boolean {
  return distance(player, unit) <= INTERACTION_YARDS + combinedReach(player, unit);
}

/**
 * The creature, if the player can deal with it now: it is near, alive, not hostile, and has one of the
 * `NpcFlag`s. Ghosts deal with spirits alone.
 */
export function findNpc(world: World, player: Player, guid: Guid, npcFlags: number): Unit | undefined {
  const npc = world.findUnitInSight(player, guid);
  if (!npc?.fields.hasFlag(UnitField.NPC_FLAGS, npcFlags) || !isAlive(npc) || !isWithinTouch(player, npc)) {
    return undefined;
  }
  const mayDeal = npc.layers & Layer.SPIRITS ? isGhost(player) : isAlive(player);
  const isWilling = reactionTo(world, npc, player) !== "hostile" &&
    !isShunnedBy(player, factionOf(world, npc));
  return mayDeal && isWilling && !isInFlight(player) ? npc : undefined;
}
