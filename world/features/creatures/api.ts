import type { CreatureTemplate } from "../../../data/content/creatures.ts";
import { distance } from "../../../lib/geometry.ts";
import { Layer, type Player, type Unit } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import { isAlive, isGhost } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import type { Guid } from "../../protocol/guid.ts";
import { combinedReach, reactionTo } from "../../rules/combat/targets.ts";
import { creatureState } from "./state.ts";

/** A creature died, and the kill is this player's. */
export const creatureKilled = new GameEvent<
  { readonly creature: Unit; readonly template: CreatureTemplate; readonly player: Player }
>();

const INTERACTION_YARDS = 5;

export function templateOf(unit: Unit): CreatureTemplate | undefined {
  return creatureState.find(unit)?.template;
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
  return mayDeal && reactionTo(world, npc, player) !== "hostile" ? npc : undefined;
}
